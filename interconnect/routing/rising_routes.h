// Routes for any connected wiring on any number of virtual channels: from each source, a tree of paths that rise.
#pragma once

#include <memory>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

// Rebuilds one tree after another on the links that the others load least.
std::unique_ptr<Routes> rising_routes(const Network& network, int virtual_channels);

}  // namespace podsim::interconnect
