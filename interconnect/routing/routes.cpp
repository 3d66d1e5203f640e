#include "interconnect/routing/routes.h"

#include <algorithm>

#include "base/parallel.h"
#include "interconnect/routing/balancer.h"
#include "interconnect/routing/fitted_routes.h"
#include "interconnect/routing/grid_routes.h"
#include "interconnect/routing/lattice_routes.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/ring_lanes.h"
#include "interconnect/routing/rising_routes.h"
#include "interconnect/routing/tree_routes.h"
#include "interconnect/routing/virtual_channels.h"

namespace podsim::interconnect {
namespace {

std::unique_ptr<AxisRoutes> healthy_routes(const Network& network, const topology::Grid& grid, bool balanced) {
  // Going + from even coordinates and - from odd ones balances the ties of a ring only if its side is 0 modulo 4.
  const bool parity_balances =
      std::none_of(grid.shape.sides.begin(), grid.shape.sides.end(), [](int side) { return side % 4 == 2; });
  if (grid.twist > 0 || (balanced && grid.is_lattice() && !parity_balances)) {
    return std::make_unique<LatticeRoutes>(network, balanced);
  }
  return std::make_unique<GridRoutes>(network);
}

// Detours are stored one by one, so past this many it is cheaper to route everything afresh.
bool needs_too_many_detours(const Network& network, const Loads& healthy, int shifts) {
  constexpr double kMostDetours = 4e6;
  double detours = 0;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (network.speed(channel) == 0) detours += healthy[channel];
  }
  return detours / shifts > kMostDetours;
}

// Routes that were planned as if some slow links were whole.
class RoutesPlannedAsWhole final : public Routes {
 public:
  RoutesPlannedAsWhole(const Network& network, std::unique_ptr<const Network> as_whole, std::unique_ptr<Routes> planned)
      : Routes(network), as_whole_(std::move(as_whole)), planned_(std::move(planned)) {}

  void find_path(ChipId src, ChipId dst, Path& path) const override { planned_->find_path(src, dst, path); }
  Flow all_to_all() const override { return planned_->all_to_all(); }
  void for_each_covering_path(PathVisitor visit) const override { planned_->for_each_covering_path(visit); }
  const LaneOrder* lane_order() const override { return planned_->lane_order(); }
  const AxisRoutes* by_axes() const override { return planned_->by_axes(); }

 private:
  std::unique_ptr<const Network> as_whole_;
  std::unique_ptr<Routes> planned_;
};

// Null if they cannot do with so few virtual channels, or would take too long to find.
std::unique_ptr<Routes> routes_by_axes(const Network& network, bool balanced, int virtual_channels) {
  const auto fits = [&](const Routes& routes) { return check_deadlock(routes).virtual_channels <= virtual_channels; };
  std::unique_ptr<AxisRoutes> healthy = healthy_routes(network, network.slice().regular_grid(), balanced);
  if (network.is_intact() && (network.is_uniform() || !balanced)) {
    if (virtual_channels > 1 || fits(*healthy)) return healthy;
    return nullptr;
  }
  if (balanced && 4 * count_of(network.live_chips()) <= 3 * network.chip_count()) {
    // What dead cubes leave is often a plain mesh, for which dimension order is already best.
    auto plain = TreeRoutes::in_dimension_order(network);
    if (find_bottleneck(network, plain->all_to_all().loads).load <= all_to_all_floor(network) * (1 + 1e-9) &&
        fits(*plain))
      return plain;
  }
  if (virtual_channels == 1) return nullptr;
  const std::vector<ChipId> shifts = shifts_for_detours(network, virtual_channels);
  if (needs_too_many_detours(network, healthy->all_to_all().loads, count_of(shifts))) return nullptr;
  return route_around_faults(std::move(healthy), balanced, virtual_channels, shifts);
}

// On a small and very regular wiring, trees of shortest paths can be exactly even, which single moves seldom reach.
std::unique_ptr<Routes> routes_for_any_wiring(const Network& network, int virtual_channels) {
  constexpr int kMostChipsForBoth = 256;
  std::unique_ptr<Routes> fitted = fitted_routes(network, virtual_channels);
  if (fitted != nullptr && network.chip_count() > kMostChipsForBoth) return fitted;
  std::unique_ptr<Routes> trees = rising_routes(network, virtual_channels);
  const auto load_of = [&](const Routes& routes) { return find_bottleneck(network, routes.all_to_all().loads).load; };
  return fitted != nullptr && load_of(*fitted) <= load_of(*trees) ? std::move(fitted) : balance_pairs(std::move(trees));
}

std::unique_ptr<Routes> make_routes(const Network& network, bool balanced, int virtual_channels) {
  // New routes change the time of some traffic by tens of percent, either way, which a slight slowing does not warrant.
  constexpr double kSlightlySlow = 0.9;
  if (std::optional<Network> mended = network.with_links_whole_from(balanced ? kSlightlySlow : 0)) {
    auto as_whole = std::make_unique<const Network>(*std::move(mended));
    std::unique_ptr<Routes> planned = make_routes(*as_whole, balanced, virtual_channels);
    return std::make_unique<RoutesPlannedAsWhole>(network, std::move(as_whole), std::move(planned));
  }
  std::unique_ptr<Routes> by_axes =
      network.slice().grid ? routes_by_axes(network, balanced, virtual_channels) : nullptr;
  if (by_axes != nullptr) return by_axes;
  if (!balanced) return TreeRoutes::in_dimension_order(network);
  return routes_for_any_wiring(network, virtual_channels);
}

}  // namespace

Flow Routes::all_to_all() const {
  const std::vector<ChipId>& chips = network().live_chips();
  std::vector<int> longest(chips.size());
  Flow flow;
  flow.loads = sum_over_shares(count_of(chips), network().channel_count(), [&](Share share, std::span<double> loads) {
    Path path;
    for (int dst = share.first; dst < share.last; ++dst) {
      for (const ChipId src : chips) {
        find_path(src, chips[dst], path);
        for (const ChannelId channel : path) ++loads[channel];
        longest[dst] = std::max(longest[dst], count_of(path));
      }
    }
  });
  flow.longest_route = *std::max_element(longest.begin(), longest.end());
  return flow;
}

void Routes::for_each_covering_path(PathVisitor visit) const {
  Path path;
  for (const ChipId dst : network().live_chips()) {
    for (const ChipId src : network().live_chips()) {
      find_path(src, dst, path);
      visit(path);
    }
  }
}

std::unique_ptr<Routes> static_routes(const Network& network, int virtual_channels) {
  return make_routes(network, true, virtual_channels);
}

std::unique_ptr<Routes> dimension_order_routes(const Network& network, int virtual_channels) {
  PODSIM_CHECK(network.slice().has_ports());
  return make_routes(network, false, std::max(virtual_channels, 2));
}

}  // namespace podsim::interconnect
