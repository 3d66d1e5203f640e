// Trees start as shortest paths. A level then gives each link a whole number of trees that it may carry, and ranks
// change their parents at random, taking a tree off a link that has too many, until none has. A move that only shifts
// the excess is allowed, so that it wanders to where there is room. Trees may grow deeper only when that stalls.
#include "interconnect/collectives/algorithms/tree_packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/job.h"
#include "base/random.h"

namespace podsim::interconnect {
namespace {

int trees_within(double level, double speed) { return static_cast<int>(std::min(level * speed + 1e-9, 1e9)); }

// The least level at which each rank has room for its parents, and all links for all trees, with a share to spare.
double least_level(const GroupGraph& graph, TreeUse use, int count, double spare) {
  constexpr int kHalvings = 50;
  const double parents = use == TreeUse::kFromEachRank ? count * (graph.size() - 1.0) : count;
  const auto has_room = [&](double level) {
    double all = 0;
    for (int rank = 0; rank < graph.size(); ++rank) {
      double own = 0;
      for (const GroupGraph::Neighbour& link : graph.neighbours(rank)) own += trees_within(level, link.speed);
      if (own < parents) return false;
      all += own;
    }
    return use != TreeUse::kBothWays || all >= 2.0 * count * (graph.size() - 1) * (1 + spare);
  };
  double high = 1;
  while (!has_room(high)) high *= 2;
  double low = 0;
  for (int halving = 0; halving < kHalvings; ++halving) (has_room((low + high) / 2) ? high : low) = (low + high) / 2;
  return high;
}

// Of trees for each root. More take more DMAs, so they must gain something.
int best_count(const GroupGraph& graph, TreeUse use, double spare, double cost_of_one) {
  const int most = use == TreeUse::kFromEachRank ? std::clamp(1024 / graph.size(), 1, 12) : 48;
  int best = 1;
  double best_score = 0;
  for (int count = 1; count <= most; ++count) {
    const double score = count / least_level(graph, use, count, spare) * (1 - cost_of_one * count);
    if (score > best_score * (1 + 1e-7)) std::tie(best, best_score) = std::pair(count, score);
  }
  return best;
}

class TreePacker {
 public:
  TreePacker(const GroupGraph& graph, TreeUse use, int count) : graph_(&graph), first_hop_{0} {
    for (int rank = 0; rank < graph.size(); ++rank) {
      for (const auto [parent, speed] : graph.neighbours(rank))
        hops_.push_back({parent, rank, count_of(hops_), 0, speed});
      first_hop_.push_back(count_of(hops_));
    }
    for (Hop& hop : hops_) {
      const auto is_back = [&](const Hop& other) { return other.parent == hop.child; };
      hop.back =
          static_cast<int>(std::find_if(hops_.begin() + first_hop_[hop.parent], hops_.end(), is_back) - hops_.begin());
      if (use == TreeUse::kBothWays) hop.link = std::min(hop.link, hop.back);
    }
    loads_.resize(hops_.size());
    for (int tree = 0; tree < count * (use == TreeUse::kFromEachRank ? graph.size() : 1); ++tree)
      add_tree(use == TreeUse::kFromRankZero ? 0
               : use == TreeUse::kBothWays   ? tree * graph.size() / count
                                             : tree % graph.size());
  }

  double level() const {
    double most = 0;
    for (const Hop& hop : hops_) most = std::max(most, loads_[hop.link] / hop.speed);
    return most;
  }

  bool lower_to(double level) {
    constexpr int kStages = 7;
    constexpr double kMostMoves = 60'000;
    level_ = level;
    const int moves = static_cast<int>(std::min(kMostMoves, 40.0 * count_of(trees_) * graph_->size()));
    std::vector<int> full;
    for (int link = 0; link < count_of(hops_); ++link) {
      if (excess(link) > 0) full.push_back(link);
    }
    for (int stage = 0, limit = first_depth_; stage < kStages && !full.empty(); ++stage, limit += 1 + limit / 8) {
      stop_if_cancelled();
      for (int move = 0; move < moves && !full.empty(); ++move) {
        std::swap(full[random_.below(count_of(full))], full.back());
        const int link = full.back();
        full.pop_back();
        const int relief = relieve(link, limit);
        if (excess(link) > 0) full.push_back(link);
        if (relief != link && excess(relief) == 1) full.push_back(relief);
      }
    }
    return full.empty();
  }

  std::vector<std::vector<int>> parents() const {
    std::vector<std::vector<int>> all;
    for (const std::vector<int>& tree : trees_) {
      std::vector<int>& own = all.emplace_back();
      for (const int hop : tree) own.push_back(hop == kRoot ? count_of(own) : hops_[hop].parent);
    }
    return all;
  }

