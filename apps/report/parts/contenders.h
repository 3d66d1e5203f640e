// Slices side by side, as `compare` and `rewire` show them.
#pragma once

#include "apps/report/document.h"
#include "sim/studies/compare/compare.h"

namespace podsim::report {

using Contender = sim::CompareResult::Contender;

Field contender_column(const sim::Context& context, const Contender& slice, const Contender& baseline,
                       bool shows_buildable);

// Sentences that give the reasons for the differences.
std::string why_uniform_traffic(const sim::SliceMeasures& slice, const sim::SliceMeasures& baseline);
std::string why_all_reduce(const std::vector<Contender>& slices);

}  // namespace podsim::report
