// Collectives that are pipelined along spanning trees, which are packed by the rates of the links. In all-reduce each
// tree sums a part of the buffer on the way to its root and returns it, so a chip with few links can be mostly a leaf.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> on_packed_trees(const Network& network, const Collective& collective, int pieces);
Result<SchedulePointer> broadcast_on_packed_trees(const Network& network, const Groups& groups, int pieces);

// A bus bandwidth that such trees cannot beat, in links of full speed.
double most_bandwidth_of_trees(const Network& network, const Collective& collective);

}  // namespace podsim::interconnect
