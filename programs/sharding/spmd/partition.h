// Turns a propagated program into the one that each device runs.
#pragma once

#include "programs/sharding/rules.h"

namespace podsim::sharding {

// It has local shapes and explicit collectives, and its calls and manual computations are inlined. What depends on the
// device but sends nothing is one op, such as spmd.slice.
Program partition(const Program& propagated, Rules& rules, Warnings& warnings);

}  // namespace podsim::sharding
