#include "interconnect/routing/balancer.h"

#include <limits>
#include <numeric>

#include "base/job.h"
#include "interconnect/routing/corrected_routes.h"
#include "interconnect/routing/detours.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/prices.h"
#include "interconnect/routing/ring_lanes.h"

namespace podsim::interconnect {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();
constexpr int kFewestSquarings = 6;

// On a large slice the busiest link soon stands only a few percent above the rest. The power must then grow, or that
// link would cost less than the extra hops of a way round it.
int squarings_to_single_out(double busiest_over_level) {
  constexpr int kMostSquarings = 10;
  constexpr double kPriceOfBusiest = 100;
  int squarings = kFewestSquarings;
  while (squarings < kMostSquarings && steep(busiest_over_level, squarings) < kPriceOfBusiest) ++squarings;
  return squarings;
}

// A link's price is its load, relative to a level near the busiest, to the 64th power or more; and a little for the
// hop. A pair moves only to a cheaper path, so the sum of those powers falls with every move, and the busiest link with
// it.
//
// Only representative pairs are routed, and loads and prices are kept by orbit of channels.
class Balancer {
 public:
  Balancer(const Routes& base, const AxisRoutes* axes, LaneOrder order, topology::Symmetry shifts, bool balanced)
      : network_(&base.network()),
        base_(&base),
        axes_(axes),
        order_(std::move(order)),
        shifts_(std::move(shifts)),
        balanced_(balanced),
        paths_(network_->chip_count()),
        channels_(shifts_.channel_orbits()),
        loads_(channels_.size()),
        prices_(channels_.size()),
        search_(*network_, axes, order_, shifts_, prices_),
        floor_(balanced ? all_to_all_floor(*network_) : 1) {
    const Loads loads = base.all_to_all().loads;
    for (const ChannelId channel : Ids<ChannelId>(network_->channel_count())) {
      channels_[shifts_.orbit_of(channel)] = channel;
      loads_[shifts_.orbit_of(channel)] = loads[channel];
    }
    for (const ChannelId channel : channels_) speeds_.push_back(network_->speed(channel));
  }

  // Returns whether every pair has a route, and that was not too much work.
  bool mend_broken_routes() {
    constexpr std::int64_t kMostWork = 5'000'000'000;
    const std::vector<ChipId> dead_chips = network_->dead_chips();
    for (const ChipId dead : dead_chips) {
      for (const ChipId other : Ids<ChipId>(network_->chip_count())) {
        if (shifts_.representative_of(dead) == dead) lift(dead, other);
        if (network_->is_alive(other) && shifts_.representative_of(other) == other) lift(other, dead);
      }
    }
    for (const ChannelId channel : channels_) {
      if (network_->speed(channel) > 0) continue;
      axes_->for_each_pair_crossing(channel, [&](ChipId from, ChipId to) {
        const auto [src, dst] = representative_pair(*network_, shifts_, from, to);
        if (!network_->is_alive(src) || !network_->is_alive(dst) || paths_.contains(src, dst)) return;
        lift(src, dst);
        paths_.store(src, dst, {});
      });
    }
    std::vector<Pair> broken = paths_.pairs();
    random_.shuffle(broken);
    set_level(floor_);
    for (const auto& [src, dst] : broken) {
      stop_if_cancelled();
      if (!find_first_detour(src, dst) || search_.work() > kMostWork) return false;
      paths_.store(src, dst, search_.path());
      add(search_.path(), 1);
    }
    return true;
  }

  // Freer detours are tried only while the load is well above the floor, and kept only if they help.
  void balance() {
    constexpr double kGoodEnough = 1.04;
    constexpr double kWorthLongerPaths = 0.995;
    if (axes_ == nullptr) return relieve_busiest(Detour::kAnyPath);
    relieve_busiest(Detour::kWildHops);
    for (const Detour kind : {Detour::kTwoLegs, Detour::kAnyPath}) {
      stop_if_cancelled();
      const double before = busiest();
      if (before <= kGoodEnough * floor_) return;
      std::pair<StoredPaths, Loads> saved(paths_, loads_);
      relieve_busiest(kind);
      if (busiest() > kWorthLongerPaths * before) std::tie(paths_, loads_) = std::move(saved);
    }
  }

  std::unique_ptr<Routes> finish(std::unique_ptr<Routes> base) {
    Flow flow{shifts_.unfolded(loads_), longest_uncorrected_route()};
    paths_.for_each([&](auto path) { flow.longest_route = std::max(flow.longest_route, count_of(path)); });
    return std::make_unique<CorrectedRoutes>(std::move(base), std::move(order_), std::move(shifts_), std::move(paths_),
                                             std::move(flow));
  }

