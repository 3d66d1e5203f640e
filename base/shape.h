// The sides of a block of chips, and positions in it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/status.h"
#include "base/units.h"

namespace podsim {

inline constexpr int kAxes = 3;
inline constexpr std::string_view kAxisNames = "xyz";

using Coordinates = std::array<int, kAxes>;

struct Shape {
  Coordinates sides{1, 1, 1};
  int rank = kAxes;  // how many sides were written; the others are 1

  int chips() const { return sides[0] * sides[1] * sides[2]; }
  bool contains(const Coordinates& at) const;
  bool is_multiple_of(const Shape& block) const;

  ChipId chip_at(const Coordinates& at) const { return ChipId{at[0] + sides[0] * (at[1] + sides[1] * at[2])}; }
  Coordinates coordinates(ChipId chip) const {
    return {chip % sides[0], chip / sides[0] % sides[1], chip / (sides[0] * sides[1])};
  }

  std::string name() const;                 // "4x4x8"
  std::string position(ChipId chip) const;  // "1,2,3"

  friend bool operator==(const Shape&, const Shape&) = default;
};

// "4x4x8", "4X4X8", "4×4×8", "16x16" or "8", of at most kMaxChips chips.
Result<Shape> parse_shape(std::string_view text);

}  // namespace podsim
