// How a run ended: its halts, waiters and races, each at its place in the source.
#pragma once

#include "sim/studies/run/run.h"
#include "sim/studies/run/run_job.h"

namespace podsim::sim {

// Also sets the outcome.
void add_ending(const RunJob& job, const PodRecord& record, RunResult& result);

}  // namespace podsim::sim