 private:
  static constexpr int kRoot = -1;
  struct Hop {
    int parent;
    int child;
    int link;  // the hop under which its load is counted
    int back;
    double speed;
  };

  int excess(int link) const { return loads_[link] - trees_within(level_, hops_[link].speed); }

  void add_tree(int root) {
    stop_if_cancelled();
    const std::vector<int> depths = graph_->hops_from(root);
    const auto fullness = [&](int hop) { return (loads_[hops_[hop].link] + 1) / hops_[hop].speed; };
    std::vector<int>& tree = trees_.emplace_back(graph_->size(), kRoot);
    for (int rank = 0; rank < graph_->size(); ++rank) {
      for (int hop = first_hop_[rank]; hop < first_hop_[rank + 1]; ++hop) {
        if (depths[hops_[hop].parent] < depths[rank] && (tree[rank] == kRoot || fullness(hop) < fullness(tree[rank])))
          tree[rank] = hop;
      }
      if (rank != root) ++loads_[hops_[tree[rank]].link];
      first_depth_ = std::max(first_depth_, depths[rank]);
    }
  }

  int height_of(const std::vector<int>& tree, int rank) {
    below_.assign(1, {rank, 0});
    for (size_t next = 0; next < below_.size(); ++next) {
      const auto [own, depth] = below_[next];
      for (int hop = first_hop_[own]; hop < first_hop_[own + 1]; ++hop) {
        if (tree[hops_[hop].parent] == hops_[hop].back) below_.emplace_back(hops_[hop].parent, depth + 1);
      }
    }
    return below_.back().second;
  }

  // Whether the way up from the hop's parent reaches the root in so many hops, without meeting its child.
  bool may_take(const std::vector<int>& tree, const Hop& hop, int most_depth) const {
    int rank = hop.parent;
    for (; rank != hop.child && tree[rank] != kRoot && most_depth > 0; --most_depth) rank = hops_[tree[rank]].parent;
    return tree[rank] == kRoot && most_depth >= 0;
  }

  // Tries to move one tree off the link. Returns the link that the tree is then on.
  int relieve(int link, int depth_limit) {
    const int back = hops_[hops_[link].back].link == link ? hops_[link].back : link;
    int number = random_.below(count_of(trees_));
    const auto takes = [&](int hop) { return trees_[number][hops_[hop].child] == hop; };
    while (!takes(link) && !takes(back)) number = (number + 1) % count_of(trees_);
    const int rank = hops_[takes(link) ? link : back].child;
    std::vector<int>& tree = trees_[number];
    const int most_depth = depth_limit - 1 - height_of(tree, rank);
    double least = excess(link);
    for (int hop = first_hop_[rank]; hop < first_hop_[rank + 1]; ++hop) {
      const double own = std::max(excess(hops_[hop].link), -1) + random_.fraction();
      if (hops_[hop].link == link || own >= least || trees_within(level_, hops_[hop].speed) == 0 ||
          !may_take(tree, hops_[hop], most_depth))
        continue;
      least = own;
      tree[rank] = hop;
    }
    --loads_[link];
    ++loads_[hops_[tree[rank]].link];
    return hops_[tree[rank]].link;
  }

  const GroupGraph* graph_;
  std::vector<Hop> hops_;  // by child
  std::vector<int> first_hop_;
  std::vector<std::vector<int>> trees_;  // each rank's hop from its parent
  std::vector<int> loads_;
  std::vector<std::pair<int, int>> below_;
  double level_ = 0;
  int first_depth_ = 0;
  Random random_{1};
};

// If the least level is out of reach, as where a cut is narrow, it looks for one between that and the best so far.
TreePacking pack(const GroupGraph& graph, TreeUse use, int count, double spare, int attempts) {
  TreePacker best(graph, use, count);
  const double least = least_level(graph, use, count, spare);
  double missed = least;
  for (int attempt = 0; attempt < attempts && best.level() > missed * (attempt == 0 ? 1 + 1e-6 : 1.01); ++attempt) {
    TreePacker tried = best;
    const double level = attempt == 0 ? least : std::lerp(missed, best.level(), 0.3);
    if (!tried.lower_to(level)) missed = level;
    if (tried.level() < best.level()) best = std::move(tried);
  }
  return {best.parents(), best.level() <= least * (1 + 1e-6)};
}

}  // namespace

std::vector<TreePacking> pack_trees(const GroupGraph& graph, TreeUse use) {
  constexpr double kSpare = 0.015;
  std::vector<TreePacking> packings{pack(graph, use, best_count(graph, use, 0, 0.001), 0, 2)};
  if (!packings[0].is_perfect) packings.push_back(pack(graph, use, best_count(graph, use, kSpare, -0.001), kSpare, 4));
  return packings;
}

}  // namespace podsim::interconnect
