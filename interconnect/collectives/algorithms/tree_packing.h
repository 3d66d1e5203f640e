// Spanning trees that each carry as much, and together load every link in proportion to its rate.
#pragma once

#include <cstdint>
#include <vector>

#include "interconnect/collectives/algorithms/group_graph.h"

namespace podsim::interconnect {

enum class TreeUse : std::uint8_t {
  kBothWays,  // data goes up to the root, wherever that is, and comes down again
  kFromRankZero,
  kFromEachRank,  // which is the root of as many trees, in turn
};

struct TreePacking {
  std::vector<std::vector<int>> parents;  // by tree and rank; a root is its own
  bool is_perfect = false;                // no packing of so many trees loads the busiest link less
};

// One packing of few trees, and if that is not perfect, another of more.
std::vector<TreePacking> pack_trees(const GroupGraph& graph, TreeUse use);

}  // namespace podsim::interconnect
