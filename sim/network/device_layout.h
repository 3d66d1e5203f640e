// Which chip of which slice each device of a program is.
#pragma once

#include <string>
#include <vector>

#include "base/status.h"
#include "programs/sharding/program.h"
#include "sim/network/device_order.h"
#include "topology/device_mesh.h"
#include "topology/network.h"

namespace podsim::sim {

struct LayoutOptions {
  topology::MeshAxes mesh;  // for a program without one, its sizes; for any, each axis's share of the slice's sides
  bool allow_split_physical_axes = false;
  int slices = 1;
  DeviceOrder order;
};

struct DeviceLayout {
  topology::DeviceMesh laid;             // within one slice; it has no axes if the devices are the chips in order
  std::vector<topology::MeshAxis> axes;  // over all slices
  std::vector<ChipId> chips;             // by device
  std::vector<int> slices;               // likewise; all 0 unless the program itself spans several
  int slices_spanned = 1;
  DeviceOrder order;
};

bool is_named_for_slices(std::string_view axis);

// Lays the program's mesh as JAX would. One that JAX refuses is laid over split axes, with a warning. If the program
// has a device for each chip of all the slices, one axis crosses them, as in create_hybrid_device_mesh: the first whose
// name says so, or else the first that can.
Result<DeviceLayout> lay_devices(const topology::Network& network, const sharding::Program& program,
                                 const LayoutOptions& options, Warnings& warnings);

}  // namespace podsim::sim
