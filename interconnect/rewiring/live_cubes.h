// A goal without its dead cubes. The switches can lead past those, so the rest are a smaller slice.
#pragma once

#include <vector>

#include "interconnect/rewiring/goal.h"

namespace podsim::interconnect {

// Those with any live chip.
std::vector<int> live_cubes_of(const WiringGoal& goal);

// The live cubes keep their order.
WiringGoal without_dead_cubes(const WiringGoal& goal);

// From a wiring of as many cubes as are alive, to one of the goal's slice. Dead cubes are led back into themselves.
SwitchSettings laid_on_live_cubes(const WiringGoal& goal, const SwitchSettings& small);

// The other way: each switch leads past the dead cubes.
SwitchSettings past_dead_cubes(const WiringGoal& goal, const SwitchSettings& whole);

}  // namespace podsim::interconnect
