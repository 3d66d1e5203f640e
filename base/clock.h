// Simulated time, and a chip's count of cycles.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "base/units.h"

namespace podsim {

// Picoseconds, inside the simulations' inner loops; they leave them as Seconds.
using Time = std::int64_t;
inline constexpr Time kEndOfTime = INT64_MAX;
// About 46 days, so that a sum of two times cannot overflow.
inline constexpr Time kLatestTime = 4'000'000'000'000'000'000;

inline Time time_of(Seconds seconds) {
  return std::llround(std::min(seconds.value * 1e12, static_cast<double>(kLatestTime)));
}
inline Seconds seconds_of(Time time) { return {static_cast<double>(time) * 1e-12}; }

// A cycle is no whole number of picoseconds, so totals are converted, never steps.
class Clock {
 public:
  explicit Clock(Hertz rate) : latest_{0, 0, 1e12 / rate.value} {}

  // From the first cycle that begins then. Changes come in order of time.
  void change_rate(Time time, Hertz rate) {
    const std::int64_t cycle = cycle_at(time);
    const Stretch next{cycle, start_of(cycle), 1e12 / rate.value};
    earlier_.push_back(latest_);
    latest_ = next;
  }
  bool is_steady() const { return earlier_.empty(); }

  // When the cycle begins.
  Time start_of(std::int64_t cycle) const { return stretch_with(&Stretch::cycle, cycle).start_of(cycle); }

  // The first cycle that begins at this time or later.
  std::int64_t cycle_at(Time time) const {
    time = std::min(time, kLatestTime);
    const Stretch& stretch = stretch_with(&Stretch::time, time);
    auto cycle = stretch.cycle + static_cast<std::int64_t>(static_cast<double>(time - stretch.time) / stretch.period);
    while (stretch.start_of(cycle) < time) ++cycle;
    return cycle;
  }

 private:
  struct Stretch {
    std::int64_t cycle;
    Time time;
    double period;

    Time start_of(std::int64_t later) const {
      return std::min(time + static_cast<Time>(std::min(static_cast<double>(later - cycle) * period,
                                                        static_cast<double>(kLatestTime))),
                      kLatestTime);
    }
  };

  const Stretch& stretch_with(std::int64_t Stretch::* key, std::int64_t value) const {
    if (value >= latest_.*key || earlier_.empty()) return latest_;
    return *std::find_if(earlier_.rbegin(), earlier_.rend() - 1, [&](const Stretch& one) { return one.*key <= value; });
  }

  Stretch latest_;
  std::vector<Stretch> earlier_;
};

}  // namespace podsim
