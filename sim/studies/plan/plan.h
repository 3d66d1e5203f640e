// `plan`: the fastest slice and mesh for a training step.
#pragma once

#include "sim/studies/step/step.h"

namespace podsim::sim {

struct PlanSpec {
  static constexpr About kAbout{"plan", 11, "Find the fastest slice and mesh for a model",
                                "plan maxtext-22b --chips 128"};

  StepSpec step;  // without a slice or a mesh
  std::optional<int> chips;
};

struct PlanResult {
  Context context;
  StepSpec spec;
  int chips = 0;
  std::vector<StepResult> plans;    // that fit, the fastest first
  std::vector<StepResult> dropped;  // the smallest first
};

Options options_of(PlanSpec& spec);
Uses uses_of(const PlanSpec& spec);
Result<PlanResult> run_study(const PlanSpec& spec, Context& context);

}  // namespace podsim::sim
