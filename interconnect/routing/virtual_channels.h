// Whether routes can deadlock. They cannot if packets never wait for each other's buffers in a circle, that is, if the
// graph of which virtual channel follows which on some route has no cycle (Dally and Seitz, 1987).
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

struct DeadlockCheck {
  // This many are proven enough, with this rule for choosing one at each hop. A cleverer rule might need fewer.
  int virtual_channels = 1;
  std::string_view rule;
  // If more than one is needed: a shortest circle of channels that wait for each other when there is only one.
  std::vector<ChannelId> cycle;
  // Applies the rule: gives each hop of a route its virtual channel, from 0.
  std::function<void(std::span<const ChannelId> path, std::span<int> chosen)> choose;
};

DeadlockCheck check_deadlock(const Routes& routes);

}  // namespace podsim::interconnect
