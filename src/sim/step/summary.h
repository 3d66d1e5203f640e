// Where the time of a step went.
#pragma once

#include "sim/step/scheduler.h"
#include "sim/step_result.h"

namespace podsim::sim {

// Fills in the time, its parts and the dearest ops. Returns for how long HBM is busy.
Seconds summarise(const Timetable& table, const sharding::Program& program, StepResult& result);

Trace trace_of(const Timetable& table, Hertz clock);

}  // namespace podsim::sim
