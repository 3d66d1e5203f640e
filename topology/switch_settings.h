// What the optical switches do. Each leads its place on the + face of every cube to that on the - face of some cube.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "topology/packaging.h"

namespace podsim::topology {

struct SwitchSettings {
  Shape shape;
  int cube_side = 0;
  // For each switch, the cube to which it leads each cube: a permutation.
  std::vector<std::vector<int>> next_cubes;

  // Every cube is led back into itself.
  static SwitchSettings apart(const Shape& shape, int cube_side);

  Shape cube() const { return {{cube_side, cube_side, cube_side}}; }
  int cubes() const { return shape.chips() / cube().chips(); }
  int index_of(const OpticalSwitch& optical_switch) const;
  OpticalSwitch switch_at(int index) const;

  // Three for each chip, in order, from its + ports.
  std::vector<Link> links() const;

  friend bool operator==(const SwitchSettings&, const SwitchSettings&) = default;
};

// Of a buildable slice of cubes. Ports that it leaves free are joined in order.
SwitchSettings settings_of(const Machine& machine, const Slice& slice);

// Whether those settings say all about it: it is whole cubes, with every chip and link, and no link has its own rate.
bool is_described_by_switches(const Machine& machine, const Slice& slice);

// Why the machine cannot make this link of a slice with ports; none if it can.
std::optional<std::string> obstacle_to(const Machine& machine, const Slice& slice, LinkId link);

// Links that are absent count as dead ones, and do no harm.
struct Buildability {
  std::optional<bool> is_buildable;  // unknown without a shape and ports
  std::string obstacle;              // the first
};
Buildability buildability_of(const Machine& machine, const Slice& slice);

}  // namespace podsim::topology
