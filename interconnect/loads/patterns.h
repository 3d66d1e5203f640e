// The classic synthetic traffic patterns.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/status.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

struct PatternOptions {
  std::uint64_t seed = 1;
  ChipId hotspot{};
  double skew = 1;
};

struct Pattern {
  std::string_view name;
  std::string_view meaning;
  // Leaves out the messages to and from dead chips.
  Result<Traffic> (*make)(const Network&, const PatternOptions&);
  bool is_random = false;
};

// In proportion to their ranks to the power of minus `skew`, with a mean of 1.
std::vector<double> zipf_shares(int count, double skew);
Result<double> parse_skew(std::string_view text);

std::span<const Pattern> patterns();
Result<const Pattern*> find_pattern(std::string_view name);

}  // namespace podsim::interconnect
