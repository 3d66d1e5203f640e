// Routes for a wiring that is no grid, with an order of lanes that is fitted to the paths: nearly all that are wanted
// then rise, even on two virtual channels.
//
// Every path is stored. Where the wiring looks the same from many chips, as those of `rewire` do, one source of each
// orbit stands for all.
#pragma once

#include <memory>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// Null if there would be too many or too long paths, or the virtual channels leave some pair without one.
std::unique_ptr<Routes> fitted_routes(const Network& network, int virtual_channels);

}  // namespace podsim::interconnect
