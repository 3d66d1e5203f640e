// Holds wirings against the goal of `rewire`, by real routing instead of the search's estimate.
#pragma once

#include <cmath>

#include "interconnect/rewiring/goal.h"
#include "sim/system.h"

namespace podsim::sim {

// The system, with the best routing, has the goal's faults, but not the worst switch.
struct Verdict {
  System system;
  double load = 0;
  double load_lower_bound = 0;
  std::optional<topology::OpticalSwitch> worst_switch;
};

// It is an error if a fault cuts the wiring in parts. Once the load is known to be above `to_beat`, the rest is spared.
Result<Verdict> judge(const System& system, const interconnect::WiringGoal& goal, double to_beat = HUGE_VAL);

Result<Network> without_switch(const System& system, const topology::OpticalSwitch& dead);

// A slice with all its links, and faults that may well cut it in parts.
struct FaultySlice {
  System whole;
  std::vector<faults::Fault> faults;

  // With another wiring, and the faults at the same chips and + ports.
  Result<System> wired_as(topology::Slice slice) const;
};

}  // namespace podsim::sim
