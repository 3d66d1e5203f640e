// Where the time of a step went.
#pragma once

#include "sim/results/step_result.h"
#include "sim/step/scheduler.h"

namespace podsim::sim {

struct StepTotals {
  Seconds hbm_busy;
  double flops = 0;
};
// Fills in the time, its parts and the dearest ops.
StepTotals summarise(const Timetable& table, const sharding::Program& program, StepResult& result);

Trace trace_of(const Timetable& table, Hertz clock);

}  // namespace podsim::sim
