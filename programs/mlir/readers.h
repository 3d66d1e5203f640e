// The readers of programs.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// StableHLO and sdy, in pretty or generic form.
Result<Program> read_mlir(const std::shared_ptr<Source>& source);
// What XLA has after SPMD partitioning. Tuples are taken apart, and calls expanded.
Result<Program> read_hlo(const std::shared_ptr<Source>& source);

// A whole tensor has at most this many, so that no product of sizes overflows.
inline constexpr std::int64_t kMostElements = std::int64_t{1} << 48;
inline constexpr int kMostDimensions = 32;

}  // namespace podsim::sharding
