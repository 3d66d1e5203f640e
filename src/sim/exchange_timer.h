// Times the collectives of a partitioned program on a slice, by the kernel.
#pragma once

#include <map>

#include "sharding/program.h"
#include "sim/collective_timer.h"

namespace podsim::sim {

class ExchangeTimer {
 public:
  // Lays the program's mesh as JAX would; without one, `sizes`, or else the devices are the chips in order. Keeps
  // references to all.
  static Result<ExchangeTimer> make(const Machine& machine, interconnect::Router& router,
                                    const sharding::Program& program, const std::string& sizes,
                                    bool allow_split_physical_axes);

  // With the name of the algorithm.
  Result<std::pair<Seconds, std::string>> time(const sharding::Op& op);

 private:
  topology::Groups chips_of(const sharding::Collective& collective, const std::vector<std::vector<int>>& groups) const;
  Seconds time_pairs(const std::vector<std::vector<int>>& pairs, Bytes bytes);

  const Machine* machine_ = nullptr;
  interconnect::Router* router_ = nullptr;
  const sharding::Program* program_ = nullptr;
  topology::DeviceMesh laid_;
  std::vector<ChipId> chips_;  // by device
  std::map<std::pair<sharding::CollectiveKind, std::vector<std::vector<int>>>, CollectiveTimer> timers_;
};

}  // namespace podsim::sim
