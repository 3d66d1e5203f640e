#include "interconnect/collectives/algorithms.h"

#include <array>

#include "base/text.h"
#include "interconnect/collectives/algorithms/breadth_first.h"
#include "interconnect/collectives/algorithms/broadcast.h"
#include "interconnect/collectives/algorithms/direct.h"
#include "interconnect/collectives/algorithms/doubling.h"
#include "interconnect/collectives/algorithms/rings.h"
#include "interconnect/collectives/algorithms/trees.h"
#include "interconnect/collectives/algorithms/xla.h"

namespace podsim::interconnect {
namespace {

// Of two that are equally fast, `auto` takes the earlier.
constexpr std::array kAlgorithms{
    Algorithm{"by-axis", "Two-way rings on all of the group's axes at once", gather_by_axis},
    Algorithm{"breadth-first", "Each chip takes what is t hops away in step t, evenly over its links",
              gather_breadth_first, broadcast_on_trees, nullptr, true},
    Algorithm{"ring", "One ring through all chips, one way", gather_on_ring, broadcast_on_ring},
    Algorithm{"two-way-ring", "One ring through all chips, half of the data each way", gather_on_two_way_ring,
              broadcast_on_two_way_ring},
    Algorithm{"direct", "Straight from each origin to each destination, on the routes", gather_directly,
              broadcast_directly, exchange_directly},
    Algorithm{kXla, "What XLA is reported to run, by the shape of the group, with its fixed costs", gather_as_xla,
              broadcast_on_two_way_ring, exchange_directly, false, gather_as_xla_in_few_steps},
    Algorithm{.name = kTrees,
              .meaning = "Pipelines on spanning trees, packed by the rates of the links",
              .broadcast = broadcast_on_packed_trees,
              .whole = on_packed_trees},
    Algorithm{.name = "recursive-doubling",
              .meaning = "Partners are 1, 2, 4, ... places apart on each axis; a baseline",
              .whole = by_recursive_doubling,
              .is_baseline = true},
    Algorithm{.name = "swing",
              .meaning = "Likewise, but partners are on either side in turn, and nearer; a baseline",
              .whole = by_swing,
              .is_baseline = true},
};

}  // namespace

std::span<const Algorithm> algorithms() { return kAlgorithms; }

bool Algorithm::applies_to(CollectiveKind op) const {
  if (is_exchange(op)) return exchange != nullptr;
  return op == CollectiveKind::kBroadcast ? broadcast != nullptr : all_gather != nullptr || whole != nullptr;
}

Result<SchedulePointer> Algorithm::schedule(const Network& network, const Collective& collective, int pieces) const {
  const CollectiveKind op = collective.op;
  if (!applies_to(op)) {
    std::vector<std::string> fitting;
    for (const Algorithm& other : kAlgorithms) {
      if (other.applies_to(op)) fitting.emplace_back(other.name);
    }
    return bad_input("{} has no {}; choose {}", name, operation(op).name, listing(fitting));
  }
  if (collective.ranks() == 1) return exchange_directly(network, collective);
  if (is_exchange(op)) return exchange(network, collective);
  if (op == CollectiveKind::kBroadcast) return broadcast(network, collective.groups, pieces);
  if (whole != nullptr) return whole(network, collective, pieces);
  PODSIM_ASSIGN(const SchedulePointer gather, all_gather(network, collective.groups));
  return made_from_gather(gather, op);
}

SchedulePointer Algorithm::short_schedule(const Network& network, const Collective& collective) const {
  const bool is_from_gather = collective.op == CollectiveKind::kAllGather ||
                              collective.op == CollectiveKind::kReduceScatter ||
                              collective.op == CollectiveKind::kAllReduce;
  const SchedulePointer gather =
      in_few_steps != nullptr && is_from_gather && collective.ranks() > 1 ? in_few_steps(network, collective) : nullptr;
  return gather == nullptr ? nullptr : made_from_gather(gather, collective.op);
}

}  // namespace podsim::interconnect
