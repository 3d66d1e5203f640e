// All-gathers that pass shards round rings. Where a ring has a gap, the transfers across it take the routes.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/algorithms/axis_parts.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> gather_on_ring(const Network& network, const Groups& groups);
Result<SchedulePointer> gather_on_two_way_ring(const Network& network, const Groups& groups);

// Each shard is cut into parts that take the axes in different orders, so that every axis is busy in every phase.
Result<SchedulePointer> gather_by_axis(const Network& network, const Groups& groups);

// Two-way rings of the members as they are ranked, for these parts of each shard.
SchedulePointer gather_parts(const Network& network, const Groups& groups, std::vector<AxisPart> parts);

}  // namespace podsim::interconnect
