// What XLA's passes do to a partitioned program before it is fused.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Inlines calls; turns an all-reduce that is only sliced into a reduce-scatter; and adds partial sums up before they
// cross the network, instead of after.
void simplify(Program& partitioned);

}  // namespace podsim::sharding
