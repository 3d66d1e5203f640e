#include "interconnect/collectives/algorithms/ring_order.h"

#include <algorithm>
#include <numeric>

#include "base/random.h"
#include "interconnect/collectives/algorithms/group_graph.h"

namespace podsim::interconnect {
namespace {

// Snakes through a block. One even digit numbers the rows, and the snake leaves the first column free as the way back.
std::vector<int> comb_order(const std::vector<int>& radices) {
  const auto even = std::find_if(radices.begin(), radices.end(), [](int radix) { return radix % 2 == 0; });
  const auto row_digit = even == radices.end() ? radices.begin() : even;
  const auto stride = [&](auto digit) { return std::accumulate(digit + 1, radices.end(), 1, std::multiplies()); };
  std::vector<int> columns{0};
  for (auto digit = radices.end(); digit-- != radices.begin();) {
    if (digit == row_digit) continue;
    std::vector<int> longer;
    for (int value = 0; value < *digit; ++value, std::reverse(columns.begin(), columns.end())) {
      for (const int column : columns) longer.push_back(column + value * stride(digit));
    }
    columns = std::move(longer);
  }
  std::vector<int> order{0};
  for (int row = 0; row < *row_digit; ++row, std::reverse(columns.begin() + 1, columns.end())) {
    for (size_t column = 1; column < columns.size(); ++column)
      order.push_back(row * stride(row_digit) + columns[column]);
  }
  for (int row = *row_digit - 1; row > 0; --row) order.push_back(row * stride(row_digit));
  if (columns.size() == 1) std::reverse(order.begin() + 1, order.end());
  return order;
}

// Goes on to the neighbour with the fewest ways left (Warnsdorff's rule), and jumps when there is none.
std::vector<int> greedy_order(const GroupGraph& graph) {
  std::vector<int> ways_left(graph.size());
  for (int rank = 0; rank < graph.size(); ++rank) ways_left[rank] = count_of(graph.neighbours(rank));
  std::vector<bool> taken(graph.size());
  std::vector<int> order;
  for (int first = 0; first < graph.size(); ++first) {
    for (int rank = first; !taken[rank];) {
      taken[rank] = true;
      order.push_back(rank);
      for (const GroupGraph::Neighbour& other : graph.neighbours(order.back())) {
        --ways_left[other.rank];
        if (!taken[other.rank] && (taken[rank] || ways_left[other.rank] < ways_left[rank])) rank = other.rank;
      }
    }
  }
  return order;
}

// The gap is between the last and the first. Linking the last to another of its neighbours, and reversing what lies
// between, moves the gap without opening another (Pósa's rotation). This steers it towards closing.
void close_gap(const GroupGraph& graph, std::vector<int>& order, Random& random, std::int64_t& work_left) {
  constexpr int kRounds = 16;
  constexpr int kRotationsPerRound = 64;
  std::vector<int> place(order.size());
  std::vector<int> best = order;
  int best_hops = graph.hops_from(order.front())[order.back()];
  for (int round = 0; round < kRounds && best_hops > 1 && work_left > 0; ++round) {
    std::reverse(order.begin(), order.end());
    const std::vector<int> hops = graph.hops_from(order.front());
    for (int i = 0; i < graph.size(); ++i) place[order[i]] = i;
    for (int rotation = 0; rotation < kRotationsPerRound && best_hops > 1 && graph.neighbours(order.back()).size() > 1;
         ++rotation) {
      const auto draw = [&] { return place[random.pick(graph.neighbours(order.back())).rank] + 1; };
      const int one = draw();
      const int other = draw();
      const int first = hops[order[other]] < hops[order[one]] ? other : one;
      std::reverse(order.begin() + first, order.end());
      for (int i = first; i < graph.size(); ++i) place[order[i]] = i;
      work_left -= graph.size();
      if (hops[order.back()] >= best_hops) continue;
      best_hops = hops[order.back()];
      best = order;
    }
    work_left -= graph.size();
  }
  order = std::move(best);
}

}  // namespace

std::vector<int> ring_order(const Network& network, const Group& group, const std::vector<int>& radices) {
  constexpr int kSweeps = 3;
  const GroupGraph graph(network, group);
  std::vector<int> order = radices.empty() ? greedy_order(graph) : comb_order(radices);
  Random random(1);
  std::int64_t work_left = graph.check_connected().ok() ? 200'000'000 : 0;
  for (int sweep = 0; sweep < kSweeps && work_left > 0; ++sweep) {
    for (int rank = 0; rank < graph.size() && work_left > 0; ++rank) {
      const auto here = std::find(order.begin(), order.end(), rank);
      const auto next = here + 1 == order.end() ? order.begin() : here + 1;
      if (graph.are_neighbours(rank, *next)) continue;
      std::rotate(order.begin(), next, order.end());
      close_gap(graph, order, random, work_left);
    }
    if (std::equal(order.begin() + 1, order.end(), order.begin(),
                   [&](int a, int b) { return graph.are_neighbours(a, b); }))
      break;
  }
  std::rotate(order.begin(), std::find(order.begin(), order.end(), 0), order.end());
  return order;
}

}  // namespace podsim::interconnect
