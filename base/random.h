// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "base/units.h"

namespace podsim {

// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // From 0 to count - 1.
  int below(int count) { return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32); }

  // In [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename Container>
  auto pick(const Container& items) {
    return items[below(count_of(items))];
  }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (int i = count_of(items) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace podsim
