// The all-gather of Zhao et al., "Efficient Direct-Connect Topologies for Collective Communications". In step t a chip
// takes each shard whose owner is t hops away from the neighbours that already hold it, split so that its links finish
// together. It needs no rings, and takes as many steps as the diameter.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> gather_breadth_first(const Network& network, const Groups& groups);

}  // namespace podsim::interconnect
