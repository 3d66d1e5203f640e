// Times the collectives of a partitioned program on a slice, by the kernel.
#pragma once

#include <array>
#include <map>

#include "sharding/program.h"
#include "sim/collective_timer.h"
#include "sim/device_layout.h"

namespace podsim::sim {

// For each chip to send so much over PCIe and the hosts' network, and to receive as much.
Seconds time_between_slices(const Machine& machine, int slice_chips, double bytes);

class ExchangeTimer {
 public:
  // Keeps references to the machine, the router and the program.
  ExchangeTimer(const Machine& machine, interconnect::Router& router, const sharding::Program& program,
                DeviceLayout layout)
      : machine_(&machine), router_(&router), program_(&program), layout_(std::move(layout)) {}

  struct Timed {
    Seconds time;
    std::string algorithm;
    std::string axes;       // of the mesh, or else the size of the groups
    double bytes_sent = 0;  // by a chip
    std::array<bool, kAxes> uses_axis{};
    bool crosses_slices = false;
  };
  Result<Timed> time(const sharding::Op& op);

 private:
  using DeviceGroups = std::vector<std::vector<int>>;

  topology::Groups chips_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  std::string axes_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  Status check_groups(const sharding::Op& op, const DeviceGroups& groups) const;
  DeviceGroups within_first_slice(const DeviceGroups& groups) const;
  Result<CollectiveRow> time_pairs(const DeviceGroups& pairs, Bytes bytes);
  Result<CollectiveRow> time_groups(const sharding::Op& op, const DeviceGroups& groups, double bytes);

  const Machine* machine_ = nullptr;
  interconnect::Router* router_ = nullptr;
  const sharding::Program* program_ = nullptr;
  DeviceLayout layout_;

  std::map<std::pair<sharding::CollectiveKind, DeviceGroups>, CollectiveTimer> timers_;
};

}  // namespace podsim::sim
