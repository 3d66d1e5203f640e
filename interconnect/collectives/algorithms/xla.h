// The schedules that XLA is reported to run. They follow from a group's shape, and not from comparing costs.
//
// A box of the slice runs rings on all of its axes at once. A ring of a twisted slice's short axis goes twice round,
// through the twist, and an axis with a dead link carries only the smallest phase. Any other group is one two-way ring
// in the order of its members.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> gather_as_xla(const Network& network, const Groups& groups);
// What its all-reduce is made of. On one ring, each shard then goes half way round in either direction.
Result<SchedulePointer> gather_sums_as_xla(const Network& network, const Groups& groups);

}  // namespace podsim::interconnect
