// Schedules as files: step,src,dst,chunk,action, and optionally from,to.
#pragma once

#include <iosfwd>
#include <string>

#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/collectives/checker.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

// Refuses a schedule that the checker finds a flaw in.
Result<SchedulePointer> read_schedule(const Network& network, const Collective& collective, const std::string& path,
                                      Warnings& warnings, const Files& files = {});
// The same for transfers in memory, whose `line` is their number.
Result<SchedulePointer> schedule_of(const Network& network, const Collective& collective,
                                    std::vector<ListedTransfer> transfers);

void write_schedule(const Schedule& schedule, std::ostream& out);

}  // namespace podsim::interconnect
