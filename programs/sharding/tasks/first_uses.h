// Tells data from weights by following each argument forward to the first op that shows which it is.
//
// In relu(x @ w1) @ w2 - y, the first product takes two arguments, and x is on the side of the data. Its result is an
// activation. What multiplies an activation, as w2 does, is a weight. What meets one element for element, as y does, is
// data again.
#pragma once

#include <cstdint>
#include <vector>

#include "programs/sharding/program.h"

namespace podsim::sharding {

enum class FirstUse : std::uint8_t { kNone, kWeight, kData, kCache };

// By argument. `is_replaced` says for each whether a result has its type.
std::vector<FirstUse> first_uses(const Program& simplified, const std::vector<bool>& is_replaced);

}  // namespace podsim::sharding
