#include "interconnect/collectives/algorithms/trees.h"

#include <algorithm>
#include <cmath>

#include "interconnect/collectives/algorithms/pipeline.h"
#include "interconnect/collectives/algorithms/tree_packing.h"

namespace podsim::interconnect {
namespace {

// The root first, and each rank after its parent.
std::vector<int> from_the_root(const std::vector<int>& parents) {
  std::vector<std::vector<int>> children(parents.size());
  std::vector<int> order;
  for (int rank = 0; rank < count_of(parents); ++rank)
    (parents[rank] == rank ? order : children[parents[rank]]).push_back(rank);
  for (size_t next = 0; next < order.size(); ++next) {
    const std::vector<int>& own = children[order[next]];
    order.insert(order.end(), own.begin(), own.end());
  }
  return order;
}

// A sum goes up as soon as it can, and comes down as late as it can, which keeps the most links busy at both ends.
void add_packed_trees(const Group& group, const TreePacking& packing, TreeUse use, Levels& levels) {
  const int roots = use == TreeUse::kFromEachRank ? count_of(group) : 1;
  const int parts = count_of(packing.parents) / roots;
  const auto add = [&](int level, const Transfer& transfer) {
    levels.resize(std::max(count_of(levels), level + 1));
    levels[level].push_back(transfer);
  };
  for (int index = 0; const std::vector<int>& parents : packing.parents) {
    const std::vector<int> order = from_the_root(parents);
    std::vector<int> depths(parents.size());
    std::vector<int> heights(parents.size());
    for (const int rank : std::span(order).subspan(1)) depths[rank] = depths[parents[rank]] + 1;
    for (auto rank = order.rbegin(); rank + 1 != order.rend(); ++rank)
      heights[parents[*rank]] = std::max(heights[parents[*rank]], heights[*rank] + 1);
    const int part = index / roots;
    for (const int rank : std::span(order).subspan(1)) {
      const Transfer down{group[parents[rank]], group[rank], index % roots, 1.0 * part / parts, (part + 1.0) / parts};
      add(use == TreeUse::kBothWays ? 2 * heights[order[0]] - 1 - heights[rank] : depths[rank] - 1, down);
      if (use == TreeUse::kBothWays) add(heights[rank], {down.dst, down.src, 0, down.from, down.to, Action::kReduce});
    }
    ++index;
  }
}

}  // namespace

Result<SchedulePointer> on_packed_trees(const Network& network, const Collective& collective, int pieces) {
  constexpr double kMostHops = 1 << 20;
  const CollectiveKind op = collective.op;
  const TreeUse use = op == CollectiveKind::kAllReduce   ? TreeUse::kBothWays
                      : op == CollectiveKind::kBroadcast ? TreeUse::kFromRankZero
                                                         : TreeUse::kFromEachRank;
  if (use == TreeUse::kFromEachRank &&
      1.0 * collective.ranks() * collective.ranks() * count_of(collective.groups.members) > kMostHops)
    return bad_input("trees gives each chip its own in {}, which is too many for groups of {}; choose breadth-first",
                     operation(op).name, collective.ranks());
  std::vector<Levels> layouts(2);
  bool has_second = false;
  for (const Group& group : collective.groups.members) {
    const GroupGraph graph(network, group);
    PODSIM_TRY(graph.check_connected());
    const std::vector<TreePacking> packings = pack_trees(graph, use);
    add_packed_trees(group, packings.front(), use, layouts[0]);
    add_packed_trees(group, packings.back(), use, layouts[1]);
    has_second |= packings.size() > 1;
  }
  if (!has_second) layouts.pop_back();
  SchedulePointer pipeline =
      pipeline_on(network, std::move(layouts), pieces, use == TreeUse::kFromEachRank ? collective.ranks() : 1);
  return op == CollectiveKind::kReduceScatter ? reduce_scatter_from(pipeline) : pipeline;
}

Result<SchedulePointer> broadcast_on_packed_trees(const Network& network, const Groups& groups, int pieces) {
  return on_packed_trees(network, {CollectiveKind::kBroadcast, groups}, pieces);
}

double most_bandwidth_of_trees(const Network& network, const Collective& collective) {
  double most = HUGE_VAL;
  for (const Group& group : collective.groups.members) {
    const GroupGraph graph(network, group);
    double all = 0;
    for (int rank = 0; rank < graph.size(); ++rank) {
      double own = 0;
      for (const GroupGraph::Neighbour& link : graph.neighbours(rank)) own += link.speed;
      most = std::min(most, collective.op == CollectiveKind::kAllReduce ? 2 * own : own);
      all += own;
    }
    most = std::min(most, all / graph.size());
  }
  return most;
}

}  // namespace podsim::interconnect
