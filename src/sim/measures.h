// The figures of a slice that `topology` and `compare` share.
#pragma once

#include "interconnect/kernel/router.h"
#include "sim/results/results.h"
#include "sim/scenario.h"

namespace podsim::sim {

Result<interconnect::Router> optimal_router(const Network& network);

// (chips / 2)² / (all-to-all load of the busiest link under the best routing) x link rate: the bisection bandwidth
// that a network limited by its bisection alone would need for the same all-to-all.
Rate effective_bisection(interconnect::Router& optimal);

Result<SliceMeasures> measure(const Machine& machine, const Scenario& scenario, interconnect::Router& optimal);

}  // namespace podsim::sim
