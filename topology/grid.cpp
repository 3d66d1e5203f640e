#include "topology/grid.h"

#include <algorithm>

#include <numbers>
#include "base/text.h"

namespace podsim::topology {

std::string port_name(Port port) { return {is_backwards(port) ? '-' : '+', kAxisNames[axis_of(port)]}; }

Result<Port> parse_port(std::string_view text) {
  std::string name = replace_all(lower(trim(text)), "−", "-");
  // A spreadsheet takes +x for a formula, so people write x+ or '+x there.
  if (name.starts_with('\'') || name.starts_with('=')) name.erase(0, 1);
  if (name.ends_with('+') || name.ends_with('-')) std::reverse(name.begin(), name.end());
  for (const Port port : Ids<Port>(kPorts)) {
    if (name == port_name(port)) return port;
  }
  return bad_input("{} is not a port; choose +x, -x, +y, -y, +z or -z", quote(text));
}

Grid Grid::torus(const Shape& shape) { return {shape, {shape.sides[0] > 2, shape.sides[1] > 2, shape.sides[2] > 2}}; }

std::optional<Grid> Grid::twisted(const Shape& shape) {
  const auto [shortest, longest] = std::minmax_element(shape.sides.begin(), shape.sides.begin() + shape.rank);
  if (*longest != 2 * *shortest) return std::nullopt;
  Grid grid{.shape = shape, .twist = *shortest};
  for (int axis = 0; axis < shape.rank; ++axis) {
    if (shape.sides[axis] != *shortest && shape.sides[axis] != *longest) return std::nullopt;
    grid.wraps[axis] = true;
  }
  return grid;
}

bool Grid::is_lattice() const {
  for (int axis = 0; axis < kAxes; ++axis) {
    if (has_links(axis) && !wraps[axis]) return false;
  }
  return !is_mesh();
}

ChipId Grid::wrap(Coordinates at) const {
  int shift = 0;
  const auto reduce = [&](int axis) {
    const int side = shape.sides[axis];
    int turns = 0;
    for (; at[axis] < 0; ++turns) at[axis] += side;
    for (; at[axis] >= side; ++turns) at[axis] -= side;
    return turns;
  };
  for (int axis = 0; axis < shape.rank; ++axis) {
    if (is_short(axis)) shift += twist * reduce(axis);
  }
  for (int axis = 0; axis < shape.rank; ++axis) {
    if (is_short(axis)) continue;
    at[axis] += shift;
    reduce(axis);
  }
  return shape.chip_at(at);
}

std::optional<ChipId> Grid::neighbour(ChipId chip, Port port) const {
  Coordinates at = shape.coordinates(chip);
  at[axis_of(port)] += is_backwards(port) ? -1 : 1;
  if (!shape.contains(at) && !wraps[axis_of(port)]) return std::nullopt;
  return wrap(at);
}

ChipId Grid::add(ChipId chip, ChipId displacement) const {
  const Coordinates a = shape.coordinates(chip);
  const Coordinates b = shape.coordinates(displacement);
  return wrap({a[0] + b[0], a[1] + b[1], a[2] + b[2]});
}

ChipId Grid::displacement(ChipId from, ChipId to) const {
  const Coordinates a = shape.coordinates(from);
  const Coordinates b = shape.coordinates(to);
  return wrap({b[0] - a[0], b[1] - a[1], b[2] - a[2]});
}

// Along an axis that does not wrap, wave m has half as many periods. On a twisted slice, a wave must also agree across
// the twist: where the numbers on the long axes have an odd sum, each short axis holds half a period more.
std::array<double, kAxes> Grid::wave_angles(ChipId wave) const {
  const Coordinates numbers = shape.coordinates(wave);
  int long_sum = 0;
  for (int axis = 0; axis < kAxes; ++axis) long_sum += is_short(axis) ? 0 : numbers[axis];
  std::array<double, kAxes> angles{};
  for (int axis = 0; axis < kAxes; ++axis) {
    const double periods = numbers[axis] + (is_short(axis) ? 0.5 * (long_sum % 2) : 0);
    angles[axis] = (wraps[axis] ? 2 : 1) * std::numbers::pi * periods / shape.sides[axis];
  }
  return angles;
}

}  // namespace podsim::topology
