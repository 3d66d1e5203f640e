// The cases of configs/measurements/, where the format is described.
#pragma once

#include <string>
#include <vector>
#include "base/status.h"

namespace podsim::sim {

struct Measurement {
  enum class Kind : std::uint8_t { kCycles, kSeconds, kBusBandwidth, kGain, kShareOfHealthy };

  std::string family;
  std::string source;
  std::string name;
  std::string command;
  std::string role = "check";
  Kind kind = Kind::kCycles;
  double value = 0;
  double highest = 0;          // of a range, which starts at the value
  std::string baseline_slice;  // of a gain
};

Result<std::vector<Measurement>> read_measurements(std::string_view machine);

}  // namespace podsim::sim
