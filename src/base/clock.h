// Simulated time, and a chip's count of cycles.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/units.h"

namespace podsim {

// Picoseconds, inside the simulations' inner loops; they leave them as Seconds.
using Time = std::int64_t;
inline constexpr Time kEndOfTime = INT64_MAX;
// About 46 days, so that a sum of two times cannot overflow.
inline constexpr Time kLatestTime = 4'000'000'000'000'000'000;

inline Time time_of(Seconds seconds) { return std::llround(std::min(seconds.value * 1e12, 1.0 * kLatestTime)); }
inline Seconds seconds_of(Time time) { return {static_cast<double>(time) * 1e-12}; }

// A cycle is no whole number of picoseconds, so totals are converted, never steps.
class Clock {
 public:
  explicit Clock(Hertz rate) : period_(1e12 / rate.value) {}

  // When the cycle begins.
  Time start_of(std::int64_t cycle) const {
    return static_cast<Time>(std::min(static_cast<double>(cycle) * period_, 1.0 * kLatestTime));
  }

  // The first cycle that begins at this time or later.
  std::int64_t cycle_at(Time time) const {
    time = std::min(time, kLatestTime);
    auto cycle = static_cast<std::int64_t>(static_cast<double>(time) / period_);
    while (start_of(cycle) < time) ++cycle;
    return cycle;
  }

 private:
  double period_;
};

}  // namespace podsim
