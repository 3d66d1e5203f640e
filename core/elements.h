// The types of a buffer's elements.
#pragma once

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/status.h"

namespace podsim::core {

enum class Element : std::uint8_t { kF32, kS32, kBf16, kInt8 };

struct ElementType {
  std::string_view name;
  Element element;
  int bytes;
};
inline constexpr std::array kElementTypes{ElementType{"f32", Element::kF32, 4}, ElementType{"s32", Element::kS32, 4},
                                          ElementType{"bf16", Element::kBf16, 2},
                                          ElementType{"int8", Element::kInt8, 1}};
constexpr const ElementType& type_of(Element element) { return kElementTypes[static_cast<int>(element)]; }

// To nearest, ties to even.
inline std::uint16_t to_bf16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  if (std::isnan(value)) return static_cast<std::uint16_t>(bits >> 16 | 0x40);
  return static_cast<std::uint16_t>((bits + 0x7FFF + (bits >> 16 & 1)) >> 16);
}
inline float from_bf16(std::uint16_t bits) { return std::bit_cast<float>(std::uint32_t{bits} << 16); }

// Towards zero, saturating; NaN gives 0.
inline std::int32_t to_s32(double value) {
  return std::isnan(value) ? 0 : static_cast<std::int32_t>(std::fmin(std::fmax(value, INT32_MIN), INT32_MAX));
}

inline double decode(Element element, const void* bytes) {
  const auto as = [&]<typename T>(T value) {
    std::memcpy(&value, bytes, sizeof value);
    return value;
  };
  if (element == Element::kF32) return as(float{});
  if (element == Element::kS32) return as(std::int32_t{});
  return element == Element::kBf16 ? from_bf16(as(std::uint16_t{})) : static_cast<float>(as(std::int8_t{}));
}

// The fewest digits that tell it from its neighbours.
inline std::string element_text(Element element, double value) {
  return element == Element::kS32 ? fmt::format("{}", value) : fmt::format("{}", static_cast<float>(value));
}

// Reals are rounded, but an integer type takes only what it can hold.
inline Status check_fits(Element element, double value) {
  if (element != Element::kS32 && element != Element::kInt8) return ok();
  const double limit = element == Element::kS32 ? 0x1p31 : 0x1p7;
  if (value == std::floor(value) && value >= -limit && value < limit) return ok();
  return bad_input("{} does not fit {}; give whole numbers from {:.0f} to {:.0f}", value, type_of(element).name, -limit,
                   limit - 1);
}

inline void encode(Element element, double value, void* bytes) {
  const auto put = [&](auto bits) { std::memcpy(bytes, &bits, sizeof bits); };
  if (element == Element::kF32) put(static_cast<float>(value));
  if (element == Element::kS32) put(to_s32(value));
  if (element == Element::kBf16) put(to_bf16(static_cast<float>(value)));
  if (element == Element::kInt8) put(static_cast<std::int8_t>(to_s32(value)));
}

}  // namespace podsim::core
