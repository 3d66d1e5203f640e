#include "interconnect/kernel/estimate.h"

#include <algorithm>
#include <numeric>

namespace podsim::interconnect {

Seconds estimate_time(Router& router, const Traffic& traffic, const Flow& flow, Seconds each,
                      const Latencies& latencies) {
  if (flow.longest_route == 0) return {};
  const Network& network = router.network();
  const double whole_load = find_bottleneck(network, flow.loads).load;
  if (traffic.is_all_to_all()) return each * whole_load + latencies.over(flow.longest_route);

  std::vector<int> longest_first(traffic.demands.size());
  std::iota(longest_first.begin(), longest_first.end(), 0);
  std::stable_sort(longest_first.begin(), longest_first.end(),
                   [&](int a, int b) { return flow.hops[a] > flow.hops[b]; });
  double all_messages = 0;
  for (const Demand& demand : traffic.demands) all_messages += demand.messages;

  Loads loads(network.channel_count());
  Path path;
  double load = 0;
  Seconds time;
  for (const int index : longest_first) {
    const Demand& demand = traffic.demands[index];
    if (router.has_fixed_paths()) {
      router.routes()->find_path(demand.src, demand.dst, path);
      for (const ChannelId channel : path)
        load = std::max(load, (loads[channel] += demand.messages) / network.speed(channel));
    } else {
      // Where messages split, each is taken to have its share of the busiest link.
      load += whole_load * demand.messages / all_messages;
    }
    time = std::max(time, each * load + latencies.over(flow.hops[index]));
  }
  return time;
}

}  // namespace podsim::interconnect
