#include "interconnect/loads/estimate.h"

#include <algorithm>
#include <numeric>

namespace podsim::interconnect {

Estimate::Estimate(const Router& router, const Traffic& traffic, const Flow& flow)
    : load_by_hops_(flow.longest_route + 1) {
  if (flow.longest_route == 0) return;
  const Network& network = router.network();
  const double busiest = find_bottleneck(network, flow.loads).load;
  add(traffic.is_all_to_all() ? flow.longest_route : 1, busiest);
  if (traffic.is_all_to_all()) return;
  if (router.has_fixed_paths()) {
    add_fixed_paths(*router.routes(), traffic, flow);
    return;
  }
  // Where messages split, each has at least its share of the busiest link, and must leave its chip.
  double all_messages = 0;
  for (const Demand& demand : traffic.demands) all_messages += demand.messages;
  for (size_t i = 0; i < traffic.demands.size(); ++i) {
    const Demand& demand = traffic.demands[i];
    add(flow.hops[i], demand.messages * std::max(busiest / all_messages, 1 / network.capacity(demand.src)));
  }
}

// The sets that are tried on each link are each pair alone, and the pairs with the longest routes.
void Estimate::add_fixed_paths(const Routes& routes, const Traffic& traffic, const Flow& flow) {
  struct Crossing {
    double messages = 0;
    int hops_before = INT32_MAX;
    int hops_after = INT32_MAX;
  };
  std::vector<Crossing> crossings(routes.network().channel_count());
  std::vector<int> longest_first(traffic.demands.size());
  std::iota(longest_first.begin(), longest_first.end(), 0);
  std::stable_sort(longest_first.begin(), longest_first.end(),
                   [&](int a, int b) { return flow.hops[a] > flow.hops[b]; });
  Path path;
  for (const int index : longest_first) {
    const Demand& demand = traffic.demands[index];
    routes.find_path(demand.src, demand.dst, path);
    for (int hop = 0; hop < count_of(path); ++hop) {
      const double speed = routes.network().speed(path[hop]);
      Crossing& all = crossings[path[hop]];
      all = {all.messages + demand.messages, std::min(all.hops_before, hop),
             std::min(all.hops_after, count_of(path) - 1 - hop)};
      add(all.hops_before + 1 + all.hops_after, all.messages / speed);
      add(count_of(path), demand.messages / speed);
    }
  }
}

Seconds Estimate::time(Seconds each, const Latencies& latencies) const {
  Seconds longest;
  for (int hops = 1; hops < count_of(load_by_hops_); ++hops)
    longest = std::max(longest, each * load_by_hops_[hops] + latencies.over(hops));
  return longest;
}

}  // namespace podsim::interconnect
