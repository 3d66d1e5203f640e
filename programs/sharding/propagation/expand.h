// What comes before propagation. Afterwards nothing ties unrelated users together, since each use of a
// constant expression has its own copy of that.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Of a program without calls. It also hands constraints to their operands, and drops unused ops.
Result<Program> expand(const Program& written);

}  // namespace podsim::sharding
