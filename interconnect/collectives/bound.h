// How fast a collective can be, by any schedule at all.
#pragma once

#include "interconnect/collectives/collective.h"

namespace podsim::interconnect {

// The highest bus bandwidth, in links of full speed. docs/collectives.md gives the arguments.
double bus_bandwidth_bound(const topology::Network& network, const Collective& collective);

}  // namespace podsim::interconnect
