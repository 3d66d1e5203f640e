// The tori that a wiring from `rewire` has to beat.
#pragma once

#include "sim/studies/rewire/judge.h"

namespace podsim::sim {

// Those that keep the chips' ids: of the slice's own shape, and of any shape that its live cubes fill, if some are
// dead. Of the goal, only the chips count. Tori that the faults cut in parts are left out, and it is
// an error if none is left.
Result<std::vector<System>> tori_in_place(const FaultySlice& given, const interconnect::WiringGoal& goal);

// Those of other shapes, unless the traffic or the faults name chips and so tie the goal to one.
std::vector<System> tori_of_other_shapes(const FaultySlice& given, const interconnect::WiringGoal& goal);

}  // namespace podsim::sim
