// `valiant`: to a chip drawn at random, and on from there, so that any traffic becomes two rounds of uniform traffic
// (Valiant and Brebner, 1981). Both legs are spread over their shortest paths.
#include <algorithm>

#include "base/parallel.h"
#include "interconnect/loads/spread/spread.h"
#include "interconnect/policies/policies.h"

namespace podsim::interconnect {
namespace {

class ValiantPolicy final : public RoutingPolicy {
  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    if (const ChipId via = packet.hops == 0 ? draw_chip(packet, here) : packet.src; via != packet.src) packet.via = via;
    candidates.push_back({draw_shortest_port(packet, here)});
  }
};

// Each chip divides so many messages among all chips, itself included.
Flow scatter_evenly(const Network& network, const std::vector<double>& messages) {
  const std::vector<ChipId>& chips = network.live_chips();
  if (std::all_of(chips.begin(), chips.end(), [&](ChipId chip) { return messages[chip] == messages[chips[0]]; }))
    return spread(network, Traffic::all_to_all(messages[chips[0]] / count_of(chips)));
  std::vector<int> farthest(chips.size());
  Flow flow{sum_over_shares(count_of(chips), network.channel_count(), [&](Share share, std::span<double> loads) {
    ShortestPathFlow search(network);
    for (int i = share.first; i < share.last; ++i) {
      if (messages[chips[i]] > 0) farthest[i] = search.add({chips[i]}, messages[chips[i]] / count_of(chips), loads);
    }
  })};
  flow.longest_route = *std::max_element(farthest.begin(), farthest.end());
  return flow;
}

}  // namespace

ChipId draw_chip(RoutedPacket& packet, const Junction& here) {
  const std::span<const ChipId> chips = here.live_chips();
  const double place = packet.draw * count_of(chips);
  packet.draw = place - std::floor(place);
  return chips[std::min(static_cast<size_t>(place), chips.size() - 1)];
}

// The second legs are those that the receivers would send, backwards.
Flow valiant(const Network& network, const Traffic& traffic) {
  std::vector<double> sent(network.chip_count(), traffic.between_all_pairs * (count_of(network.live_chips()) - 1));
  std::vector<double> received = sent;
  for (const Demand& demand : traffic.demands) {
    sent[demand.src] += demand.messages;
    received[demand.dst] += demand.messages;
  }
  Flow flow = scatter_evenly(network, sent);
  const Flow back = scatter_evenly(network, received);
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count()))
    flow.loads[channel] += back.loads[reverse(channel)];
  flow.longest_route += back.longest_route;
  flow.hops.assign(traffic.demands.size(), flow.longest_route);
  return flow;
}

PolicyMaker valiant_policy(const Network& /*network*/, const Traffic& /*expected*/) {
  return [] { return std::make_unique<ValiantPolicy>(); };
}

}  // namespace podsim::interconnect
