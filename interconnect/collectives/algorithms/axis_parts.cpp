#include "interconnect/collectives/algorithms/axis_parts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/units.h"

namespace podsim::interconnect {
namespace {

// The sum over phases of the busiest axis's time.
double time_of(const std::vector<AxisCost>& axes, const std::vector<AxisPart>& parts) {
  std::vector<double> busy(axes.size() * axes.size());
  for (const AxisPart& part : parts) {
    double block = part.to - part.from;
    for (size_t phase = 0; phase < axes.size(); ++phase) {
      const AxisCost& axis = axes[part.digits[phase]];
      busy[phase * axes.size() + part.digits[phase]] += block * (axis.length - 1) / axis.directions;
      block *= axis.length;
    }
  }
  double time = 0;
  for (auto phase = busy.begin(); phase != busy.end(); phase += count_of(axes))
    time += *std::max_element(phase, phase + count_of(axes));
  return time;
}

// One part ends on each axis, and takes the others in rotation. A share `swapped[axis]` of it swaps the first two.
std::vector<AxisPart> parts_with(const std::vector<AxisCost>& axes, const std::vector<double>& swapped) {
  const auto weight = [](const AxisCost& axis) { return axis.directions * axis.length / (axis.length - 1.0); };
  double total = 0;
  for (const AxisCost& axis : axes) total += weight(axis);
  std::vector<AxisPart> parts;
  double from = 0;
  for (int last = 0; last < count_of(axes); ++last) {
    std::vector<int> digits(axes.size());
    std::iota(digits.begin(), digits.end(), 0);
    std::rotate(digits.begin(), digits.begin() + last + 1, digits.end());
    const double to = last + 1 == count_of(axes) ? 1 : from + weight(axes[last]) / total;
    const double middle = std::lerp(to, from, swapped[last]);
    if (middle > from) parts.push_back({from, middle, digits});
    if (to > middle) {
      std::swap(digits[0], digits[1]);
      parts.push_back({middle, to, digits});
    }
    from = to;
  }
  return parts;
}

}  // namespace

std::vector<AxisPart> axis_parts(const std::vector<AxisCost>& axes) {
  constexpr int kLevels = 9;
  constexpr double kWorthMoreParts = 0.99;
  const std::vector<AxisPart> rotations = parts_with(axes, std::vector<double>(axes.size()));
  std::vector<AxisPart> best = rotations;
  double best_time = kWorthMoreParts * time_of(axes, rotations);
  for (int choice = 0; axes.size() == 3 && choice < kLevels * kLevels * kLevels; ++choice) {
    const auto level = [](int index) { return index % kLevels / (kLevels - 1.0); };
    std::vector<AxisPart> parts =
        parts_with(axes, {level(choice), level(choice / kLevels), level(choice / kLevels / kLevels)});
    if (const double time = time_of(axes, parts); time < best_time) {
      best = std::move(parts);
      best_time = time;
    }
  }
  return best;
}

}  // namespace podsim::interconnect
