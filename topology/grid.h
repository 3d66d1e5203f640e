// The regular wirings: mesh, torus and twisted torus.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/shape.h"
#include "base/status.h"

namespace podsim::topology {

// +x, -x, +y, -y, +z, -z
enum Port : std::int32_t { kNoPort = -1 };
inline constexpr int kPorts = 2 * kAxes;

constexpr Port port_along(int axis, bool backwards = false) { return Port{2 * axis + (backwards ? 1 : 0)}; }
constexpr int axis_of(Port port) { return port / 2; }
constexpr bool is_backwards(Port port) { return port % 2 == 1; }
constexpr Port opposite(Port port) { return Port{port ^ 1}; }
std::string port_name(Port port);
Result<Port> parse_port(std::string_view text);

struct Grid {
  Shape shape;
  std::array<bool, kAxes> wraps{};
  int twist = 0;  // k, if every side is k or 2k and the slice is twisted; otherwise 0

  static Grid mesh(const Shape& shape) { return {shape}; }
  // Sides of 1 and 2 do not wrap.
  static Grid torus(const Shape& shape);
  // None unless the sides are k and 2k.
  static std::optional<Grid> twisted(const Shape& shape);

  bool is_mesh() const { return !wraps[0] && !wraps[1] && !wraps[2]; }
  bool is_short(int axis) const { return axis < shape.rank && shape.sides[axis] == twist; }
  bool has_links(int axis) const { return wraps[axis] || shape.sides[axis] > 1; }

  // Whether every axis wraps. The chips then form an abelian group, and the wiring looks the same from each.
  bool is_lattice() const;

  // The chip at any coordinates, going round the axes that wrap. Crossing the wrap link of a short axis adds k to
  // every long one: on 4x4x8_twisted, (4,0,0) is (0,0,4).
  ChipId wrap(Coordinates at) const;
  std::optional<ChipId> neighbour(ChipId chip, Port port) const;

  // The group's operations, on a lattice.
  ChipId add(ChipId chip, ChipId displacement) const;
  ChipId displacement(ChipId from, ChipId to) const;

  // The eigenvectors of the wiring are waves, one for each chip's id. These are a wave's angles for a step on each
  // axis.
  std::array<double, kAxes> wave_angles(ChipId wave) const;

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace podsim::topology
