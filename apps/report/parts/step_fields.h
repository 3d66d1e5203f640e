// What `step` and `plan` both say of a step.
#pragma once

#include "apps/report/document.h"
#include "sim/studies/step/step.h"

namespace podsim::report {

Fields step_inputs(const sim::StepResult& step);

// Where its time went.
struct TimePart {
  std::string words;
  Seconds time;
};

std::vector<TimePart> parts_of(const sim::StepResult& step);
Fields part_fields(const sim::StepResult& step);

}  // namespace podsim::report
