// A logical mesh of devices, laid on a slice as JAX's create_device_mesh lays it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/shape.h"
#include "base/status.h"
#include "topology/groups.h"

namespace podsim::topology {

struct MeshAxis {
  std::string name;  // its position, if it was given none
  int size = 1;
  Coordinates share{1, 1, 1};  // how many chips of each physical axis it spans
  bool is_placed = false;      // the user gave that, so it is not left to JAX's rule
};

using MeshAxes = std::vector<MeshAxis>;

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

}  // namespace podsim::topology
