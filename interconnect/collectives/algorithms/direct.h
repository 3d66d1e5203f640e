// One step, in which everything goes straight to where it is needed.
#pragma once

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

SchedulePointer exchange_directly(const Network& network, const Collective& collective);
Result<SchedulePointer> gather_directly(const Network& network, const Groups& groups);
Result<SchedulePointer> broadcast_directly(const Network& network, const Groups& groups, int pieces);

}  // namespace podsim::interconnect
