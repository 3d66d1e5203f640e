#include "interconnect/collectives/algorithms/spanning_trees.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

#include "base/random.h"
#include "interconnect/collectives/algorithms/shallow_trees.h"

namespace podsim::interconnect {
namespace {

constexpr int kNone = -1;

// Grows all trees together, a hop a round. A rank gives each of its incoming links to one tree.
class Forest {
 public:
  Forest(const GroupGraph& graph, int count, double least_speed, std::uint64_t seed)
      : graph_(&graph),
        least_speed_(least_speed),
        random_(seed),
        parents_(count, Tree(graph.size(), kNone)),
        joined_(count, std::vector<int>(graph.size())),
        missing_(count * (graph.size() - 1)) {
    for (Tree& tree : parents_) tree[0] = 0;
  }

  std::optional<std::vector<Tree>> grow() {
    std::vector<int> unfinished(graph_->size() - 1);
    std::iota(unfinished.begin(), unfinished.end(), 1);
    for (round_ = 1; missing_ > 0; ++round_) {
      const int before = missing_;
      for (const int rank : unfinished) join_trees(rank);
      if (missing_ == before) return std::nullopt;
      std::erase_if(unfinished, [&](int rank) {
        return std::none_of(parents_.begin(), parents_.end(), [&](const Tree& tree) { return tree[rank] == kNone; });
      });
    }
    return parents_;
  }

 private:
  int trees() const { return count_of(parents_); }
  bool holds(int rank, int tree) const { return parents_[tree][rank] != kNone && joined_[tree][rank] < round_; }

  int tree_using(int from, int rank) const {
    for (int tree = 0; tree < trees(); ++tree) {
      if (parents_[tree][rank] == from) return tree;
    }
    return kNone;
  }

  bool descends_from(int rank, int ancestor, int tree) const {
    while (rank != 0 && rank != ancestor) rank = parents_[tree][rank];
    return rank == ancestor;
  }

  // Finds a parent for the rank in this tree. By swap, it may take a link from another tree that has a second choice.
  bool attach(int rank, int tree, bool by_swap, std::vector<bool>& tried) {
    const std::vector<GroupGraph::Neighbour>& neighbours = graph_->neighbours(rank);
    const int start = random_.below(count_of(neighbours));
    for (int i = 0; i < count_of(neighbours); ++i) {
      const int index = (start + i) % count_of(neighbours);
      const int from = neighbours[index].rank;
      if (tried[index] || neighbours[index].speed < least_speed_ || !holds(from, tree)) continue;
      if (parents_[tree][rank] != kNone && descends_from(from, rank, tree)) continue;
      if (const int user = tree_using(from, rank); user != kNone) {
        if (!by_swap) continue;
        tried[index] = true;
        if (!attach(rank, user, by_swap, tried)) continue;
      }
      parents_[tree][rank] = from;
      return true;
    }
    return false;
  }

  void join_trees(int rank) {
    for (int tree = 0; tree < trees(); ++tree) {
      if (parents_[tree][rank] != kNone) continue;
      tried_.assign(graph_->neighbours(rank).size(), false);
      if (!attach(rank, tree, false, tried_) && !attach(rank, tree, true, tried_)) continue;
      joined_[tree][rank] = round_;
      --missing_;
    }
  }

  const GroupGraph* graph_;
  double least_speed_;
  Random random_;
  std::vector<Tree> parents_;
  std::vector<std::vector<int>> joined_;
  std::vector<bool> tried_;
  int missing_;
  int round_ = 0;
};

int fewest_links(const GroupGraph& graph, double least_speed) {
  constexpr int kMostTrees = 12;
  int most = kMostTrees;
  for (int rank = 0; rank < graph.size(); ++rank) {
    const auto& links = graph.neighbours(rank);
    most = std::min(most, static_cast<int>(std::count_if(links.begin(), links.end(),
                                                         [&](auto& link) { return link.speed >= least_speed; })));
  }
  return most;
}

std::optional<TreeSet> shallow_trees(const GroupGraph& graph, int count, double least_speed, int least_depth) {
  constexpr int kAttempts = 16;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    std::optional<std::vector<Tree>> trees = Forest(graph, count, least_speed, attempt).grow();
    if (!trees) continue;
    const int depth = make_shallower(graph, least_speed, least_depth, *trees);
    return TreeSet{*std::move(trees), count * least_speed, depth};
  }
  return std::nullopt;
}

}  // namespace

std::vector<TreeSet> disjoint_spanning_trees(const GroupGraph& graph) {
  std::set<double> speeds;
  for (int rank = 0; rank < graph.size(); ++rank) {
    for (const GroupGraph::Neighbour& link : graph.neighbours(rank)) speeds.insert(link.speed);
  }
  struct Choice {
    int count;
    double least_speed;
  };
  std::vector<Choice> choices;
  double last_tried = 0;
  for (const double least_speed : speeds) {
    if (least_speed < 1.2 * last_tried) continue;
    last_tried = least_speed;
    for (int count = fewest_links(graph, least_speed); count > 0; --count) choices.push_back({count, least_speed});
  }
  std::stable_sort(choices.begin(), choices.end(),
                   [](auto& a, auto& b) { return a.count * a.least_speed > b.count * b.least_speed; });

  const std::vector<int> hops = graph.hops_from(0);
  const int least_depth = *std::max_element(hops.begin(), hops.end());
  std::vector<TreeSet> sets;
  for (const auto [count, least_speed] : choices) {
    if (!sets.empty() && sets.back().depth == least_depth) break;
    std::optional<TreeSet> set = shallow_trees(graph, count, least_speed, least_depth);
    if (set && (sets.empty() || set->depth < sets.back().depth)) sets.push_back(*std::move(set));
  }
  return sets;
}

}  // namespace podsim::interconnect
