// The ids in a collective's groups are replicas, partitions or devices, as StableHLO's specification sets out.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Gives the op this collective, with its groups of ids turned into groups of devices. Device r x partitions + p is
// partition p of replica r.
void set_collective(Op& op, Collective collective, int replicas, int devices);

// The same from the table in a StableHLO op's attributes.
Status read_groups(Op& op, int replicas, int device_count);

}  // namespace podsim::sharding
