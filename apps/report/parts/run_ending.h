// What a program said, and how it ended.
#pragma once

#include "apps/report/document.h"
#include "sim/studies/run/run.h"

namespace podsim::report {

Fields printed_fields(const sim::RunResult& result);
Fields ending_fields(const sim::RunResult& result);
Fields dump_fields(const sim::RunResult& result);

}  // namespace podsim::report
