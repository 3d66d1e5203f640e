// Estimates, with their 95% intervals.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace podsim {

struct Interval {
  double low = 0;
  double high = 0;

  double middle() const { return (low + high) / 2; }
};

// Wilson's, which stays sound at 0 and at all.
Interval share_interval(std::int64_t count, std::int64_t of);

struct Summary {
  double mean = 0;
  std::optional<Interval> interval;  // of the mean, by Student's t; one value has none
  double p50 = 0;
  double p99 = 0;
  double max = 0;
};
// Of at least one value, in any order. A quantile is the least value with that share at or below it.
Summary summary_of(std::vector<double> values);

}  // namespace podsim
