// The Pallas kernels of a program, in the reports of `step` and `shard`.
#pragma once

#include "apps/report/document.h"
#include "sim/studies/run/kernel_times.h"

namespace podsim::report {

// Without a slice, a kernel that communicates has no time.
void add_kernels(const std::vector<sim::KernelTime>& kernels, bool has_slice, Document& document);

}  // namespace podsim::report
