// An order of a group's chips in which each is, as far as can be found, the neighbour of the next.
#pragma once

#include <vector>

#include "interconnect/collectives/collective.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The ranks, starting with 0. Some groups have no such ring (a line; a torus less one chip), and keep a gap.
std::vector<int> ring_order(const Network& network, const Group& group, const std::vector<int>& radices);

}  // namespace podsim::interconnect