 private:
  double load_of(int orbit) const { return loads_[orbit] > 0 ? loads_[orbit] / speeds_[orbit] : 0; }

  std::int64_t work() const { return search_.work() + hops_walked_; }

  double busiest() const { return busiest_of(loads_, speeds_); }

  void reprice(int orbit) {
    constexpr double kLargestRatio = 1e4;
    constexpr double kHopPrice = 0.05;
    const double speed = speeds_[orbit];
    if (speed == 0 || !balanced_) {
      prices_[orbit] = speed == 0 ? kInfinite : 1;
      return;
    }
    prices_[orbit] = kHopPrice + steep(std::min((loads_[orbit] + 1) / (speed * level_), kLargestRatio), squarings_);
  }

  void set_level(double level) {
    level_ = level;
    for (int orbit = 0; orbit < count_of(loads_); ++orbit) reprice(orbit);
  }

  void add(std::span<const ChannelId> path, double messages) {
    for (const ChannelId channel : path) {
      loads_[shifts_.orbit_of(channel)] += messages;
      reprice(shifts_.orbit_of(channel));
    }
  }

  // Two legs are drawn at random, and several draws cost far less than one search of the whole slice.
  bool find_first_detour(ChipId src, ChipId dst) {
    using enum Detour;
    return std::ranges::any_of(std::array{kWildHops, kTwoLegs, kTwoLegs, kTwoLegs, kTwoLegs, kAnyPath},
                               [&](Detour kind) { return search_.find(src, dst, kind, kInfinite); });
  }

  // Takes a pair's uncorrected route off the links, before there are prices.
  void lift(ChipId src, ChipId dst) {
    base_->find_path(src, dst, path_);
    for (const ChannelId channel : path_) --loads_[shifts_.orbit_of(channel)];
  }

  // Just under the busiest link, or lower where that one stands out from the rest.
  double hot_level() const {
    std::vector<double> sorted;
    for (int orbit = 0; orbit < count_of(loads_); ++orbit) sorted.push_back(load_of(orbit));
    const auto top = sorted.begin() + count_of(sorted) / 16;
    std::nth_element(sorted.begin(), top, sorted.end(), std::greater());
    return std::max(floor_, std::min(0.98 * *std::max_element(sorted.begin(), top + 1), *top));
  }

  // Moves the pair if it crosses a link with a load above this, and has a cheaper path.
  void reconsider(ChipId src, ChipId dst, Detour kind, double above) {
    if (paths_.contains(src, dst)) {
      const std::span<const ChannelId> stored = paths_.at(src, dst);
      path_.assign(stored.begin(), stored.end());
    } else {
      base_->find_path(src, dst, path_);
    }
    hops_walked_ += count_of(path_);
    // Neighbours keep their link unless it is slow.
    if (path_.size() == 1 && network_->speed(path_[0]) == 1) return;
    const auto is_hot = [&](ChannelId channel) {
      return loads_[shifts_.orbit_of(channel)] > above * speeds_[shifts_.orbit_of(channel)];
    };
    if (std::ranges::none_of(path_, is_hot)) return;
    add(path_, -1);
    double cost = 0;
    for (const ChannelId channel : path_) cost += prices_[shifts_.orbit_of(channel)];
    const bool moves = search_.find(src, dst, kind, cost * (1 - 1e-9));
    if (moves) paths_.store(src, dst, search_.path());
    add(moves ? search_.path() : path_, 1);
  }

  // The next so many of all pairs, in a scattered order.
  std::vector<Pair> scattered_pairs(int count) {
    const std::vector<ChipId>& chips = network_->live_chips();
    const int pairs = count_of(chips) * count_of(chips);
    int stride = static_cast<int>(0.618034 * pairs);
    while (std::gcd(stride, pairs) != 1) ++stride;
    std::vector<Pair> some;
    while (count_of(some) < count) {
      next_pair_ = (next_pair_ + stride) % pairs;
      some.emplace_back(chips[next_pair_ / count_of(chips)], chips[next_pair_ % count_of(chips)]);
    }
    return some;
  }

  // For each link with a load above this, a sample of the pairs whose usual routes cross it, in proportion to the
  // excess; and as many of those that have moved. On a large slice, few of all pairs cross such a link.
  std::vector<Pair> pairs_on_links_above(double above) {
    constexpr double kDrawsForEachMove = 3;
    std::vector<Pair> some;
    for (int orbit = 0; orbit < count_of(loads_); ++orbit) {
      if (load_of(orbit) <= above) continue;
      const int gap = 1 + static_cast<int>(2 * load_of(orbit) / (kDrawsForEachMove * (load_of(orbit) - above) + 4));
      int skipped = random_.below(gap);
      axes_->for_each_pair_crossing(channels_[orbit], [&](ChipId src, ChipId dst) {
        if (skipped-- > 0) return;
        skipped = random_.below(gap);
        if (network_->is_alive(src) && network_->is_alive(dst))
          some.push_back(representative_pair(*network_, shifts_, src, dst));
      });
    }
    const std::vector<Pair>& moved = paths_.pairs();
    for (int more = std::min(count_of(moved), count_of(some)); more > 0; --more) some.push_back(random_.pick(moved));
    random_.shuffle(some);
    return some;
  }

