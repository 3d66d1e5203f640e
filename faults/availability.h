// How much of a pod, and of a long job's time, is of use when parts fail.
#pragma once

#include <cstdint>

#include "base/statistics.h"

namespace podsim::faults {

// The mean share of so many cubes that lies in whole slices, if any healthy cubes can be joined.
double reconfigurable_goodput(int cubes, int cubes_of_slice, double cube_availability);
// The same if the pod is wired in blocks for good.
double fixed_goodput(int cubes, int cubes_of_slice, double cube_availability);

// Times are in seconds, and rates per second. Failures and repairs are exponential, and only running jobs have
// failures.
struct LongJob {
  double cube_rate = 0;  // of failures that take a cube out until it is repaired
  int spare_cubes = 0;
  int switches = 0;        // while any is down, the job is slower
  double switch_rate = 0;  // of each
  double detour_slowdown = 1;
  double repair = 0;
  double checkpoint = 0;
  double restart = 0;  // after any failure, even one during a restart

  double rate() const { return cube_rate + switches * switch_rate; }
};

// Shares of the wall time, which add up to 1.
struct TimeShares {
  double useful = 0;
  double detours = 0;
  double checkpoints = 0;
  double lost = 0;
  double restarts = 0;
  double repairs = 0;
};

// The running time between checkpoints that gives the highest goodput.
double best_interval(const LongJob& job);
TimeShares expected_shares(const LongJob& job, double interval);

struct History {
  TimeShares shares;
  Interval goodput;
  std::int64_t failures = 0;
};
History simulate_history(const LongJob& job, double interval, std::uint64_t seed);

}  // namespace podsim::faults
