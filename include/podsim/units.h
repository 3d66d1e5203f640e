// Quantities and ids that the compiler keeps apart.
#pragma once

#include <compare>
#include <cstdint>

#pragma GCC visibility push(default)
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

}  // namespace podsim
#pragma GCC visibility pop
