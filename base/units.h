// Counting with the quantities and ids of podsim/units.h.
#pragma once

#include <cstdint>

#include "podsim/units.h"

namespace podsim {

// `for (ChipId chip : Ids<ChipId>(n))` counts from 0 to n - 1.
template <typename Id>
class Ids {
 public:
  struct Iterator {
    std::int32_t index;
    constexpr Id operator*() const { return Id{index}; }
    constexpr void operator++() { ++index; }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };

  constexpr explicit Ids(std::int32_t count) : count_(count) {}
  constexpr Iterator begin() const { return {0}; }
  constexpr Iterator end() const { return {count_}; }

 private:
  std::int32_t count_;
};

constexpr std::int64_t ceil_div(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }
constexpr std::int64_t round_up(std::int64_t a, std::int64_t b) { return ceil_div(a, b) * b; }

// A container's size as an int: the limits on input keep all that is counted this way below 2^31.
template <typename Container>
constexpr int count_of(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace podsim
