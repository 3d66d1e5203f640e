// One chip's side of the breadth-first all-gather: which neighbours it takes each shard from.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <vector>

#include "interconnect/collectives/algorithms/group_graph.h"

namespace podsim::interconnect {

// Hops between ranks. Only the rows of a chip and its neighbours are needed to plan it.
using HopTable = std::vector<std::vector<std::uint16_t>>;

struct Intake {
  // Shards that are equally far away, and that the same neighbours hold, form a class and are split alike.
  struct Class {
    int step;
    int shards;
    int first_share;
    int last_share;
  };
  struct Share {
    int neighbour;  // an index into the chip's neighbours
    double fraction;
  };

  std::vector<int> class_of;  // by owner; the chip's own shard is in class 0, which has no shares
  std::vector<Class> classes;
  std::vector<Share> shares;
};

class IntakePlanner {
 public:
  Intake plan(const GroupGraph& graph, const HopTable& hops, int rank);

 private:
  void balance(const std::vector<GroupGraph::Neighbour>& neighbours, int first_class, int last_class, Intake& intake);

  // Most chips pose the same few problems.
  absl::flat_hash_map<std::vector<double>, std::vector<double>> solved_;
};

}  // namespace podsim::interconnect
