// Splits a product as XLA's partitioner does. It looks for dimensions on which two of the three tensors have as many
// shards, gives those devices to these dimensions, and plans the rest within each group of devices. Where nothing
// matches, the operands are resharded to suit the result.
#pragma once

#include <array>
#include <vector>

#include "programs/sharding/rules.h"

namespace podsim::sharding {

using Split = absl::InlinedVector<Axes, 6>;  // by factor

struct ProductPlan {
  Split split;
  std::array<std::vector<Split>, 3> stops;  // through which the operands come, and the result goes, in that order
};

// `given` are the splits of the two operands and the result, in atoms; `atoms` are those that may be used.
ProductPlan plan_product(const Rule& rule, const std::array<Split, 3>& given, const std::array<double, 3>& bytes,
                         const Axes& atoms);

}  // namespace podsim::sharding
