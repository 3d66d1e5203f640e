#include "interconnect/collectives/algorithms/broadcast.h"

#include <algorithm>
#include <set>

#include "interconnect/collectives/algorithms/ring_order.h"
#include "interconnect/collectives/algorithms/spanning_trees.h"

namespace podsim::interconnect {
namespace {

// The hops of all groups' trees, by their depth.
using Levels = std::vector<std::vector<Transfer>>;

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

// It runs on one of the layouts, and knows the others for variants().
class Pipeline final : public Schedule {
 public:
  using Layouts = std::shared_ptr<const std::vector<Levels>>;

  Pipeline(const Network& network, Layouts layouts, size_t chosen, int pieces)
      : Schedule(network), layouts_(std::move(layouts)), levels_(&(*layouts_)[chosen]), pieces_(pieces) {}

  std::vector<SchedulePointer> variants(int pieces) const override {
    std::vector<SchedulePointer> all;
    for (size_t layout = 0; layout < layouts_->size(); ++layout)
      all.push_back(std::make_shared<Pipeline>(network(), layouts_, layout, pieces));
    return all;
  }

  int steps() const override { return pieces_ + depth() - 1; }
  int chunks_per_buffer() const override { return pieces_; }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    for (int level = std::max(0, step - pieces_ + 1); level <= std::min(step, depth() - 1); ++level) {
      for (Transfer transfer : (*levels_)[level]) {
        transfer.chunk = step - level;
        visit(transfer);
      }
    }
  }

  double blocks_per_chip() const override {
    std::set<ChipId> receivers;
    double hops = 0;
    for (const std::vector<Transfer>& level : *levels_) {
      for (const Transfer& hop : level) receivers.insert(hop.dst);
      hops += count_of(level);
    }
    return hops * pieces_ / std::max(1, count_of(receivers));
  }

  // Every hop is busy from when the first piece reaches the leaves until the last one leaves the root.
  Stretch stretch_at(int step) const override {
    Stretch stretch = Schedule::stretch_at(step);
    if (step >= depth() - 1 && step < pieces_) {
      stretch.first = depth() - 1;
      stretch.last = pieces_;
    }
    return stretch;
  }

 private:
  int depth() const { return count_of(*levels_); }

  Layouts layouts_;
  const Levels* levels_;
  int pieces_;
};

SchedulePointer pipeline_on(const Network& network, std::vector<Levels> layouts, int pieces) {
  return std::make_shared<Pipeline>(network, std::make_shared<const std::vector<Levels>>(std::move(layouts)), 0,
                                    pieces);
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
