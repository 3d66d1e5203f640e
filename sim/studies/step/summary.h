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

// Of a collective, or of a transfer over PCIe.
std::string_view exchange_name(const sharding::Task& task);

}  // namespace podsim::sim
