// A sweep's runs, and its report.
#pragma once

#include "apps/report/document.h"
#include "sim/sweep/sweep.h"

namespace podsim::report {

// What a sweep keeps of one run's document.
sim::SweptRun swept_run_of(const Document& document, bool keeps_result);

Document describe_sweep(std::string_view command, sim::SweepResult result);

}  // namespace podsim::report
