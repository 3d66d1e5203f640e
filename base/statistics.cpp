#include "base/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace podsim {

Interval share_interval(std::int64_t count, std::int64_t of) {
  constexpr double kZ = 1.959963984540054;
  if (of == 0) return {0, 1};
  const auto n = static_cast<double>(of);
  const auto k = static_cast<double>(count);
  const double centre = (k + kZ * kZ / 2) / (n + kZ * kZ);
  const double half = kZ / (n + kZ * kZ) * std::sqrt(k * (n - k) / n + kZ * kZ / 4);
  return {count == 0 ? 0 : centre - half, count == of ? 1 : centre + half};
}

Summary summary_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const auto n = static_cast<double>(values.size());
  const auto quantile = [&](size_t percent) { return values[(percent * values.size() + 99) / 100 - 1]; };
  Summary summary{.p50 = quantile(50), .p99 = quantile(99), .max = values.back()};
  double above = 0;
  for (const double value : values) above += value - values[0];
  summary.mean = values[0] + above / n;
  if (values.size() == 1) return summary;
  double squares = 0;
  for (const double value : values) squares += (value - summary.mean) * (value - summary.mean);
  const double half = boost::math::quantile(boost::math::students_t(n - 1), 0.975) * std::sqrt(squares / (n - 1) / n);
  summary.interval = {summary.mean - half, summary.mean + half};
  return summary;
}

}  // namespace podsim
