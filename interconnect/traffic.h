// What is to be sent, and what that puts on the links. Amounts are in messages, whatever their size.
#pragma once

#include <optional>
#include <vector>

#include "base/units.h"
#include "topology/network.h"

namespace podsim::interconnect {

using topology::Arc;
using topology::ChannelId;
using topology::Network;

struct Demand {
  ChipId src;
  ChipId dst;
  double messages = 1;
};

// Either the same amount between every ordered pair of live chips, which is never listed, or a list.
struct Traffic {
  double between_all_pairs = 0;
  std::vector<Demand> demands;  // sorted, each pair once, none empty or to itself

  static Traffic all_to_all(double messages = 1) { return {messages}; }
  // Sums repeated pairs, and recognises all-to-all.
  static Traffic of(const Network& network, std::vector<Demand> demands);

  bool is_all_to_all() const { return between_all_pairs > 0; }
  std::vector<Demand> listed(const Network& network) const;
};

// Messages on each channel.
using Loads = std::vector<double>;

// Traffic on its routes.
struct Flow {
  Loads loads;
  int longest_route = 0;
  std::vector<int> hops;              // of each listed demand; the fewest, where routes split
  std::optional<double> lower_bound;  // a load that no routing can beat, where one was proven
};

// A slow link's load counts in proportion to its slowness.
struct Bottleneck {
  double load = 0;
  ChannelId channel = topology::kNoChannel;  // the first of those with that load
};
Bottleneck find_bottleneck(const Network& network, const Loads& loads);

}  // namespace podsim::interconnect
