// Whether routes can deadlock. They cannot if packets never wait for each other's buffers in a circle, that is, if the
// graph of which virtual channel follows which on some route has no cycle (Dally and Seitz, 1987).
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "interconnect/routing/lane_order.h"

namespace podsim::interconnect {

struct DeadlockCheck {
  // This many are proven enough, with this rule for choosing one at each hop. A cleverer rule might need fewer.
  int virtual_channels = 1;
  std::string_view rule;
  // If more than one is needed: a circle of channels that wait for each other when there is only one.
  std::vector<ChannelId> cycle;
  // Applies the rule: gives each hop of a route its virtual channel, from 0.
  std::function<void(std::span<const ChannelId> path, std::span<int> chosen)> choose;

  // The way's own, or else those of the rule.
  void virtual_channels_of(const Way& way, std::vector<int>& chosen) const {
    chosen.assign(way.virtual_channels.begin(), way.virtual_channels.end());
    if (!chosen.empty()) return;
    chosen.resize(way.channels.size());
    choose(way.channels, chosen);
  }
};

DeadlockCheck check_deadlock(const Routes& routes);

// For ways that name their virtual channels.
struct SortedLanes {
  std::vector<Lane> cycle;  // of lanes that wait for each other, if there is one
  std::vector<Lane> order;  // otherwise: the lanes that are used, so that every way rises
};
SortedLanes sort_lanes(const Network& network, absl::FunctionRef<void(WayVisitor)> for_each_way);

}  // namespace podsim::interconnect
