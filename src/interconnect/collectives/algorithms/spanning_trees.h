// Spanning trees from rank 0 that share no link in the same direction.
#pragma once

#include <vector>

#include "interconnect/collectives/algorithms/group_graph.h"

namespace podsim::interconnect {

// Each rank's parent; rank 0 is its own.
using Tree = std::vector<int>;

// As many as a greedy search finds, and at least one: at best, one for each link of the rank that has the fewest.
// Links much slower than the rest are left out where that gives more bandwidth.
std::vector<Tree> disjoint_spanning_trees(const GroupGraph& graph);

}  // namespace podsim::interconnect
