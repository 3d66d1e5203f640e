#include "interconnect/loads/optimal/optimal.h"

#include <algorithm>

#include "base/parallel.h"
#include "interconnect/loads/optimal/split_flow.h"
#include "interconnect/loads/optimal/sweep_search.h"
#include "interconnect/routing/load_bound.h"

namespace podsim::interconnect {
namespace {

using topology::Symmetry;

// Symmetry makes a round of the search cheaper by its order.
bool is_large(const Network& network, const Symmetry& symmetry) {
  constexpr std::int64_t kMostPairs = std::int64_t{512} * 512;
  return std::int64_t{count_of(network.live_chips())} * count_of(symmetry.representatives()) > kMostPairs;
}
// The ratio of load to bound at which the search ends.
double coarse_gap(const Network& network, const Symmetry& symmetry) {
  if (is_large(network, symmetry)) return 1.02;
  return symmetry.order() > 1 ? 1.002 : 1.008;
}

int round_limit(const Network& network, const Symmetry& symmetry, double hops_each_round) {
  if (is_large(network, symmetry)) return static_cast<int>(std::clamp(5e8 / hops_each_round, 4.0, 5000.0));
  return static_cast<int>(std::clamp((symmetry.order() > 1 ? 1e8 : 3e9) / hops_each_round, 128.0, 5000.0));
}

// Any prices prove a bound. All traffic pays at least for its cheapest paths, and a routing whose busiest link has
// load L pays at most L times the sum of price x speed.
double bound_from(const Network& network, const Traffic& traffic, const Symmetry& symmetry,
                  const std::vector<double>& prices) {
  const std::vector<Source> sources = sources_of(network, traffic, symmetry);
  const std::vector<double> paid = sum_over_shares(count_of(sources), 1, [&](Share share, std::span<double> sum) {
    SweepSearch search(network);
    search.set_prices(prices);
    search.for_each(std::span(sources).subspan(share.first, share.last - share.first),
                    [&](const Source& source, int lane) {
                      for (const Demand& demand : source.demands)
                        sum[0] += demand.messages * search.cost(lane, demand.dst);
                      if (!traffic.is_all_to_all()) return;
                      for (const ChipId chip : network.live_chips())
                        sum[0] += traffic.between_all_pairs * search.cost(lane, chip);
                    });
  });
  const double least = SweepSearch::least_price(prices);
  double capacity = 0;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
    capacity += std::max(prices[channel], least) * network.speed(channel);
  return symmetry.order() * paid[0] / capacity;
}

// How far the mean load, weighted by price, is below the busiest: the part of the gap that only steeper prices close.
double smoothing_error(const Network& network, const Loads& loads, double busiest, int squarings) {
  double weights = 0;
  double shortfall = 0;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    const double ratio = loads[channel] > 0 ? loads[channel] / network.speed(channel) / busiest : 0;
    weights += steep(ratio, squarings);
    shortfall += steep(ratio, squarings) * (1 - ratio);
  }
  return shortfall / weights;
}

// Stops on the gap and on counts of rounds, never on the clock, so that the result is always the same. A fine gap is
// sought only while that is cheap.
std::unique_ptr<SplitFlow> optimise(const Network& network, const Traffic& traffic, const Symmetry& symmetry,
                                    double bound, double low_enough, Flow& best) {
  constexpr double kFineGap = 1.001;
  constexpr double kCheapHops = 5e6;
  constexpr int kMostSquarings = 12;
  constexpr int kMostRoundsPerBound = 4;
  constexpr double kPriceMemory = 0.91;
  constexpr double kMemoryOfGentlerPrices = 0.3;
  constexpr double kSettledShareOfGap = 0.02;
  constexpr int kMostDemandsByPath = 300'000;
  const bool by_path = !traffic.is_all_to_all() && traffic.demands.size() <= kMostDemandsByPath;
  std::unique_ptr<SplitFlow> flow =
      by_path ? split_by_paths(network, traffic) : split_by_blocks(network, traffic, symmetry);
  const double hops_each_round = 1.0 * count_of(sources_of(network, traffic, symmetry)) * network.channel_count();
  const int cheap_rounds = static_cast<int>(std::min(kCheapHops / hops_each_round, 1000.0));
  const int most_rounds = round_limit(network, symmetry, hops_each_round);

  std::vector<double> recent_prices(network.channel_count());  // they swing, so their mean proves more than the latest
  double least_load = find_bottleneck(network, best.loads).load;
  double load = find_bottleneck(network, flow->loads()).load;
  const double gap = coarse_gap(network, symmetry);
  int squarings = by_path ? 2 : 4;
  int next_bound = 0;
  for (int round = 1;
       round <= most_rounds && least_load > std::max(low_enough, bound * (round <= cheap_rounds ? kFineGap : gap));
       ++round) {
    const double slack = flow->improve(load, squarings, recent_prices);
    Loads loads = flow->loads();
    load = find_bottleneck(network, loads).load;
    // Steeper prices follow the busiest link more closely, but allow only smaller moves.
    const double error = smoothing_error(network, loads, load, squarings);
    // They also shrink the price of a hop, which weakens the bound even when all links in use are equally busy.
    const bool has_settled = by_path && bound > 0 && slack < kSettledShareOfGap * (least_load / bound - 1);
    const bool steepens = squarings < kMostSquarings && (slack < (by_path ? 1.5 : 1) * error || has_settled);
    if (steepens) ++squarings;
    if (load < least_load) {
      least_load = load;
      best.loads = std::move(loads);
    }
    // While the prices are too gentle, they cannot prove enough.
    if ((round >= next_bound && error < 1.5 * (gap - 1)) || round == most_rounds) {
      bound = std::max(bound, bound_from(network, traffic, symmetry, recent_prices));
      next_bound = round + std::min(1 + round / 10, kMostRoundsPerBound);
    }
    for (double& price : recent_prices) price *= steepens ? kMemoryOfGentlerPrices : kPriceMemory;
  }
  best.lower_bound = std::min(bound, least_load);
  return flow;
}

}  // namespace

