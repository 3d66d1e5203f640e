// In which order a mesh's devices stand on the chips. XLA picks its algorithm by that.
#pragma once

#include "base/files/files.h"
#include "sim/study/options.h"
#include "topology/device_mesh.h"

namespace podsim::sim {

class DeviceOrder {
 public:
  static constexpr const char* kAsJax = "jax";

  // `choice` is kAsJax, "ring", or a file with the chip of each device.
  static Result<DeviceOrder> read(const std::string& choice, const topology::Network& network, const Files& files);

  bool is_as_jax() const { return !follows_rings_ && chips_.empty(); }
  bool is_listed() const { return !chips_.empty(); }
  // The mesh as JAX lays it, in this order instead. One without axes has the live chips.
  topology::DeviceMesh apply(const topology::Network& network, topology::DeviceMesh mesh) const;
  // Groups of such a mesh. Those of several axes may need another order to be a ring, and any may be a box.
  topology::Groups arrange(const topology::Network& network, topology::Groups groups) const;

 private:
  bool follows_rings_ = false;
  std::vector<ChipId> chips_;
};

Option device_order_option(std::string& choice);

}  // namespace podsim::sim
