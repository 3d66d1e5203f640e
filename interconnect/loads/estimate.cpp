#include "interconnect/loads/estimate.h"

#include <algorithm>
#include <numeric>

#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/prices.h"

namespace podsim::interconnect {

RouteLatencies route_latencies(const Router& router, const Traffic& traffic, const Flow& flow, Seconds hop) {
  const Network& network = router.network();
  RouteLatencies found;
  if (!network.has_own_latencies()) {
    for (const int hops : flow.hops) found.of_demands.push_back(hop * hops);
    found.longest = hop * flow.longest_route;
    return found;
  }
  // A hop costs more than the latency of any path.
  std::vector<double> prices;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
    prices.push_back(1 + network.latency(channel, hop).value / network.chip_count());
  const Routes* fixed = router.has_fixed_paths() ? router.routes() : nullptr;
  CheapestPaths search(network);
  Path path;
  int most_hops = 1;
  const auto latency_of = [&](ChipId src, ChipId dst) {
    if (fixed != nullptr) {
      fixed->find_path(src, dst, path);
    } else {
      search.path_to(dst, path);
    }
    Seconds sum;
    for (const ChannelId channel : path) sum = sum + network.latency(channel, hop);
    most_hops = std::max(most_hops, count_of(path));
    found.longest = std::max(found.longest, sum);
    return sum;
  };
  for (const Source& source : sources_of(network, traffic)) {
    if (fixed == nullptr) search.run(source.chip, prices);
    for (const ChipId dst : traffic.is_all_to_all() ? network.live_chips() : std::vector<ChipId>())
      latency_of(source.chip, dst);
    for (const Demand& demand : source.demands) {
      const Seconds own = latency_of(demand.src, demand.dst);
      found.of_demands.push_back(own * (1.0 * flow.hops[found.of_demands.size()] / count_of(path)));
    }
  }
  found.longest = found.longest * (1.0 * flow.longest_route / most_hops);
  return found;
}

Estimate::Estimate(const Router& router, const Traffic& traffic, const Flow& flow, const Latencies& latencies)
    : latencies_(latencies), cases_(flow.longest_route + 1) {
  if (flow.longest_route == 0) return;
  const Network& network = router.network();
  const auto [busiest, channel] = find_bottleneck(network, flow.loads);
  if (!traffic.is_all_to_all() && router.has_fixed_paths()) {
    add_fixed_paths(router, traffic, flow);
    return;
  }
  const RouteLatencies routes = route_latencies(router, traffic, flow, latencies.hop);
  if (traffic.is_all_to_all() || channel == topology::kNoChannel) {
    add(flow.longest_route, routes.longest, busiest);
    return;
  }
  // Where messages split, each has at least its share of the busiest link, and must leave its chip.
  add(1, network.latency(channel, latencies.hop), busiest);
  double all_messages = 0;
  for (const Demand& demand : traffic.demands) all_messages += demand.messages;
  for (size_t i = 0; i < traffic.demands.size(); ++i) {
    const Demand& demand = traffic.demands[i];
    add(flow.hops[i], routes.of_demands[i],
        demand.messages * std::max(busiest / all_messages, 1 / network.capacity(demand.src)));
  }
}

void Estimate::add(int hops, Seconds latency, double load) {
  std::vector<Case>& known = cases_[hops];
  for (const Case& other : known) {
    if (other.latency >= latency && other.load >= load) return;
  }
  std::erase_if(known, [&](const Case& other) { return other.latency <= latency && other.load <= load; });
  known.push_back({latency, load});
}

// The sets that are tried on each link are all pairs, each pair alone, and the pairs with the longest routes.
void Estimate::add_fixed_paths(const Router& router, const Traffic& traffic, const Flow& flow) {
  struct Crossing {
    double messages = 0;
    Seconds until_crossed{HUGE_VAL};
    Seconds after{HUGE_VAL};
  };
  const Network& network = router.network();
  const Routes& routes = *router.routes();
  std::vector<Crossing> crossings(network.channel_count());
  std::vector<int> longest_first(traffic.demands.size());
  std::iota(longest_first.begin(), longest_first.end(), 0);
  std::stable_sort(longest_first.begin(), longest_first.end(),
                   [&](int a, int b) { return flow.hops[a] > flow.hops[b]; });
  Path path;
  for (const int index : longest_first) {
    const Demand& demand = traffic.demands[index];
    routes.find_path(demand.src, demand.dst, path);
    Seconds whole;
    for (const ChannelId channel : path) whole = whole + network.latency(channel, latencies_.hop);
    Seconds so_far;
    for (const ChannelId channel : path) {
      so_far = so_far + network.latency(channel, latencies_.hop);
      Crossing& all = crossings[channel];
      all = {all.messages + demand.messages, std::min(all.until_crossed, so_far), std::min(all.after, whole - so_far)};
      add(0, all.until_crossed + all.after, all.messages / network.speed(channel));
      add(count_of(path), whole, demand.messages / network.speed(channel));
    }
  }
}

Seconds Estimate::time(Seconds each) const {
  Seconds longest;
  for (const std::vector<Case>& known : cases_) {
    for (const Case& own : known) longest = std::max(longest, each * own.load + (latencies_.setup + own.latency));
  }
  return longest;
}

}  // namespace podsim::interconnect
