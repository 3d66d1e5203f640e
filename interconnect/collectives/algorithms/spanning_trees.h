// Spanning trees from rank 0 that share no link in the same direction.
#pragma once

#include <vector>

#include "interconnect/collectives/algorithms/group_graph.h"

namespace podsim::interconnect {

// Each rank's parent; rank 0 is its own.
using Tree = std::vector<int>;

struct TreeSet {
  std::vector<Tree> trees;
  double bandwidth = 0;  // of all together, in links of full speed
  int depth = 0;
};

// More trees carry more, and fewer can be shallower. This gives the sets that no other beats in both, the widest first.
// At best there is a tree for each link of the rank that has the fewest. Slow links are left out where that helps.
std::vector<TreeSet> disjoint_spanning_trees(const GroupGraph& graph);

}  // namespace podsim::interconnect
