// `mesh`: where the devices of a mesh lie on a slice.
#pragma once

#include "sim/network/device_order.h"
#include "sim/network/records.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct MeshSpec {
  static constexpr About kAbout{"mesh", 7, "Lay a device mesh on a slice, as JAX does",
                                "mesh data=32,model=4 --topology 4x4x8_twisted"};

  topology::MeshAxes axes;
  SystemChoice system;
  bool allow_split_physical_axes = false;
  std::string device_order = DeviceOrder::kAsJax;
};

struct MeshResult {
  struct Span {
    std::string physical_axis;
    int chips = 0;
    std::string closeness;
  };
  struct Axis {
    std::string name;
    int size = 0;
    std::string groups;  // ring, line, torus, grid, scattered or single
    int unlinked_steps = 0;
    std::vector<Span> spans;
    std::vector<ChipId> first_group;
  };

  Context context;
  SliceState slice;
  std::string sizes;
  bool allow_split_physical_axes = false;
  std::vector<Axis> axes;
  std::vector<ChipId> chips;
  std::string device_order;
};

Options options_of(MeshSpec& spec);
Uses uses_of(const MeshSpec& spec);
Result<MeshResult> run_study(const MeshSpec& spec, Context& context);

}  // namespace podsim::sim
