// The search for settings of the switches, by simulated annealing.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "interconnect/rewiring/goal.h"

namespace podsim::interconnect {

struct WiringSearch {
  std::vector<SwitchSettings> known;  // wirings of the goal's shape to start from, such as tori
  double effort = 1;
  std::uint64_t seed = 1;
  // Gets the share of the work that is done, and returns whether to go on. Only the caller's thread calls it.
  std::function<bool(double share)> report = [](double /*share*/) { return true; };
};

struct FoundWirings {
  std::vector<SwitchSettings> finalists;  // the most promising first; some may not even be connected
  std::int64_t tried = 0;
  bool was_cut_short = false;
};

// The result depends on neither the threads nor the clock, unless it was cut short.
FoundWirings search_wirings(const WiringGoal& goal, const WiringSearch& search);

}  // namespace podsim::interconnect
