// What comes before propagation. Afterwards @main is the only function, and nothing ties unrelated users together:
// each call has its own copy of the callee, and each use of a constant expression its own copy of that.
#pragma once

#include "sharding/program.h"

namespace podsim::sharding {

// Also hands constraints to their operands, and drops unused ops. Throws a Mistake.
Program expand(const Program& written);

}  // namespace podsim::sharding
