#include "interconnect/routing/balancer.h"

#include <limits>
#include <numeric>

#include "base/job.h"
#include "interconnect/routing/detours.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/stored_paths.h"

namespace podsim::interconnect {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

class CorrectedRoutes final : public Routes {
 public:
  CorrectedRoutes(std::unique_ptr<Routes> base, LaneOrder order, StoredPaths paths, Flow all_to_all)
      : Routes(base->network()),
        base_(std::move(base)),
        order_(std::move(order)),
        paths_(std::move(paths)),
        all_to_all_(std::move(all_to_all)) {}

  void find_path(ChipId src, ChipId dst, Path& path) const override {
    if (!paths_.contains(src, dst)) return base_->find_path(src, dst, path);
    const std::span<const ChannelId> stored = paths_.at(src, dst);
    path.assign(stored.begin(), stored.end());
  }
  Flow all_to_all() const override { return all_to_all_; }
  const LaneOrder* lane_order() const override { return &order_; }
  void for_each_covering_path(PathVisitor visit) const override {
    base_->for_each_covering_path(visit);
    paths_.for_each(visit);
  }

 private:
  std::unique_ptr<Routes> base_;
  LaneOrder order_;
  StoredPaths paths_;
  Flow all_to_all_;
};

// A link's price is its load, relative to a level near the busiest, to the 64th power; and a little for the hop. A
// pair moves only to a cheaper path, so the sum of those powers falls with every move, and the busiest link with it.
class Balancer {
 public:
  Balancer(const Routes& base, const AxisRoutes* axes, LaneOrder order, bool balanced)
      : network_(&base.network()),
        base_(&base),
        axes_(axes),
        order_(std::move(order)),
        balanced_(balanced),
        paths_(network_->chip_count()),
        loads_(base.all_to_all().loads),
        prices_(loads_.size()),
        search_(*network_, axes, order_, prices_),
        floor_(balanced ? all_to_all_floor(*network_) : 1) {}

