#include "interconnect/routing/fitted_routes.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/orbit_order.h"
#include "interconnect/routing/prices.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

using topology::Symmetry;

// A search from one source costs as much for each chip as on a torus, or more if the wiring is denser.
double work_of_a_pass(const Network& network, const Symmetry& symmetry) {
  const int links_of_torus = kAxes * network.chip_count();
  return 1.0 * count_of(symmetry.representatives()) * std::max(network.live_link_count(), links_of_torus) / kAxes;
}

class FittedRoutes final : public Routes {
 public:
  // The paths are by representative, and then by destination.
  FittedRoutes(const Network& network, const Symmetry& symmetry, LaneOrder order, std::vector<ShortPath> paths)
      : Routes(network), order_(std::move(order)), paths_(std::move(paths)), sources_(network.chip_count()) {
    const std::vector<ChipId>& firsts = symmetry.representatives();
    const topology::Slice& slice = network.slice();
    for (const ChipId target : network.live_chips()) {
      if (symmetry.representative_of(target) != firsts[0]) continue;
      Move& move = moves_.emplace_back(symmetry.move_taking(firsts[0], target), std::vector<ChipId>(slice.chips));
      for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
        move.origins[slice.tail(move.channels[channel])] = slice.tail(channel);
      for (int first = 0; first < count_of(firsts); ++first)
        sources_[slice.tail(move.channels[network.arcs(firsts[first])[0].channel])] = {first, count_of(moves_) - 1};
    }
    Loads loads(network.channel_count());
    absl::flat_hash_set<std::pair<int, int>> known_turns;
    for (const ShortPath& path : paths_) {
      for (size_t hop = 1; hop < path.size(); ++hop) {
        if (known_turns.emplace(symmetry.orbit_of(path[hop - 1]), symmetry.orbit_of(path[hop])).second)
          turns_.push_back({path[hop - 1], path[hop]});
      }
      for (const ChannelId channel : path) ++loads[channel];
      all_to_all_.longest_route = std::max(all_to_all_.longest_route, count_of(path));
    }
    all_to_all_.loads = symmetry.completed(loads);
  }

  void find_path(ChipId src, ChipId dst, Path& path) const override {
    const Move& move = moves_[sources_[src].move];
    path.clear();
    for (const ChannelId channel : paths_[sources_[src].representative * sources_.size() + move.origins[dst]])
      path.push_back(move.channels[channel]);
  }

  void for_each_covering_path(PathVisitor visit) const override {
    for (const Move& move : moves_) {
      for (const auto [from, to] : turns_) visit(std::array{move.channels[from], move.channels[to]});
    }
  }

  Flow all_to_all() const override { return all_to_all_; }
  const LaneOrder* lane_order() const override { return &order_; }

 private:
  struct Move {
    std::vector<ChannelId> channels;  // where each goes
    std::vector<ChipId> origins;      // where each chip came from
  };
  struct Origin {
    int representative = 0;
    int move = 0;
  };

  LaneOrder order_;
  std::vector<ShortPath> paths_;
  std::vector<std::array<ChannelId, 2>> turns_;  // one of each orbit
  std::vector<Move> moves_;
  std::vector<Origin> sources_;
  Flow all_to_all_;
};

// A link's price is a high power of its load. One search from a source offers each of its pairs a path, which the pair
// takes if that is cheaper at the prices of the moment.
class RouteFitter {
 public:
  RouteFitter(const Network& network, const Symmetry& symmetry, int virtual_channels)
      : network_(&network),
        symmetry_(&symmetry),
        order_(network, symmetry, virtual_channels),
        paths_(symmetry.representatives().size() * network.chip_count()),
        speeds_(symmetry.channel_orbits()),
        loads_(speeds_.size()),
        prices_(speeds_.size()) {
    for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
      speeds_[symmetry.orbit_of(channel)] = network.speed(channel);
  }

  // Pairs first take any cheap path, and the order follows them. Then it stays, and prices grow ever steeper.
  std::unique_ptr<Routes> run() {
    constexpr int kGentle = 2;
    constexpr int kFirm = 4;
    constexpr int kSteepest = 10;
    const double work = work_of_a_pass(*network_, *symmetry_);
    const int fittings = static_cast<int>(std::clamp(2e6 / work, 3.0, 8.0));
    const int passes = static_cast<int>(std::clamp(1e7 / work, 12.0, 60.0));
    for (int pass = 0; pass < 2; ++pass) offer_paths(CheapestPaths(*network_), kGentle);
    for (int fitting = 0; fitting < fittings; ++fitting) {
      offer_paths(CheapestPaths(*network_), kFirm);
      order_.fit_to(paths_);
      const LaneOrder lanes = order_.lanes();
      drop_paths_that_fall(lanes);
      offer_paths(RisingPaths(*network_, lanes), kFirm);
    }
    if (missing_ > 0) return nullptr;
    LaneOrder lanes = order_.lanes();
    const double floor = std::ceil(all_to_all_floor(*network_) - 1e-9);
    std::vector<ShortPath> best = paths_;
    double least = busiest();
    for (int pass = 0; pass < passes && least > floor; ++pass) {
      offer_paths(RisingPaths(*network_, lanes), kFirm + (kSteepest + 1 - kFirm) * pass / passes);
      if (busiest() >= least) continue;
      least = busiest();
      best = paths_;
    }
    return std::make_unique<FittedRoutes>(*network_, *symmetry_, std::move(lanes), std::move(best));
  }

