// What a program said, and how it ended.
#pragma once

#include "report/document.h"
#include "sim/results/run_result.h"

namespace podsim::report {

Fields printed_fields(const sim::RunResult& result);
Fields ending_fields(const sim::RunResult& result);
Fields dump_fields(const sim::RunResult& result);

}  // namespace podsim::report
