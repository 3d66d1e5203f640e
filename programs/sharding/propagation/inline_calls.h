// What XLA does to a program before Shardy sees it.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Afterwards @main is the only function. Calls and tuples are gone, a loop's body reads what the loop never changes
// from outside, and a broadcast that only adds dimensions of size 1 is a reshape.
Result<Program> inline_calls(const Program& written);

}  // namespace podsim::sharding
