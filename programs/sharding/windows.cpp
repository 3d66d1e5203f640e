#include "programs/sharding/windows.h"

#include <algorithm>
#include <numeric>

#include "programs/sharding/rules.h"

namespace podsim::sharding {
namespace {

// Of all pairs of a result and a tap, those that meet an element of the input.
double taps_on_input(const Reach& reach, std::int64_t inputs, std::int64_t results) {
  constexpr double kMostSteps = 1 << 22;
  constexpr double kFarthest = 0x1p60;
  const auto real = [](std::int64_t count) { return static_cast<double>(count); };
  if (real(reach.window) * real(reach.spread) > kMostSteps || real(inputs) * real(reach.spread) > kFarthest ||
      real(results) * real(reach.stride) > kFarthest)
    return real(results) * real(reach.window) / real(reach.spread);
  const std::int64_t last = (inputs - 1) * reach.spread;
  // An input that has its halos reaches as far as the windows do, and needs no padding.
  const bool is_widened = (results - 1) * reach.stride + (reach.window - 1) * reach.dilation <= last;
  const std::int64_t period = reach.spread / std::gcd(reach.spread, reach.stride);
  double taps = 0;
  for (std::int64_t tap = 0; tap < reach.window; ++tap) {
    const std::int64_t offset = tap * reach.dilation - (is_widened ? 0 : reach.before);
    const std::int64_t end = offset > last ? 0 : std::min(results, (last - offset) / reach.stride + 1);
    const std::int64_t start = offset >= 0 ? 0 : (reach.stride - 1 - offset) / reach.stride;
    for (std::int64_t first = start; first < std::min(end, start + period); ++first) {
      if ((first * reach.stride + offset) % reach.spread == 0) taps += real((end - first + period - 1) / period);
    }
  }
  return taps;
}

}  // namespace

std::int64_t entry(const Spelling& spelling, std::initializer_list<std::string_view> keys, size_t index,
                   std::int64_t otherwise) {
  constexpr std::int64_t kFarthest = std::int64_t{1} << 31;
  const std::vector<std::int64_t> all = spelling.numbers(keys);
  return index < all.size() ? std::clamp(all[index], otherwise > 0 ? 1 : -kFarthest, kFarthest) : otherwise;
}

Reach window_reach(const Spelling& spelling, size_t dim, std::int64_t window) {
  return {entry(spelling, {"stride", "window_strides"}, dim, 1), entry(spelling, {"pad", "padding"}, 2 * dim, 0),
          window, entry(spelling, {"rhs_dilate", "rhs_dilation", "window_dilations"}, dim, 1),
          entry(spelling, {"lhs_dilate", "lhs_dilation", "base_dilations"}, dim, 1)};
}

double convolution_products(const Op& op, const Program& program) {
  const std::array types{&program.type_of(op.operands[0]), &program.type_of(op.operands[1]),
                         &program.type_of(op.results[0])};
  const int rank = types[0]->rank();
  const std::array<std::string, 3> labels = convolution_labels(op, rank);
  const auto size = [&](int tensor, char label) { return types[tensor]->shape[labels[tensor].find(label)]; };
  double products = static_cast<double>(size(2, 'b') * size(2, 'f')) * static_cast<double>(size(1, 'i'));
  for (int spatial = 0; spatial < rank - 2; ++spatial) {
    const auto label = static_cast<char>('0' + spatial);
    products *= taps_on_input(window_reach(*op.spelling, spatial, size(1, label)), size(0, label), size(2, label));
  }
  return products;
}

}  // namespace podsim::sharding
