// A load that no setting of the switches can beat, under any routing.
#pragma once

#include "interconnect/rewiring/goal.h"

namespace podsim::interconnect {

// The best of three arguments: a chip's traffic must fit on its links, a cube's on those that leave it, and all hops on
// all links. For the last, no wiring has shorter paths than one in which every optical link leads to a fresh cube.
double load_bound_of_any_wiring(const WiringGoal& goal);

}  // namespace podsim::interconnect
