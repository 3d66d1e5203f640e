// The figures of a slice that `topology`, `slices` and `compare` share.
#pragma once

#include "sim/network/records.h"
#include "sim/system.h"
#include "topology/switch_settings.h"

namespace podsim::sim {

struct SliceMeasures {
  SliceState state;
  int cores = 0;
  int hosts = 0;
  int cubes = 0;
  int optical_links = 0;
  int optical_switches = 0;
  topology::Buildability buildability;
  int diameter = 0;
  double mean_hops = 0;

  int bisection_links = 0;
  std::vector<ChipId> bisection_side;
  int bisection_lower_bound = 0;
  std::optional<double> bisection_spectral_bound;
  double bisection_flow_bound = 0;
  std::optional<double> bisection_certified_bound;
  bool bisection_is_proven = false;
  Rate bisection_rate;
  Rate bisection_rate_lower_bound;

  LinkUse uniform_traffic;  // all-to-all under the best routing
  double uniform_load_lower_bound = 0;
  Rate effective_bisection;
  std::optional<Rate> healthy_effective_bisection;

  Rate all_reduce_rate;
  double peak_flops = 0;
  Bytes hbm;
};

// (chips / 2)² / (all-to-all load of the busiest link under the best routing) x link rate: the bisection bandwidth
// that a network limited by its bisection alone would need for the same all-to-all.
Result<Rate> effective_bisection(const System& system);

// They do not depend on the system's routing. With an effort, the proof of a torus's cut is sought afresh.
Result<SliceMeasures> measure(const System& system, const Context& context,
                              std::optional<double> proof_effort = std::nullopt);

}  // namespace podsim::sim
