// The order of lanes for dimension order with detours, and the symmetry that such an order can have.
#pragma once

#include <vector>

#include "interconnect/routing/axis_routes.h"
#include "interconnect/routing/lane_order.h"

namespace podsim::interconnect {

// Displacements that form a group, the first of which is none. Shifting a path by one keeps it a healthy route if it
// was one, and keeps it rising.
//
// That is less than the slice's symmetry, because a ring's dateline cannot stay in place when the ring is shifted along
// itself. A pod with a dead switch looks the same after 64 shifts, and 16 of them remain.
std::vector<ChipId> shifts_for_detours(const Network& network, int virtual_channels);

// It admits all unbroken routes in dimension order, and leaves the lanes that those do not need to detours. It takes at
// least two virtual channels, and heavy damage may leave a pair without a path.
LaneOrder order_for_detours(const AxisRoutes& routes, int virtual_channels, std::span<const ChipId> shifts);

}  // namespace podsim::interconnect