 private:
  double busiest() const { return busiest_of(loads_, speeds_); }

  void reprice(int orbit) {
    constexpr double kLargestRatio = 2;
    constexpr double kHopPrice = 0.02;
    const double ratio = speeds_[orbit] > 0 ? (loads_[orbit] + 1) / (speeds_[orbit] * level_) : 0;
    prices_[orbit] =
        kHopPrice + std::max(1.0, ratio / kLargestRatio) * steep(std::min(ratio, kLargestRatio), squarings_);
  }

  void add(std::span<const ChannelId> path, double messages) {
    for (const ChannelId channel : path) {
      loads_[symmetry_->orbit_of(channel)] += messages;
      reprice(symmetry_->orbit_of(channel));
    }
  }

  double cost_of(std::span<const ChannelId> path) const {
    double cost = 0;
    for (const ChannelId channel : path) cost += prices_[symmetry_->orbit_of(channel)];
    return cost;
  }

  void drop_paths_that_fall(const LaneOrder& lanes) {
    for (ShortPath& path : paths_) {
      int rank = LaneOrder::kNoLane;
      for (size_t hop = 0; hop < path.size() && rank != LaneOrder::kBlocked; ++hop)
        rank = lanes.next_rank(path[hop], rank);
      if (rank != LaneOrder::kBlocked) continue;
      add(path, -1);
      path.clear();
    }
  }

  template <typename Search>
  void offer_paths(Search search, int squarings) {
    squarings_ = squarings;
    level_ = busiest() > 0 ? busiest() : network_->chip_count();
    for (int orbit = 0; orbit < count_of(prices_); ++orbit) reprice(orbit);
    missing_ = 0;
    Path offered;
    std::vector<ChipId> destinations = network_->live_chips();
    random_.shuffle(destinations);
    for (size_t first = 0; const ChipId source : symmetry_->representatives()) {
      search.run(source, symmetry_->order() == 1 ? std::span<const double>(prices_) : symmetry_->unfolded(prices_));
      for (const ChipId destination : destinations) {
        ShortPath& path = paths_[first + destination];
        if (destination == source) continue;
        if (search.cost(destination) == HUGE_VAL) {
          ++missing_;
          continue;
        }
        // Neighbours keep their link unless it is slow.
        const ChannelId direct = network_->channel_between(source, destination);
        if (direct != topology::kNoChannel && network_->speed(direct) == 1) {
          offered.assign(1, direct);
        } else {
          search.path_to(destination, offered);
        }
        if (std::ranges::equal(offered, path)) continue;
        add(path, -1);
        if (path.empty() || cost_of(offered) < cost_of(path)) path.assign(offered.begin(), offered.end());
        add(path, 1);
      }
      first += network_->chip_count();
    }
  }

  const Network* network_;
  const Symmetry* symmetry_;
  OrbitOrder order_;
  std::vector<ShortPath> paths_;  // empty where a pair has none
  std::vector<double> speeds_;    // by orbit of channels, like the next two
  std::vector<double> loads_;
  std::vector<double> prices_;
  double level_ = 1;
  int squarings_ = 0;
  int missing_ = 0;
  Random random_{1};
};

// A path takes each lane of an orbit at most once, which is too tight a rein if there are few orbits.
bool suits_routes(const Network& network, const Symmetry& symmetry) {
  constexpr size_t kFewestOrbits = 32;
  const auto has_link_within = [&](ChipId chip) {
    return std::ranges::any_of(network.arcs(chip),
                               [&](const Arc& arc) { return symmetry.representative_of(arc.to) == chip; });
  };
  return symmetry.representatives().size() >= kFewestOrbits &&
         std::ranges::none_of(symmetry.representatives(), has_link_within);
}

}  // namespace

std::unique_ptr<Routes> fitted_routes(const Network& network, int virtual_channels) {
  constexpr size_t kMostPairs = 1 << 20;
  constexpr double kMostWork = 1e7;
  constexpr double kMostMeanHops = 7;
  constexpr int kMostLayers = 4;
  if (network.live_chips().size() < 2) return nullptr;
  Symmetry symmetry = Symmetry::of(network);
  if (!suits_routes(network, symmetry)) symmetry = Symmetry::none(network);
  if (symmetry.representatives().size() * network.chip_count() > kMostPairs ||
      work_of_a_pass(network, symmetry) > kMostWork || topology::measure_distances(network).mean_hops > kMostMeanHops)
    return nullptr;
  return RouteFitter(network, symmetry, std::min(virtual_channels, kMostLayers)).run();
}

}  // namespace podsim::interconnect
