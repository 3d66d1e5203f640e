// A step on a timeline.
#pragma once

#include "base/trace.h"
#include "sim/studies/step/scheduler.h"

namespace podsim::sim {

// What the whole step takes beyond the table is spent waiting for the hosts.
Trace trace_of(const Timetable& table, Seconds whole, Hertz clock);

}  // namespace podsim::sim