  // Returns whether every pair has a route, and that was not too much work.
  bool mend_broken_routes() {
    constexpr std::int64_t kMostWork = 5'000'000'000;
    const std::vector<ChipId> dead_chips = network_->dead_chips();
    for (const ChipId dead : dead_chips) {
      for (const ChipId other : Ids<ChipId>(network_->chip_count())) {
        lift(dead, other);
        if (network_->is_alive(other)) lift(other, dead);
      }
    }
    std::vector<std::pair<ChipId, ChipId>> broken;
    for (const ChannelId channel : Ids<ChannelId>(network_->channel_count())) {
      if (network_->speed(channel) > 0) continue;
      axes_->for_each_pair_crossing(channel, [&](ChipId src, ChipId dst) {
        if (!network_->is_alive(src) || !network_->is_alive(dst) || paths_.contains(src, dst)) return;
        lift(src, dst);
        paths_.store(src, dst, {});
        broken.emplace_back(src, dst);
      });
    }
    Random(1).shuffle(broken);
    set_level(floor_);
    for (const auto& [src, dst] : broken) {
      stop_if_cancelled();
      const bool is_found = search_.find(src, dst, Detour::kWildHops, kInfinite) ||
                            search_.find(src, dst, Detour::kTwoLegs, kInfinite) ||
                            search_.find(src, dst, Detour::kAnyPath, kInfinite);
      if (!is_found || search_.work() > kMostWork) return false;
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
    Flow flow{std::move(loads_), longest_uncorrected_route()};
    paths_.for_each([&](auto path) { flow.longest_route = std::max(flow.longest_route, count_of(path)); });
    return std::make_unique<CorrectedRoutes>(std::move(base), std::move(order_), std::move(paths_), std::move(flow));
  }

 private:
  double load_of(ChannelId channel) const {
    return loads_[channel] > 0 ? loads_[channel] / network_->speed(channel) : 0;
  }
  double busiest() const { return find_bottleneck(*network_, loads_).load; }

  void reprice(ChannelId channel) {
    constexpr int kSquarings = 6;
    constexpr double kLargestRatio = 1e4;
    constexpr double kHopPrice = 0.05;
    const double speed = network_->speed(channel);
    if (speed == 0 || !balanced_) {
      prices_[channel] = speed == 0 ? kInfinite : 1;
      return;
    }
    prices_[channel] = kHopPrice + steep(std::min((loads_[channel] + 1) / (speed * level_), kLargestRatio), kSquarings);
  }

  void set_level(double level) {
    level_ = level;
    for (const ChannelId channel : Ids<ChannelId>(network_->channel_count())) reprice(channel);
  }

  void add(std::span<const ChannelId> path, double messages) {
    for (const ChannelId channel : path) {
      loads_[channel] += messages;
      reprice(channel);
    }
  }

  // Takes a pair's uncorrected route off the links, before there are prices.
  void lift(ChipId src, ChipId dst) {
    base_->find_path(src, dst, path_);
    for (const ChannelId channel : path_) --loads_[channel];
  }

  // Just under the busiest link, or lower where that one stands out from the rest.
  double hot_level() const {
    std::vector<double> sorted;
    for (const ChannelId channel : Ids<ChannelId>(network_->channel_count())) sorted.push_back(load_of(channel));
    const auto top = sorted.begin() + count_of(sorted) / 16;
    std::nth_element(sorted.begin(), top, sorted.end(), std::greater());
    return std::max(floor_, std::min(0.98 * *std::max_element(sorted.begin(), top + 1), *top));
  }

  void reconsider(ChipId src, ChipId dst, Detour kind) {
    if (paths_.contains(src, dst)) {
      const std::span<const ChannelId> stored = paths_.at(src, dst);
      path_.assign(stored.begin(), stored.end());
    } else {
      base_->find_path(src, dst, path_);
    }
    // Neighbours keep their link unless it is slow.
    if (path_.size() == 1 && network_->speed(path_[0]) == 1) return;
    if (std::none_of(path_.begin(), path_.end(), [&](ChannelId c) { return loads_[c] > level_ * network_->speed(c); }))
      return;
    add(path_, -1);
    double cost = 0;
    for (const ChannelId channel : path_) cost += prices_[channel];
    const bool moves = search_.find(src, dst, kind, cost * (1 - 1e-9));
    if (moves) paths_.store(src, dst, search_.path());
    add(moves ? search_.path() : path_, 1);
  }

  // Goes through the pairs in a scattered order, in rounds, until the busiest link is near the floor or stops falling.
  void relieve_busiest(Detour kind) {
    constexpr double kCloseToFloor = 1.015;
    constexpr double kProgress = 0.998;
    constexpr std::int64_t kMostWork = 300'000'000;
    const std::vector<ChipId>& chips = network_->live_chips();
    const int pairs = count_of(chips) * count_of(chips);
    const int round_size = std::clamp(pairs / 8, std::min(pairs, 1024), 1 << 18);
    const int patience = pairs > 8 * round_size ? 4 : 16;
    int stride = static_cast<int>(0.618034 * pairs);
    while (std::gcd(stride, pairs) != 1) ++stride;

    const std::int64_t last_work = search_.work() + kMostWork;
    double best = busiest();
    for (int idle = 0; idle < patience && best > std::max(std::ceil(floor_), std::round(kCloseToFloor * floor_));
         ++idle) {
      set_level(hot_level());
      for (int i = 0; i < round_size; ++i) {
        if (search_.work() > last_work) return;
        stop_if_cancelled();
        next_pair_ = (next_pair_ + stride) % pairs;
        reconsider(chips[next_pair_ / count_of(chips)], chips[next_pair_ % count_of(chips)], kind);
      }
      if (const double now = busiest(); now < kProgress * best) {
        best = now;
        idle = -1;
      }
    }
  }

  // Corrections and dead chips seldom take every one of the longest routes away, so this seldom looks far.
  int longest_uncorrected_route() {
    const int most = base_->all_to_all().longest_route;
    int longest = 0;
    for (const ChipId src : network_->live_chips()) {
      for (const ChipId dst : network_->live_chips()) {
        if (paths_.contains(src, dst)) continue;
        base_->find_path(src, dst, path_);
        longest = std::max(longest, count_of(path_));
        if (longest == most) return most;
      }
    }
    return longest;
  }

  const Network* network_;
  const Routes* base_;
  const AxisRoutes* axes_;
  LaneOrder order_;
  bool balanced_;
  StoredPaths paths_;
  Loads loads_;
  std::vector<double> prices_;
  DetourSearch search_;
  double floor_;
  double level_ = 1;
  int next_pair_ = 0;
  Path path_;
};

}  // namespace

std::unique_ptr<Routes> route_around_faults(std::unique_ptr<AxisRoutes> healthy, bool balanced, int virtual_channels) {
  Balancer balancer(*healthy, healthy.get(), order_for_detours(*healthy, virtual_channels), balanced);
  if (!balancer.mend_broken_routes()) return nullptr;
  if (balanced) balancer.balance();
  return balancer.finish(std::move(healthy));
}

std::unique_ptr<Routes> balance_pairs(std::unique_ptr<Routes> base) {
  Balancer balancer(*base, nullptr, *base->lane_order(), true);
  balancer.balance();
  return balancer.finish(std::move(base));
}

}  // namespace podsim::interconnect
