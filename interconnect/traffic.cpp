#include "interconnect/traffic.h"

#include <algorithm>
#include <tuple>

namespace podsim::interconnect {

Traffic Traffic::of(const Network& network, std::vector<Demand> demands) {
  std::erase_if(demands, [](const Demand& demand) { return demand.src == demand.dst || demand.messages == 0; });
  const auto before = [](const Demand& a, const Demand& b) { return std::tie(a.src, a.dst) < std::tie(b.src, b.dst); };
  if (!std::is_sorted(demands.begin(), demands.end(), before)) std::stable_sort(demands.begin(), demands.end(), before);
  size_t kept = 0;
  for (const Demand& demand : demands) {
    if (kept > 0 && !before(demands[kept - 1], demand)) {
      demands[kept - 1].messages += demand.messages;
    } else {
      demands[kept++] = demand;
    }
  }
  demands.resize(kept);

  const size_t chips = network.live_chips().size();
  const auto like_first = [&](const Demand& demand) { return demand.messages == demands[0].messages; };
  if (kept > 0 && kept == chips * (chips - 1) && std::all_of(demands.begin(), demands.end(), like_first)) {
    return all_to_all(demands[0].messages);
  }
  return {.demands = std::move(demands)};
}

std::vector<Demand> Traffic::listed(const Network& network) const {
  if (!is_all_to_all()) return demands;
  std::vector<Demand> all;
  for (const ChipId src : network.live_chips()) {
    for (const ChipId dst : network.live_chips()) {
      if (src != dst) all.push_back({src, dst, between_all_pairs});
    }
  }
  return all;
}

Bottleneck find_bottleneck(const Network& network, const Loads& loads) {
  constexpr double kSame = 1 - 1e-9;
  const auto load_of = [&](ChannelId channel) {
    return loads[channel] > 0 ? loads[channel] / network.speed(channel) : 0;
  };
  Bottleneck bottleneck;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (loads[channel] > bottleneck.load * network.speed(channel)) bottleneck.load = load_of(channel);
  }
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (loads[channel] > kSame * bottleneck.load * network.speed(channel)) return {bottleneck.load, channel};
  }
  return bottleneck;
}

}  // namespace podsim::interconnect
