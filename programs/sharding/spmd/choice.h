// Chooses how an op is split: one list of axes for each factor, so that its tensors agree.
#pragma once

#include <absl/functional/function_ref.h>

#include "programs/sharding/projection.h"

namespace podsim::sharding {

struct OpSplit {
  // In which the op takes its operands and gives its results; partial sums are unreduced.
  std::vector<Sharding> shardings;
  // For each tensor, if there are any: those through which an operand comes, or a result goes.
  std::vector<std::vector<Sharding>> stops;
  std::string_view advice;  // if XLA gathers operands that it would not have to
};

// Most ops follow the tensor that XLA's partitioner follows. For gathers, scatters, reshapes, updates and windows over
// an image, XLA tries many ways, and the one that sends least stands for them.
//
// is_at_hand(operand, sharding) says whether an earlier op has already paid for that. `manual` axes are not used.
OpSplit choose_split(const Op& op, const Rule& rule, const Program& program, const Axes& manual,
                     absl::FunctionRef<bool(int, const Sharding&)> is_at_hand);

}  // namespace podsim::sharding
