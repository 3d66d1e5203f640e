// What a device needs from its neighbours when an op moves elements along a dimension that is split.
#pragma once

#include <span>

#include "sharding/rules.h"

namespace podsim::sharding {

// Each of these shards receives from the one that is so many further on.
struct Halo {
  int operand;
  int dim;
  std::int64_t distance;
  std::int64_t width;
  std::vector<int> receivers;
};

// For the operands' shardings, which agree with the result's.
std::vector<Halo> halos_of(const Op& op, const Program& program, std::span<const Sharding> shardings);

}  // namespace podsim::sharding
