// A logical mesh of devices, laid on a slice as JAX's create_device_mesh lays it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/shape.h"
#include "base/status.h"
#include "topology/network.h"

namespace podsim::topology {

struct MeshAxis {
  std::string name;  // its position, if it was given none
  int size = 1;
  Coordinates share{1, 1, 1};  // how many chips of each physical axis it spans
  bool is_placed = false;      // the user gave that, so it is not left to JAX's rule
};

using MeshAxes = std::vector<MeshAxis>;

// Chips that run a collective together, in order of rank.
using Group = std::vector<ChipId>;

// Groups of one size. A rank's digits in these radices, the last one fastest, are its places along the physical axes
// that the group spans. There are no radices if the chips do not form such a block.
struct Groups {
  std::vector<Group> members;
  std::vector<int> radices;

  int size() const { return count_of(members[0]); }
  // The ranks that differ in this digit alone, as one line of chips for each value of the other digits.
  std::vector<Group> lines(int digit) const;
};

// The live chips, as one group.
Groups whole_slice(const Network& network);

// With radices, if the ranks of each group count through a block of chips one axis after another.
Groups as_boxes(const Network& network, Groups groups);

struct DeviceMesh {
  std::vector<MeshAxis> axes;
  std::vector<ChipId> chips;  // row-major over the axes

  // The groups whose chips differ only along these axes, such as "data,model".
  Result<Groups> groups_along(std::string_view names) const;
  Groups groups_along(const std::vector<int>& chosen) const;
};

// `sizes` is "16,8" or "data=16,model=8", or with each axis's share of x, y and z, "data=4x4x1,model=1x1x8".
Result<std::vector<MeshAxis>> parse_axes(std::string_view sizes);
Result<DeviceMesh> lay_mesh(const Network& network, const MeshAxes& axes, bool allow_split_physical_axes);

// As parse_axes reads it.
std::string layout_text(const std::vector<MeshAxis>& axes);
// The ways to lay the same axes that differ from this one and from each other.
std::vector<MeshAxes> other_layouts(const Shape& shape, const DeviceMesh& usual, bool allow_split_physical_axes);

// From best to worst: neighbours all the way round; neighbours but for the last and first; not neighbours.
enum class Closeness : std::uint8_t { kRing, kLine, kScattered };
std::string_view closeness_name(Closeness closeness);
// The worst of the lines along one digit. A ring of two needs two links.
Closeness closeness(const Network& network, const Groups& groups, int digit);
// How many steps round the worst group, from each member to the next and back to the first, are no links.
int unlinked_steps(const Network& network, const Groups& groups);

}  // namespace podsim::topology
