// What the arguments of a training step are for, read off its graph.
#pragma once

#include "sharding/program.h"

namespace podsim::sharding {

// An argument is state if a result has its type, and so replaces it; the others are the step's input. State that
// reaches a product or a lookup is a parameter, and the rest is the optimiser's.
struct TrainingRoles {
  std::vector<bool> is_parameter;  // by argument
  std::vector<bool> is_donated;    // by result
  double argument_bytes = 0;
  double input_bytes = 0;     // none if there is no state, as it is then not known what stays on the chip
  double gradient_bytes = 0;  // in bf16; of a table that is scattered into, only those rows
};

TrainingRoles roles_in(const Program& simplified);

}  // namespace podsim::sharding
