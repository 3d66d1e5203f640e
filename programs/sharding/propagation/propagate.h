// Shardy's hierarchy: user priorities, then five rounds of op priorities, each a worklist of steps to a fixed point.
#pragma once

#include "programs/sharding/propagation/step.h"

namespace podsim::sharding {

// Why a dimension of a value grew.
struct Cause {
  int value;
  int dim;
  Axes axes;
  int from_value;
  int from_dim;
  const Spelling* through;  // null for a result of @main
};

struct Derivation {
  std::vector<Cause> causes;  // in order
  std::vector<int> holders;   // for each value, the one that stands for it there; those of a loop or group share one
};

// Gives every value of an expanded program its final, closed sharding.
Result<Derivation> propagate(Program& program, Rules& rules, const Strategy& strategy);

}  // namespace podsim::sharding
