// Times the collectives of a partitioned program on a slice, by the kernel.
#pragma once

#include <array>
#include <map>

#include "sharding/program.h"
#include "sim/collective_timer.h"

namespace podsim::sim {

class ExchangeTimer {
 public:
  // Lays the program's mesh as JAX would; without one, `sizes`, or else the devices are the chips in order. A mesh that
  // JAX refuses is laid over split axes, with a warning. Keeps references to the machine, the router and the program.
  static Result<ExchangeTimer> make(const Machine& machine, interconnect::Router& router,
                                    const sharding::Program& program, const std::string& sizes,
                                    bool allow_split_physical_axes, Warnings& warnings);

  struct Timed {
    Seconds time;
    std::string algorithm;
    std::string axes;       // of the mesh, or else the size of the groups
    double bytes_sent = 0;  // by a chip
    std::array<bool, kAxes> uses_axis{};
  };
  Result<Timed> time(const sharding::Op& op);

 private:
  using DeviceGroups = std::vector<std::vector<int>>;

  topology::Groups chips_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  std::string axes_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  Result<CollectiveRow> time_pairs(const DeviceGroups& pairs, Bytes bytes);
  Result<CollectiveRow> time_groups(const sharding::Op& op, const DeviceGroups& groups, double bytes);

  const Machine* machine_ = nullptr;
  interconnect::Router* router_ = nullptr;
  const sharding::Program* program_ = nullptr;
  topology::DeviceMesh laid_;
  std::vector<ChipId> chips_;  // by device
  std::map<std::pair<sharding::CollectiveKind, DeviceGroups>, CollectiveTimer> timers_;
};

}  // namespace podsim::sim
