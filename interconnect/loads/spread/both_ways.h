// Reversing every path turns all-to-all into itself, so both directions of a link carry the same.
#pragma once

#include <span>

#include "interconnect/traffic.h"

namespace podsim::interconnect {

// From the load of one direction of each link. What was summed for a dead link is dropped.
inline Flow flow_both_ways(const Network& network, std::span<const double> by_link, int longest_route) {
  Flow flow{Loads(network.channel_count()), longest_route};
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
    flow.loads[channel] = network.speed(channel) > 0 ? by_link[link_of(channel)] : 0;
  return flow;
}

}  // namespace podsim::interconnect
