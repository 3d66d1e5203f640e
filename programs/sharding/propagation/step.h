// One step of propagation on one op: what its tensors can learn from each other.
#pragma once

#include <absl/functional/function_ref.h>

#include <optional>
#include <span>

#include "programs/sharding/projection.h"

namespace podsim::sharding {

struct Strategy {
  bool is_basic = false;  // one list of axes for all tensors, instead of the most that each can take
  bool is_conservative =
      false;  // no sub-axes, and nothing along dimensions that are sliced, padded, joined or windowed
  std::optional<std::int64_t> trips;  // of loops whose length depends on data
};

// Bits, numbered as in a propagation barrier.
enum Direction : std::uint8_t { kNoWay = 0, kForward = 1, kBackward = 2, kBothWays = 3 };

struct Step {
  const Rule* rule;
  std::span<const Sharding* const> tensors;
  bool is_elementwise;
  Direction along_any;           // factor
  Direction along_pass_through;  // factors, which includes that
};

// A dimension's axes have grown, by what another tensor's dimension had.
struct Growth {
  int tensor;
  int dim;
  Axes axes;
  int from_tensor;
  int from_dim;
};

// grow() must change the sharding, because a value can be several of the tensors.
void take_step(const Step& step, const Strategy& strategy, absl::FunctionRef<void(const Growth&)> grow);

}  // namespace podsim::sharding
