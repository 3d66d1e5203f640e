// What the later passes take for granted about ops, so that they need not fail themselves.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Refuses the first product, loop, collective or placement whose parts do not fit together.
Status check_ops(const Program& program);

}  // namespace podsim::sharding
