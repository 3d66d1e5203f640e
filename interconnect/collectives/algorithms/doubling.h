// All-gathers in which what a chip holds doubles with each step, so that they take only a logarithm of steps. The far
// partners come first, while there is little to send. On several axes, a part of the data starts on each.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

// Partners differ in one bit of their place. On a side that is no power of two, they are that far ahead (Bruck).
Result<SchedulePointer> by_recursive_doubling(const Network& network, const Collective& collective, int pieces);
// Partners are 1, 1, 3, 5, 11, ... places away, in turn on either side, and half of the data goes the mirrored way (De
// Sensi et al., 2024). An odd side is taken as in recursive doubling.
Result<SchedulePointer> by_swing(const Network& network, const Collective& collective, int pieces);

}  // namespace podsim::interconnect
