// The schedules that XLA is reported to run. They follow from a group's shape, and not from comparing costs.
//
// A box of the slice runs rings on all of its axes at once. A ring of a twisted slice's short axis goes twice round,
// through the twist, and a lone axis with dead links carries only the smallest phase. Any other group is one two-way
// ring in the order of its members.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

Result<SchedulePointer> gather_as_xla(const Network& network, const Groups& groups);
// XLA's rings run independently, but a schedule's steps are shared. So on a box with unequal sides, that one keeps all
// links busy in more steps than XLA takes, and this one takes as many and leaves links idle. On one ring, this is for
// all-reduce, in which each shard goes half way round in either direction. Null where there is no such schedule.
SchedulePointer gather_as_xla_in_few_steps(const Network& network, const Collective& collective);

}  // namespace podsim::interconnect
