// Times the collectives of a partitioned program on a slice.
#pragma once

#include <array>
#include <map>

#include "programs/models/model.h"
#include "programs/sharding/program.h"
#include "sim/network/device_layout.h"
#include "sim/network/network_model.h"

namespace podsim::sim {

// For each chip to send so much over PCIe and the hosts' network, and to receive as much, in so many steps.
Seconds time_between_slices(const Machine& machine, int slice_chips, double bytes, int steps);

class ExchangeTimer {
 public:
  // Of each collective's algorithm.
  enum class Choice : std::uint8_t { kXla, kFastest };
  static constexpr std::array<std::string_view, 2> kChoiceNames{interconnect::kXla, CollectivePlanner::kFastest};

  // Keeps references to the model and the program. Collectives that are alike are timed once.
  ExchangeTimer(System system, const NetworkModel& model, const sharding::Program& program, DeviceLayout layout,
                Choice choice)
      : system_(std::move(system)), model_(&model), program_(&program), layout_(std::move(layout)), choice_(choice) {}

  // The all-to-alls along its axis then carry their whole size only to its first member.
  void set_skew(models::Skew skew) { skew_ = std::move(skew); }

  struct Timed {
    Seconds time;
    std::string algorithm;
    std::string axes;       // of the mesh, or else the size of the groups
    double bytes_sent = 0;  // by a chip
    std::array<bool, kAxes> uses_axis{};
    bool crosses_slices = false;
    int members = 1;
  };
  Result<Timed> time(const sharding::Op& op);

 private:
  using DeviceGroups = std::vector<std::vector<int>>;

  topology::Groups chips_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  std::string axes_of(const sharding::Collective& collective, const DeviceGroups& groups) const;
  Status check_groups(const sharding::Op& op, const DeviceGroups& groups) const;
  DeviceGroups within_first_slice(const DeviceGroups& groups) const;
  Result<CollectiveRow> time_pairs(const DeviceGroups& pairs, Bytes bytes);
  Result<Seconds> time_skewed(const topology::Groups& groups, Bytes bytes) const;
  Result<CollectiveRow> time_groups(const sharding::Op& op, const DeviceGroups& groups, double bytes);

  System system_;
  const NetworkModel* model_;
  const sharding::Program* program_;
  DeviceLayout layout_;
  Choice choice_;
  models::Skew skew_;

  struct Planned {
    CollectivePlanner planner;
    std::map<Bytes, CollectiveRow> rows;
  };
  std::map<std::pair<sharding::CollectiveKind, DeviceGroups>, Planned> planned_;
};

Option algorithm_option(ExchangeTimer::Choice& choice);

}  // namespace podsim::sim
