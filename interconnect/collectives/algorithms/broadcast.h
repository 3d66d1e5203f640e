// Broadcasts that stream the buffer down trees, a piece a step. Each tree carries an equal fraction of every piece.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> broadcast_on_ring(const Network& network, const Groups& groups, int pieces);
Result<SchedulePointer> broadcast_on_two_way_ring(const Network& network, const Groups& groups, int pieces);
Result<SchedulePointer> broadcast_on_trees(const Network& network, const Groups& groups, int pieces);

}  // namespace podsim::interconnect
