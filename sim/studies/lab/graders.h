// A grader for each lab. Programs get inputs that they cannot know, and every element of their results is compared.
#pragma once

#include "sim/studies/lab/lab.h"

namespace podsim::sim {

using LabChecks = std::vector<LabResult::Check>;

// Each gets a file that exists. What is wrong with its text is an error.
Result<LabChecks> grade_mxus(const std::string& file, const Context& context);
Result<LabChecks> grade_buffering(const std::string& file, const Context& context);
Result<LabChecks> grade_copy(const std::string& file, const Context& context);
Result<LabChecks> grade_ring(const std::string& file, const Context& context);
Result<LabChecks> grade_pages(const std::string& file, const Context& context);

}  // namespace podsim::sim
