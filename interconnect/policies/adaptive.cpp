// `adaptive`: any port that leads closer, and of those the one with the least backlog.
#include "interconnect/policies/policies.h"

namespace podsim::interconnect {
namespace {

class AdaptivePolicy final : public RoutingPolicy {
  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    add_shortest_ports(here, packet.dst, candidates);
  }
};

}  // namespace

void add_shortest_ports(const Junction& here, ChipId goal, Candidates& candidates) {
  const std::span<const std::int16_t> hops = here.hops_to(goal);
  const int own = hops[here.chip()];
  for (int port = 0; const ChipId next : here.neighbours()) {
    if (hops[next] < own) candidates.push_back({port});
    ++port;
  }
}

PolicyMaker adaptive_policy(const Network& /*network*/, const Traffic& /*expected*/) {
  return [] { return std::make_unique<AdaptivePolicy>(); };
}

}  // namespace podsim::interconnect
