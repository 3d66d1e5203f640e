// Routes with corrections: single pairs are moved off dead links, and off the links that all-to-all loads most.
#pragma once

#include <memory>

#include "interconnect/routing/axis_routes.h"
#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// Unless `balanced`, only broken routes move, each to the first short detour. Null if the virtual channels, of which
// there are at least two, leave some pair no detour. The shifts are those of shifts_for_detours(), or only its first.
std::unique_ptr<Routes> route_around_faults(std::unique_ptr<AxisRoutes> healthy, bool balanced, int virtual_channels,
                                            std::span<const ChipId> shifts);

// For routes that already avoid what is dead, and have an order of lanes.
std::unique_ptr<Routes> balance_pairs(std::unique_ptr<Routes> base);

}  // namespace podsim::interconnect
