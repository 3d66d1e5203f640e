#include "interconnect/routing/detours.h"

#include "base/limits.h"

namespace podsim::interconnect {

DetourSearch::DetourSearch(const Network& network, const AxisRoutes* axes, const LaneOrder& order,
                           const topology::Symmetry& symmetry, std::span<const double> prices)
    : network_(&network),
      axes_(axes),
      symmetry_(&symmetry),
      prices_(prices),
      order_(&order),
      cheapest_(network, order),
      last_visit_(network.chip_count(), -1) {
  if (axes != nullptr)
    candidate_.resize(2 * static_cast<size_t>(axes->longest_run(0) + axes->longest_run(1) + axes->longest_run(2)));
}

bool DetourSearch::find(ChipId src, ChipId dst, Detour kind, double limit) {
  best_cost_ = limit;
  if (kind == Detour::kAnyPath) {
    try_any_path(src, dst);
  } else {
    try_wild_hops(src, dst, 0);
  }
  if (kind == Detour::kTwoLegs) {
    for (const int closing_hop : {1, -1}) try_wild_hops(src, dst, closing_hop);
    try_two_legs(src, dst);
  }
  return best_cost_ < limit;
}

inline bool DetourSearch::extend(Walk& walk, int axis, int steps) {
  if (std::abs(steps) > axes_->longest_run(axis)) return false;
  const topology::Port port = topology::port_along(axis, steps < 0);
  for (int left = std::abs(steps); left > 0; --left) {
    const Arc& arc = axes_->hop(walk.at, port);
    if (arc.channel == topology::kNoChannel) return false;
    walk.cost += prices_[symmetry_->orbit_of(arc.channel)];
    if (walk.cost >= best_cost_) return false;
    walk.rank = order_->next_rank(arc.channel, walk.rank);
    if (walk.rank == LaneOrder::kBlocked) return false;
    candidate_[walk.hops++] = arc.channel;
    walk.at = arc.to;
  }
  return true;
}

inline bool DetourSearch::extend(Walk& walk, const Steps& steps) {
  const AxisOrder& order = axes_->order();
  work_ += length_of(steps);
  return extend(walk, order[0], steps[order[0]]) && extend(walk, order[1], steps[order[1]]) &&
         extend(walk, order[2], steps[order[2]]);
}

// Takes the candidate unless it passes a chip twice.
void DetourSearch::offer(ChipId src, const Walk& walk) {
  last_visit_[src] = ++work_;
  for (int hop = 0; hop < walk.hops; ++hop) {
    if (std::exchange(last_visit_[network_->slice().head(candidate_[hop])], work_) == work_) return;
  }
  best_.assign(candidate_.begin(), candidate_.begin() + walk.hops);
  best_cost_ = walk.cost;
}

void DetourSearch::try_wild_hops(ChipId src, ChipId dst, int closing_hop) {
  constexpr int kSlack = 2;
  const int last = axes_->order()[2];
  const int middle = axes_->order()[1];
  const int first = axes_->order()[0];
  axes_->list_ways(src, dst, kSlack, ways_);
  for (const int last_hop : {0, 1, -1}) {
    for (const int middle_hop : {0, 1, -1}) {
      Walk wild{src};
      if (!extend(wild, last, last_hop) || !extend(wild, middle, middle_hop)) continue;
      for (Steps rest : ways_) {
        rest[last] -= last_hop;
        rest[middle] -= middle_hop;
        rest[first] -= closing_hop;
        if (Walk walk = wild; extend(walk, rest) && extend(walk, first, closing_hop)) offer(src, walk);
      }
    }
  }
}

// The chip between the legs is drawn from the box that a way spans, widened by one hop, and most often from its edges.
void DetourSearch::try_two_legs(ChipId src, ChipId dst) {
  constexpr int kSamples = 16;
  axes_->list_ways(src, dst, kMaxChips, ways_);
  for (int sample = 0; sample < kSamples; ++sample) {
    Steps second = sample % 4 == 0 ? random_.pick(ways_) : ways_[0];
    Steps first{};
    for (int axis = 0; axis < kAxes; ++axis) {
      const int anywhere = std::min(second[axis], 0) - 1 + random_.below(std::abs(second[axis]) + 3);
      first[axis] = random_.pick(std::array{0, second[axis], anywhere});
      second[axis] -= first[axis];
    }
    if (Walk walk{src}; extend(walk, first) && extend(walk, second)) offer(src, walk);
  }
}

void DetourSearch::try_any_path(ChipId src, ChipId dst) {
  cheapest_.run(src, symmetry_->order() == 1 ? prices_ : symmetry_->unfolded(prices_));
  work_ += count_of(order_->lanes()) / 2;
  if (cheapest_.cost(dst) >= best_cost_) return;
  cheapest_.path_to(dst, best_);
  best_cost_ = cheapest_.cost(dst);
}

}  // namespace podsim::interconnect
