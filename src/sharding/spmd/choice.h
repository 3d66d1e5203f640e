// Chooses how an op is split: one list of axes for each factor, so that its tensors agree.
#pragma once

#include <absl/functional/function_ref.h>

#include "sharding/projection.h"

namespace podsim::sharding {

// The shardings in which the op takes its operands and gives its results; partial sums are unreduced.
//
// Each candidate follows the op's tensors in some order. The one that sends least wins, but a product is never split
// less than its result is. is_at_hand(operand, sharding) says whether an earlier op has already paid for that.
std::vector<Sharding> choose_split(const Op& op, const Rule& rule, const Program& program,
                                   absl::FunctionRef<bool(int, const Sharding&)> is_at_hand);

}  // namespace podsim::sharding
