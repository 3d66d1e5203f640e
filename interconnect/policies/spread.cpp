// `spread`: evenly over all shortest paths.
#include "interconnect/policies/policies.h"

namespace podsim::interconnect {
namespace {

class SpreadPolicy final : public RoutingPolicy {
  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    candidates.push_back({draw_shortest_port(packet, here)});
  }
};

}  // namespace

int draw_port(RoutedPacket& packet, const PortWeights& weights) {
  double left = 0;
  for (const double weight : weights) left += weight * packet.draw;
  int chosen = 0;
  for (int port = 0; port < count_of(weights) && left >= 0; ++port) {
    if (weights[port] == 0) continue;
    chosen = port;
    packet.draw = std::min(left / weights[port], 1 - 0x1p-40);
    left -= weights[port];
  }
  return chosen;
}

int draw_shortest_port(RoutedPacket& packet, const Junction& here) {
  const std::span<const std::int16_t> hops = here.hops_to(packet.goal());
  const std::span<const double> paths = here.shortest_paths_to(packet.goal());
  const int own = hops[here.chip()];
  PortWeights weights;
  for (const ChipId next : here.neighbours()) weights.push_back(hops[next] < own ? paths[next] : 0);
  return draw_port(packet, weights);
}

PolicyMaker spread_policy(const Network& /*network*/, const Traffic& /*expected*/) {
  return [] { return std::make_unique<SpreadPolicy>(); };
}

}  // namespace podsim::interconnect
