// Plans the collectives that take a tensor from one sharding to another, by the most direct way.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

struct Move {
  enum class Kind : std::uint8_t {
    kSlice,  // each device keeps its shard along the axes, padding first if they do not divide
    kTrim,   // drops padding
    kReduceScatter,
    kAllReduce,
    kAllToAll,
    kPermute,
    kAllGather,
    kUnreduce  // all but the first device along the axes take zeros
  };

  Kind kind;
  Axes axes;
  int dim = 0;     // that gains the axes; in a gather, that loses them
  int source = 0;  // the dimension that loses them in an all-to-all
  Sizes before;    // of one device
  Sizes after;
  std::vector<std::vector<int>> pairs;  // of a permute, if they were asked for
};

struct ReshardPlan {
  std::vector<Move> moves;
  int mesh_changes_at = 0;   // the moves from this one lie on the target's mesh
  double elements_sent = 0;  // by one device, on rings
  bool gathers_in_full = false;
};

// Unreduced axes of `from` hold partial sums.
ReshardPlan plan_reshard(const std::vector<Mesh>& meshes, const Sizes& shape, const Sharding& from, const Sharding& to,
                         bool lists_pairs);

}  // namespace podsim::sharding
