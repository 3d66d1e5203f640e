// Where the time of a step went.
#pragma once

#include "sim/studies/step/scheduler.h"
#include "sim/studies/step/step.h"

namespace podsim::sim {

struct StepTotals {
  Seconds hbm_busy;
  double flops = 0;
};
// Fills in the time, its parts and the dearest ops.
StepTotals summarise(const Timetable& table, const sharding::Program& program, StepResult& result);

// What the whole step takes beyond the table is spent waiting for the hosts.
Trace trace_of(const Timetable& table, Seconds whole, Hertz clock);

}  // namespace podsim::sim
