#include "interconnect/collectives/algorithms/shallow_trees.h"

#include <algorithm>
#include <cmath>

#include "base/job.h"
#include "base/random.h"

namespace podsim::interconnect {
namespace {

// A local search. The excess is the sum, over all trees and ranks, of the levels by which a rank lies below the target
// depth. A move gives a rank another of its links in one tree, and swaps with the tree that has that link. Moves that
// keep the excess are taken too, which lets the trees drift out of each other's way, and now and then one that adds a
// little.
class DepthSearch {
 public:
  DepthSearch(const GroupGraph& graph, double least_speed, std::vector<Tree> trees)
      : graph_(&graph), least_speed_(least_speed), trees_(std::move(trees)) {
    for (const Tree& tree : trees_) {
      std::vector<int>& depths = depths_.emplace_back(tree.size());
      for (int rank = 0; rank < graph.size(); ++rank) {
        for (int above = rank; above != 0; above = tree[above]) ++depths[rank];
      }
    }
  }

  const std::vector<Tree>& trees() const { return trees_; }

  int depth() const {
    int deepest = 0;
    for (const std::vector<int>& depths : depths_)
      deepest = std::max(deepest, *std::max_element(depths.begin(), depths.end()));
    return deepest;
  }

  bool reach(int target, std::int64_t moves) {
    target_ = target;
    int excess = 0;
    for (const std::vector<int>& depths : depths_) {
      for (const int depth : depths) excess += excess_at(depth);
    }
    for (; moves > 0 && excess > 0; --moves) excess += try_move();
    return excess == 0;
  }

 private:
  // A rank, with all below it, goes under another parent.
  struct Graft {
    int tree = 0;
    int parent = 0;
    int shift = 0;
    std::vector<int> ranks;
  };

  int excess_at(int depth) const { return std::max(0, depth - target_); }

  // Returns the change of the excess, or none if the parent lies below the rank.
  std::optional<int> plan(Graft& graft, int rank, int tree, int parent) const {
    stop_if_cancelled();
    const Tree& parents = trees_[tree];
    const std::vector<int>& depths = depths_[tree];
    graft.tree = tree;
    graft.parent = parent;
    graft.shift = depths[parent] + 1 - depths[rank];
    graft.ranks.assign(1, rank);
    int change = 0;
    for (size_t next = 0; next < graft.ranks.size() && graft.shift != 0; ++next) {
      const int own = graft.ranks[next];
      change += excess_at(depths[own] + graft.shift) - excess_at(depths[own]);
      if (own == parent) return std::nullopt;
      for (const GroupGraph::Neighbour& link : graph_->neighbours(own)) {
        if (link.rank != 0 && parents[link.rank] == own) graft.ranks.push_back(link.rank);
      }
    }
    return change;
  }

  void apply(const Graft& graft) {
    trees_[graft.tree][graft.ranks[0]] = graft.parent;
    for (const int rank : graft.ranks) depths_[graft.tree][rank] += graft.shift;
  }

  int try_move() {
    constexpr double kTemperature = 0.25;
    const int rank = 1 + random_.below(graph_->size() - 1);
    const int tree = random_.below(count_of(trees_));
    const GroupGraph::Neighbour link = random_.pick(graph_->neighbours(rank));
    if (link.speed < least_speed_ || link.rank == trees_[tree][rank]) return 0;
    const auto user =
        std::find_if(trees_.begin(), trees_.end(), [&](const Tree& other) { return other[rank] == link.rank; });
    const bool swaps = user != trees_.end();
    const std::optional<int> own = plan(own_, rank, tree, link.rank);
    if (!own) return 0;
    const std::optional<int> other =
        swaps ? plan(other_, rank, static_cast<int>(user - trees_.begin()), trees_[tree][rank]) : 0;
    if (!other) return 0;
    const int change = *own + *other;
    if (change > 0 && random_.fraction() >= std::exp(-change / kTemperature)) return 0;
    apply(own_);
    if (swaps) apply(other_);
    return change;
  }

  const GroupGraph* graph_;
  double least_speed_;
  std::vector<Tree> trees_;
  std::vector<std::vector<int>> depths_;
  Random random_{1};
  int target_ = 0;
  Graft own_;
  Graft other_;
};

}  // namespace

int make_shallower(const GroupGraph& graph, double least_speed, int least_depth, std::vector<Tree>& trees) {
  constexpr std::int64_t kMovesForEachHop = 400;
  constexpr std::int64_t kMostMoves = 1'000'000;
  const std::int64_t moves = std::min(kMovesForEachHop * graph.size() * count_of(trees), kMostMoves);
  DepthSearch search(graph, least_speed, trees);
  int depth = search.depth();
  while (depth > least_depth && search.reach(depth - 1, moves)) {
    trees = search.trees();
    depth = search.depth();
  }
  return depth;
}

}  // namespace podsim::interconnect
