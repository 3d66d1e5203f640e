#include "interconnect/loads/optimal/sweep_search.h"

#include <algorithm>
#include <cmath>

#include "base/job.h"
#include "topology/measures/distances.h"

// Lanes are an array of vectors, which the targets with vectors of unknown size cannot have.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interconnect/loads/optimal/sweep_search.cpp"
#include <hwy/foreach_target.h>
#include <numeric>

#include "interconnect/loads/spread/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {
namespace {

// Returns whether any cost fell.
bool sweep_chips(const SweepSearch::Entry* entries, const int* first_entry, LaneValues* costs,
                 std::span<const ChipId> order) {
  bool has_fallen = false;
  for (const ChipId chip : order) {
    const Lanes before = Lanes::of(costs[chip]);
    Lanes least = before;
    for (const SweepSearch::Entry& entry : std::span(entries + first_entry[chip], entries + first_entry[chip + 1]))
      least = least.lesser(Lanes::of(costs[entry.from]) + Lanes::all(entry.price));
    least.store(costs[chip]);
    has_fallen |= least.has_any_below(before);
  }
  return has_fallen;
}

}  // namespace
}  // namespace podsim::interconnect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace podsim::interconnect {

HWY_EXPORT(sweep_chips);

SweepSearch::SweepSearch(const Network& network) : first_entry_{0}, costs_(network.chip_count()) {
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
    for (const Arc& arc : network.arcs(chip)) entries_.push_back({0, arc.to, reverse(arc.channel)});
    // The neighbours along x come last, because a sweep has only just written one of them.
    std::reverse(entries_.begin() + first_entry_.back(), entries_.end());
    first_entry_.push_back(count_of(entries_));
  }
  // A sweep follows a path for as long as that goes its way. The ids of a wiring file may have nothing to do with that.
  orders_[0] = network.live_chips();
  if (!network.slice().grid) {
    topology::HopSearch search(network);
    search.run(orders_[0][0]);
    orders_[0].assign(search.order().begin(), search.order().end());
  }
  orders_[1].assign(orders_[0].rbegin(), orders_[0].rend());
}

double SweepSearch::least_price(std::span<const double> prices) {
  constexpr double kLeastShare = 1e-15;
  return kLeastShare * std::accumulate(prices.begin(), prices.end(), 0.0);
}

void SweepSearch::set_prices(std::span<const double> prices) {
  const double least = least_price(prices);
  for (Entry& entry : entries_) entry.price = std::max(prices[entry.channel], least);
}

void SweepSearch::run(std::span<const Source> sources) {
  stop_if_cancelled();
  LaneValues unreached{};
  unreached.lanes.fill(HUGE_VAL);
  std::ranges::fill(costs_, unreached);
  for (size_t lane = 0; lane < sources.size(); ++lane) costs_[sources[lane].chip].lanes[lane] = 0;
  const auto sweep = HWY_DYNAMIC_DISPATCH(sweep_chips);
  size_t done = 0;
  while (sweep(entries_.data(), first_entry_.data(), costs_.data(), orders_[done % 2])) ++done;
}

void SweepSearch::for_each(std::span<const Source> sources, absl::FunctionRef<void(const Source&, int lane)> visit) {
  for (size_t first = 0; first < sources.size(); first += kLanes) {
    const std::span<const Source> batch = sources.subspan(first, std::min<size_t>(kLanes, sources.size() - first));
    run(batch);
    for (int lane = 0; lane < count_of(batch); ++lane) visit(batch[lane], lane);
  }
}

void SweepSearch::path_to(int lane, ChipId chip, Path& path) const {
  path.clear();
  while (cost(lane, chip) > 0) {
    const Entry* entry = &entries_[first_entry_[chip]];
    while (cost(lane, entry->from) + entry->price > cost(lane, chip)) ++entry;
    path.push_back(entry->channel);
    chip = entry->from;
  }
  std::ranges::reverse(path);
}

}  // namespace podsim::interconnect
#endif
