// Independent implementations, which share no code with the kernel.
#pragma once

#include <vector>

#include "topology/network.h"

namespace podsim::testing {

// Edge betweenness over ordered pairs, by channel: the loads of all-to-all under `spread`.
std::vector<double> betweenness_by_boost(const topology::Network& network);
// The same by a tight scalar loop over flat arrays.
std::vector<double> betweenness_by_scalar_loop(const topology::Network& network);

// Hops between all chips, by a breadth-first search of Boost's from each; -1 where a chip is dead.
std::vector<std::vector<int>> hops_by_boost(const topology::Network& network);

}  // namespace podsim::testing
