// `ugal`: at its source, a packet chooses between a shortest path and one by way of a random chip, by the product of
// their hops and the backlog of their first ports (Singh, 2005). Each leg is routed as by `adaptive`.
#include <algorithm>
#include <cmath>

#include "interconnect/policies/policies.h"

namespace podsim::interconnect {
namespace {

double least_backlog_towards(const Junction& here, ChipId goal, Candidates& scratch) {
  add_shortest_ports(here, goal, scratch);
  double least = HUGE_VAL;
  for (const Candidate& candidate : scratch) least = std::min(least, here.backlog(candidate.port));
  scratch.clear();
  return least;
}

class UgalPolicy final : public RoutingPolicy {
  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    // In packets times hops. Without it, chance would send packets the long way through an idle network.
    constexpr double kBias = 24;
    const ChipId via = packet.hops == 0 ? draw_chip(packet, here) : packet.src;
    if (via != packet.src) {
      const std::span<const std::int16_t> hops = here.hops_to(packet.dst);
      const double straight = least_backlog_towards(here, packet.dst, candidates) * hops[packet.src];
      const double around = least_backlog_towards(here, via, candidates) * (here.hops_to(via)[packet.src] + hops[via]);
      if (around + kBias < straight) packet.via = via;
    }
    add_shortest_ports(here, packet.goal(), candidates);
  }
};

}  // namespace

PolicyMaker ugal_policy(const Network& /*network*/, const Traffic& /*expected*/) {
  return [] { return std::make_unique<UgalPolicy>(); };
}

}  // namespace podsim::interconnect
