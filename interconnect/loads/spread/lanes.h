// Eight sources at once, each in a lane of a vector.
#pragma once

#include <array>
#include <cstdint>

namespace podsim::interconnect {

// The same for every vector width, which therefore does not change a bit of the result.
inline constexpr int kLanes = 8;

using LaneMask = std::uint8_t;
inline constexpr LaneMask kAllLanes = (1U << kLanes) - 1;

struct alignas(64) LaneValues {
  std::array<double, kLanes> lanes;
};

// 1 in the lanes of a mask and 0 in the others.
inline constexpr std::array<LaneValues, kAllLanes + 1> kLaneFactors = [] {
  std::array<LaneValues, kAllLanes + 1> factors{};
  for (unsigned mask = 0; mask <= kAllLanes; ++mask) {
    for (int lane = 0; lane < kLanes; ++lane) factors[mask].lanes[lane] = mask >> lane & 1;
  }
  return factors;
}();

}  // namespace podsim::interconnect
