// Turns what the cores recorded into the figures that explain a run.
#pragma once

#include "sim/studies/run/run.h"
#include "sim/studies/run/run_job.h"

namespace podsim::sim {

void summarise(const Machine& machine, const RunJob& job, PodRecord& record, RunResult& result);

// Every line of the source, with what ran there on all cores.
std::vector<RunResult::Line> listing_of(const core::Program& program, const std::vector<core::Charge>& charges);

// Of all chips, without padding.
double product_flops_of(const pallas::Kernel& kernel, const PodRecord& record);

}  // namespace podsim::sim
