// Faults inside chips, placed in the programs that run there.
#pragma once

#include "sim/studies/run/run_job.h"

namespace podsim::sim {

// By chip, in order of time; empty if there are none.
Result<std::vector<std::vector<core::Upset>>> upsets_of(const RunJob& job);

// A flipped bit can make a program endless, so ten times its healthy length counts as a hang; or, if other faults slow
// it, a thousand times.
Cycles hang_limit(const Machine& machine, Seconds healthy, bool is_slowed);

// Adds which signals they met.
void tell_of_upsets(const Machine& machine, const RunJob& job, PodRecord& record);

}  // namespace podsim::sim
