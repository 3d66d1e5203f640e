#include "interconnect/collectives/algorithms/broadcast.h"

#include <algorithm>

#include "interconnect/collectives/algorithms/ring_order.h"
#include "interconnect/collectives/algorithms/spanning_trees.h"

namespace podsim::interconnect {
namespace {

class Pipeline final : public Schedule {
 public:
  Pipeline(const Network& network, int pieces) : Schedule(network), pieces_(pieces) {}

  void add(const Group& group, const std::vector<Tree>& trees) {
    for (int index = 0; index < count_of(trees); ++index) {
      const Tree& parent = trees[index];
      std::vector<std::vector<int>> children(group.size());
      for (int rank = 1; rank < count_of(group); ++rank) children[parent[rank]].push_back(rank);
      std::vector<int> level = children[0];
      for (size_t depth = 0; !level.empty(); ++depth) {
        hops_by_depth_.resize(std::max(hops_by_depth_.size(), depth + 1));
        for (const int rank : std::exchange(level, {})) {
          hops_by_depth_[depth].push_back(
              {group[parent[rank]], group[rank], 0, 1.0 * index / count_of(trees), (index + 1.0) / count_of(trees)});
          level.insert(level.end(), children[rank].begin(), children[rank].end());
        }
      }
    }
  }

  int steps() const override { return pieces_ + depth() - 1; }
  int chunks_per_buffer() const override { return pieces_; }

  void for_each_transfer(int step, TransferVisitor visit) const override {
    for (int level = std::max(0, step - pieces_ + 1); level <= std::min(step, depth() - 1); ++level) {
      for (Transfer transfer : hops_by_depth_[level]) {
        transfer.chunk = step - level;
        visit(transfer);
      }
    }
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
  int depth() const { return count_of(hops_by_depth_); }

  int pieces_;
  std::vector<std::vector<Transfer>> hops_by_depth_;
};

SchedulePointer broadcast_on_chains(const Network& network, const Groups& groups, int pieces, int directions) {
  auto pipeline = std::make_shared<Pipeline>(network, pieces);
  for (const Group& group : groups.members) {
    std::vector<int> order = ring_order(network, group, groups.radices);
    std::vector<Tree> chains(directions, Tree(group.size()));
    for (Tree& chain : chains) {
      for (size_t i = 1; i < order.size(); ++i) chain[order[i]] = order[i - 1];
      std::reverse(order.begin() + 1, order.end());
    }
    pipeline->add(group, chains);
  }
  return pipeline;
}

}  // namespace

Result<SchedulePointer> broadcast_on_ring(const Network& network, const Groups& groups, int pieces) {
  return broadcast_on_chains(network, groups, pieces, 1);
}

Result<SchedulePointer> broadcast_on_two_way_ring(const Network& network, const Groups& groups, int pieces) {
  return broadcast_on_chains(network, groups, pieces, 2);
}

Result<SchedulePointer> broadcast_on_trees(const Network& network, const Groups& groups, int pieces) {
  auto pipeline = std::make_shared<Pipeline>(network, pieces);
  for (const Group& group : groups.members) {
    const GroupGraph graph(network, group);
    PODSIM_TRY(graph.check_connected());
    pipeline->add(group, disjoint_spanning_trees(graph));
  }
  return pipeline;
}

}  // namespace podsim::interconnect