Optimum find_optimum(const Network& network, const Traffic& traffic, double low_enough) {
  constexpr int kAmpleChannels = 4;
  const double floor = traffic.is_all_to_all() ? traffic.between_all_pairs * all_to_all_floor(network) : 0;
  const Symmetry symmetry = traffic.is_all_to_all() ? Symmetry::of(network) : Symmetry::none(network);
  const double gap = is_large(network, symmetry) ? coarse_gap(network, symmetry) : 1 + 1e-9;
  const auto load_of = [&](const Optimum& own) { return find_bottleneck(network, own.flow.loads).load; };
  const auto by_static_routes = [&] {
    Optimum own{.routes = static_routes(network, kAmpleChannels)};
    own.flow = own.routes->all_to_all();
    for (double& load : own.flow.loads) load *= traffic.between_all_pairs;
    return own;
  };
  // Dimension order is optimal on a healthy mesh, and spread on a healthy torus.
  const bool on_grid = traffic.is_all_to_all() && network.slice().grid;
  Optimum best = on_grid && network.is_regular() && !network.slice().is_lattice() ? by_static_routes()
                                                                                  : Optimum{spread(network, traffic)};
  // On a large slice, balanced static routes come close to the floor much sooner than the search does.
  if (on_grid && is_large(network, symmetry) && load_of(best) > gap * floor) {
    if (Optimum balanced = by_static_routes(); load_of(balanced) < load_of(best)) best = std::move(balanced);
  }
  const double start = load_of(best);
  if (start > std::max(low_enough, gap * floor)) {
    best.split = optimise(network, traffic, symmetry, floor, low_enough, best.flow);
    if (load_of(best) == start) best.split = nullptr;
  } else {
    best.flow.lower_bound = start <= floor * (1 + 1e-9) ? start : floor;
  }
  return best;
}

Flow route_optimally(const Network& network, const Traffic& traffic) { return find_optimum(network, traffic).flow; }

}  // namespace podsim::interconnect
