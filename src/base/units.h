// Quantities and ids that the compiler keeps apart.
#pragma once

#include <compare>
#include <cstdint>

namespace podsim {

template <typename Tag, typename Number>
struct Quantity {
  Number value{};

  friend constexpr auto operator<=>(Quantity, Quantity) = default;
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
  friend constexpr Quantity operator*(Quantity a, Number factor) { return {a.value * factor}; }
  friend constexpr double operator/(Quantity a, Quantity b) {
    return static_cast<double>(a.value) / static_cast<double>(b.value);
  }
};

using Bytes = Quantity<struct BytesTag, std::int64_t>;
using Rate = Quantity<struct RateTag, double>;  // bytes a second, one way
using Seconds = Quantity<struct SecondsTag, double>;
using Cycles = Quantity<struct CyclesTag, std::int64_t>;
using Hertz = Quantity<struct HertzTag, double>;

constexpr Seconds operator/(Bytes bytes, Rate rate) { return {static_cast<double>(bytes.value) / rate.value}; }
constexpr Rate operator/(Bytes bytes, Seconds time) { return {static_cast<double>(bytes.value) / time.value}; }
constexpr Seconds operator/(Cycles cycles, Hertz clock) { return {static_cast<double>(cycles.value) / clock.value}; }

// An id indexes an array like an int, but no int or other id turns into one unasked.
enum ChipId : std::int32_t {};
constexpr int format_as(ChipId chip) { return chip; }
enum CoreId : std::int32_t {};  // within its chip
constexpr int format_as(CoreId core) { return core; }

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

// A container's size as an int: the limits on input keep all that is counted this way below 2^31.
template <typename Container>
constexpr int count_of(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace podsim
