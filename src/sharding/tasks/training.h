// What the arguments of a training step are for, read off its graph.
#pragma once

#include "sharding/program.h"

namespace podsim::sharding {

// An argument is state if a result has its type, and so replaces it; the others are the step's input. State that
// reaches a product or a lookup is a parameter, and the rest is the optimiser's.
struct TrainingRoles {
  std::vector<bool> is_donated;  // by result
  double parameters = 0;         // of the whole program, if that is known
  double argument_bytes = 0;
  double input_bytes = 0;  // none without parameters, as it is then not known what stays on the chip
  // In bf16, and shared among the chips that hold the same weights. Of a table that is scattered into, only those rows.
  double gradient_bytes = 0;
};

// `global` is the program before it was partitioned, or null.
TrainingRoles roles_in(const Program& simplified, const Program* global);

}  // namespace podsim::sharding
