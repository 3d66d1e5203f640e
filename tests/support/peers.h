// Independent implementations, which share no code with the kernel.
#pragma once

#include <vector>

#include <functional>
#include "topology/network.h"

namespace podsim::testing {

// Edge betweenness over ordered pairs, by channel: the loads of all-to-all under `spread`.
std::vector<double> betweenness_by_boost(const topology::Network& network);
// The same by a tight scalar loop over flat arrays.
std::vector<double> betweenness_by_scalar_loop(const topology::Network& network);

// Hops between all chips, by a breadth-first search of Boost's from each; -1 where a chip is dead.
std::vector<std::vector<int>> hops_by_boost(const topology::Network& network);

// A function that sums the hops from these sources to all chips, on a graph that is built once.
std::function<double()> hop_counter_by_boost(const topology::Network& network, std::vector<ChipId> sources);

}  // namespace podsim::testing
