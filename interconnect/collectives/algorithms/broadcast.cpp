#include "interconnect/collectives/algorithms/broadcast.h"

#include <algorithm>
#include <set>

#include "interconnect/collectives/algorithms/pipeline.h"
#include "interconnect/collectives/algorithms/ring_order.h"
#include "interconnect/collectives/algorithms/spanning_trees.h"

namespace podsim::interconnect {
namespace {

void add_trees(const Group& group, const std::vector<Tree>& trees, Levels& levels) {
  for (int index = 0; index < count_of(trees); ++index) {
    const Tree& parent = trees[index];
    std::vector<std::vector<int>> children(group.size());
    for (int rank = 1; rank < count_of(group); ++rank) children[parent[rank]].push_back(rank);
    std::vector<int> level = children[0];
    for (size_t depth = 0; !level.empty(); ++depth) {
      levels.resize(std::max(levels.size(), depth + 1));
      for (const int rank : std::exchange(level, {})) {
        levels[depth].push_back(
            {group[parent[rank]], group[rank], 0, 1.0 * index / count_of(trees), (index + 1.0) / count_of(trees)});
        level.insert(level.end(), children[rank].begin(), children[rank].end());
      }
    }
  }
}

SchedulePointer broadcast_on_chains(const Network& network, const Groups& groups, int pieces, int directions) {
  Levels levels;
  for (const Group& group : groups.members) {
    std::vector<int> order = ring_order(network, group, groups.radices);
    std::vector<Tree> chains(directions, Tree(group.size()));
    for (Tree& chain : chains) {
      for (size_t i = 1; i < order.size(); ++i) chain[order[i]] = order[i - 1];
      std::reverse(order.begin() + 1, order.end());
    }
    add_trees(group, chains, levels);
  }
  return pipeline_on(network, {std::move(levels)}, pieces);
}

}  // namespace

Result<SchedulePointer> broadcast_on_ring(const Network& network, const Groups& groups, int pieces) {
  return broadcast_on_chains(network, groups, pieces, 1);
}

Result<SchedulePointer> broadcast_on_two_way_ring(const Network& network, const Groups& groups, int pieces) {
  return broadcast_on_chains(network, groups, pieces, 2);
}

// There is a layout for each depth, in which every group takes its widest trees that are no deeper.
Result<SchedulePointer> broadcast_on_trees(const Network& network, const Groups& groups, int pieces) {
  std::vector<std::vector<TreeSet>> sets;
  std::set<int, std::greater<>> depths;
  int least_depth = 0;
  for (const Group& group : groups.members) {
    const GroupGraph graph(network, group);
    PODSIM_TRY(graph.check_connected());
    for (const TreeSet& set : sets.emplace_back(disjoint_spanning_trees(graph))) depths.insert(set.depth);
    least_depth = std::max(least_depth, sets.back().back().depth);
  }
  std::vector<Levels> layouts;
  for (const int depth : depths) {
    if (depth < least_depth) break;
    Levels& levels = layouts.emplace_back();
    for (size_t group = 0; group < sets.size(); ++group) {
      const auto fits = [&](const TreeSet& set) { return set.depth <= depth; };
      add_trees(groups.members[group], std::find_if(sets[group].begin(), sets[group].end(), fits)->trees, levels);
    }
  }
  return pipeline_on(network, std::move(layouts), pieces);
}

}  // namespace podsim::interconnect
