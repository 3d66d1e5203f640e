// `optimal`: at each chip, packets split as the best routing of the expected traffic does. Others are spread.
#include "interconnect/loads/optimal/optimal.h"

#include <absl/container/flat_hash_map.h>

#include "interconnect/policies/policies.h"

namespace podsim::interconnect {
namespace {

struct BestSplits {
  absl::flat_hash_map<std::pair<ChipId, ChipId>, PortWeights> weights;  // by destination and chip
  std::unique_ptr<Routes> routes;                                       // instead
  std::vector<int> port_of_channel;
};

class OptimalPolicy final : public RoutingPolicy {
 public:
  explicit OptimalPolicy(std::shared_ptr<const BestSplits> splits) : splits_(std::move(splits)) {}

  void route(RoutedPacket& packet, const Junction& here, Candidates& candidates) override {
    if (splits_->routes != nullptr) {
      splits_->routes->find_path(packet.src, packet.dst, path_);
      return candidates.push_back({splits_->port_of_channel[path_[packet.hops]]});
    }
    const auto known = splits_->weights.find({packet.dst, here.chip()});
    candidates.push_back(
        {known != splits_->weights.end() ? draw_port(packet, known->second) : draw_shortest_port(packet, here)});
  }

 private:
  std::shared_ptr<const BestSplits> splits_;
  Path path_;
};

}  // namespace

PolicyMaker optimal_policy(const Network& network, const Traffic& expected) {
  const auto splits = std::make_shared<BestSplits>();
  splits->port_of_channel.resize(network.channel_count());
  for (const ChipId chip : network.live_chips()) {
    for (int port = 0; const Arc& arc : network.arcs(chip)) splits->port_of_channel[arc.channel] = port++;
  }
  Optimum best = find_optimum(network, expected);
  const bool is_split =
      best.split != nullptr && best.split->for_each_share([&](ChipId dst, ChannelId channel, double share) {
        const ChipId chip = network.slice().tail(channel);
        PortWeights& weights = splits->weights[{dst, chip}];
        weights.resize(network.arcs(chip).size());
        weights[splits->port_of_channel[channel]] += share;
      });
  if (!is_split) splits->routes = std::move(best.routes);
  return [splits] { return std::make_unique<OptimalPolicy>(splits); };
}

}  // namespace podsim::interconnect