  // Works in rounds, until the busiest link is near the floor or stops falling.
  void relieve_busiest(Detour kind) {
    constexpr double kCloseToFloor = 1.015;
    constexpr double kProgress = 0.998;
    constexpr std::int64_t kMostWork = 300'000'000;
    constexpr double kShareOfExcessLeft = 0.7;
    constexpr double kRoundsToWiden = 4;
    constexpr double kNeedsFreerDetours = 1.15;
    constexpr int kMostChipsScanned = 256;
    const int chips = count_of(network_->live_chips());
    const bool scans = axes_ == nullptr || network_->chip_count() <= kMostChipsScanned;
    const int round_size = std::clamp(chips * chips / 8, std::min(chips * chips, 1024), 1 << 18);
    const int patience = scans ? (chips * chips > 8 * round_size ? 4 : 16) : 12;
    const std::int64_t last_work = work() + kMostWork;
    double now = busiest();
    double best = now;
    for (int idle = 0; idle < patience && best > std::max(std::ceil(floor_), std::round(kCloseToFloor * floor_));
         ++idle) {
      if (!scans && kind == Detour::kWildHops && idle > 1 && best > kNeedsFreerDetours * floor_) return;
      const double level = hot_level();
      squarings_ = scans ? kFewestSquarings : squarings_to_single_out(now / level);
      set_level(level);
      // At first only the very busiest links are relieved, and ever more of them while that does not help.
      const double share_left = scans ? 0 : kShareOfExcessLeft * std::max(0.0, 1 - idle / kRoundsToWiden);
      const double above = level_ + share_left * (now - level_);
      for (const auto& [src, dst] : scans ? scattered_pairs(round_size) : pairs_on_links_above(above)) {
        if (work() > last_work) return;
        stop_if_cancelled();
        reconsider(src, dst, kind, above);
      }
      now = busiest();
      if (now < kProgress * best) {
        best = now;
        idle = -1;
      }
    }
  }

  // Corrections and dead chips seldom take every one of the longest routes away, so this seldom looks far.
  int longest_uncorrected_route() {
    std::vector<ChipId> sources = shifts_.representatives();
    const int of_all = base_->all_to_all().longest_route;
    const auto most_from = [&](ChipId src) { return base_->longest_route_from(src).value_or(of_all); };
    std::ranges::stable_sort(sources, std::greater(), most_from);
    int longest = 0;
    for (const ChipId src : sources) {
      const int most = most_from(src);
      for (const ChipId dst : network_->live_chips()) {
        if (longest >= most) return longest;
        if (paths_.contains(src, dst)) continue;
        base_->find_path(src, dst, path_);
        longest = std::max(longest, count_of(path_));
      }
    }
    return longest;
  }

  const Network* network_;
  const Routes* base_;
  const AxisRoutes* axes_;
  LaneOrder order_;
  topology::Symmetry shifts_;
  bool balanced_;
  StoredPaths paths_;
  std::vector<ChannelId> channels_;  // one of each orbit
  std::vector<double> speeds_;
  Loads loads_;
  std::vector<double> prices_;
  DetourSearch search_;
  double floor_;
  double level_ = 1;
  int squarings_ = kFewestSquarings;
  int next_pair_ = 0;
  std::int64_t hops_walked_ = 0;
  Random random_{1};
  Path path_;
};

}  // namespace

std::unique_ptr<Routes> route_around_faults(std::unique_ptr<AxisRoutes> healthy, bool balanced, int virtual_channels,
                                            std::span<const ChipId> shifts) {
  const Network& network = healthy->network();
  Balancer balancer(*healthy, healthy.get(), order_for_detours(*healthy, virtual_channels, shifts),
                    topology::Symmetry::of_shifts(network, shifts), balanced);
  if (!balancer.mend_broken_routes()) return nullptr;
  if (balanced) balancer.balance();
  return balancer.finish(std::move(healthy));
}

std::unique_ptr<Routes> balance_pairs(std::unique_ptr<Routes> base) {
  Balancer balancer(*base, nullptr, *base->lane_order(), topology::Symmetry::none(base->network()), true);
  balancer.balance();
  return balancer.finish(std::move(base));
}

}  // namespace podsim::interconnect
