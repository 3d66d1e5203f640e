// A tensor's sharding, seen along the factors of a rule.
#pragma once

#include "programs/sharding/rules.h"

namespace podsim::sharding {

struct FactorShare {
  Axes axes;
  Axes overflow;  // what does not divide a major factor; that factor cannot grow
};
using Projection = absl::InlinedVector<FactorShare, 6>;  // in the order of the mapping

// Major factors are served first, and an axis that straddles two is cut into sub-axes.
Projection project(const Rule& rule, const Mapping& mapping, const Sharding& sharding);

// The axes of each dimension. A minor factor's count only if all before it are split in full.
absl::InlinedVector<Axes, 4> unproject(const Rule& rule, const Mapping& mapping, const Projection& projection);

// Its place in the mapping, or -1.
int place_of(const Mapping& mapping, int factor);

}  // namespace podsim::sharding
