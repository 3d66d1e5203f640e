#include "base/shape.h"

#include <fmt/ranges.h>

#include "base/format.h"
#include "base/limits.h"
#include "base/text.h"

namespace podsim {

bool Shape::contains(const Coordinates& at) const {
  for (int axis = 0; axis < kAxes; ++axis) {
    if (at[axis] < 0 || at[axis] >= sides[axis]) return false;
  }
  return true;
}

bool Shape::is_multiple_of(const Shape& block) const {
  for (int axis = 0; axis < kAxes; ++axis) {
    if (sides[axis] % block.sides[axis] != 0) return false;
  }
  return true;
}

std::string Shape::name() const { return fmt::format("{}", fmt::join(sides.begin(), sides.begin() + rank, "x")); }

std::string Shape::position(ChipId chip) const {
  const Coordinates at = coordinates(chip);
  return fmt::format("{}", fmt::join(at.begin(), at.begin() + rank, ","));
}

Result<Shape> parse_shape(std::string_view text) {
  const std::string plain = replace_all(lower(text), "×", "x");
  const std::vector<std::string_view> sides = split(plain, 'x');
  if (sides.size() > kAxes) return bad_input("{} has {} sides; a shape has one to three", quote(text), sides.size());
  Shape shape{.rank = count_of(sides)};
  double chips = 1;
  for (int axis = 0; axis < shape.rank; ++axis) {
    if (sides[axis].empty() || sides[axis].find_first_not_of("0123456789") != std::string_view::npos) {
      return bad_input("{} is not a shape; give whole, positive sides, as in 4x4x8", quote(text));
    }
    const double side = to_number(sides[axis]).value_or(kMaxChips + 1);
    if (side == 0) return bad_input("{} has a side of 0; every side is at least 1", quote(text));
    chips *= side;
    if (chips > kMaxChips) {
      return bad_input("{} has more than {} chips, the most that podsim takes", quote(text), format_count(kMaxChips));
    }
    shape.sides[axis] = static_cast<int>(side);
  }
  return shape;
}

}  // namespace podsim
