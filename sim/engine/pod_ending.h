// Works out how a run ended, once nothing more is simulated.
#pragma once

#include "sim/engine/launch_group.h"
#include "sim/engine/pod.h"

namespace podsim::sim {

struct Stop {
  bool is_at_rest = false;  // or it was cut off at the limit
  Time limit = 0;
  Time latest = 0;  // at which anything was due
};

struct PodParts {
  const Context* context;
  const PacketSetup* setup;
  const interconnect::PacketNetwork* network;
  std::span<core::RunState* const> run_states;  // of each region
  const LaunchGroups* launches;
  std::span<const std::unique_ptr<core::Chip>> chips;  // null if dead
};

PodRecord close_run(const PodParts& pod, const Stop& stop);

}  // namespace podsim::sim
