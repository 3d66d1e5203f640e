// The values of swept keys, and their combinations.
#pragma once

#include <string>
#include <vector>
#include "base/status.h"

namespace podsim::sim {

struct SweptKey {
  std::string key;
  std::vector<std::string> values;
};

// "topology=4x4x8,4x4x8_twisted", "m=256..1024" (doubling) or "load=0.1..1:0.1". Values that hold commas themselves are
// parted by semicolons instead: "mesh=data=8,model=2;data=4,model=4".
Result<SweptKey> parse_swept_key(std::string_view text);

// Adds an item, or all values of a range.
Status add_values(const std::string& item, std::vector<std::string>& values);

inline constexpr std::int64_t kMostSweptRuns = 100'000;

// Each way to choose one of so many values for every key. The first key changes slowest.
std::vector<std::vector<int>> combinations(const std::vector<int>& counts);

}  // namespace podsim::sim
