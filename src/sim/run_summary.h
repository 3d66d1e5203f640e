// Turns what the cores recorded into the figures that explain a run.
#pragma once

#include "core/chip.h"
#include "sim/run_result.h"

namespace podsim::sim {

void summarise(const Machine& machine, const core::Program& program, const core::RunRecord& record, RunResult& result);

// Every line of the source, with what ran there on all cores.
std::vector<RunResult::Line> listing_of(const core::Program& program, const core::RunRecord& record);

}  // namespace podsim::sim
