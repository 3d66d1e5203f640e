#include "interconnect/collectives/collective.h"

#include <algorithm>
#include <array>

namespace podsim::interconnect {
namespace {

double whole(int /*ranks*/) { return 1; }
double all_but_own(int ranks) { return (ranks - 1.0) / ranks; }
double there_and_back(int ranks) { return 2 * all_but_own(ranks); }

constexpr std::array kOperations{
    Operation{"all-reduce", CollectiveKind::kAllReduce, "Every chip gets the sum of all buffers", there_and_back},
    Operation{"all-gather", CollectiveKind::kAllGather, "Every chip gets all shards of the array", all_but_own},
    Operation{"reduce-scatter", CollectiveKind::kReduceScatter, "Each chip gets its shard of the sum of all arrays",
              all_but_own},
    Operation{"all-to-all", CollectiveKind::kAllToAll, "Each chip sends an equal part of its buffer to every chip",
              all_but_own},
    Operation{"broadcast", CollectiveKind::kBroadcast, "Every chip gets the buffer of rank 0", whole},
    Operation{"permute", CollectiveKind::kPermute, "Each rank sends its buffer to the next, and the last to the first",
              whole},
};

}  // namespace

std::span<const Operation> operations() { return kOperations; }

const Operation& operation(CollectiveKind op) {
  return *std::find_if(kOperations.begin(), kOperations.end(), [&](const Operation& row) { return row.op == op; });
}

}  // namespace podsim::interconnect
