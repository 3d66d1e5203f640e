#include "sim/studies/topology/measures.h"

#include "sim/network/evidence.h"
#include "topology/measures/bisection.h"
#include "topology/measures/distances.h"
#include "topology/packaging.h"

namespace podsim::sim {

namespace {

using interconnect::Traffic;

Result<System> with_best_routing(const System& system) {
  Warnings none;
  return system.with_routing("optimal", none);
}

}  // namespace

Result<Rate> effective_bisection(const System& system) {
  PODSIM_ASSIGN(const System optimal, with_best_routing(system));
  const Network& network = optimal.network();
  const double load = interconnect::find_bottleneck(network, optimal.router().carry(Traffic::all_to_all()).loads).load;
  const double half = count_of(network.live_chips()) / 2.0;
  return load == 0 ? Rate{} : network.slice().link_rate * (half * half / load);
}

Result<SliceMeasures> measure(const System& system, const Context& context, std::optional<double> proof_effort) {
  PODSIM_ASSIGN(const System optimal, with_best_routing(system));
  const Machine& machine = system.machine();
  const Network& network = system.network();
  const topology::Slice& slice = network.slice();
  SliceMeasures measures{.state = state_of(network)};
  const int chips = measures.state.chips;
  measures.cores = chips * machine.cores;
  measures.peak_flops = chips * machine.peak_flops_per_chip();
  measures.hbm = machine.hbm_size * chips;
  measures.hosts = topology::host_count(machine, slice);
  measures.cubes = topology::cube_count(machine, slice);
  const topology::OpticalUse optical = topology::optical_use(machine, slice);
  measures.buildability = buildability_of(machine, slice);
  measures.optical_links = optical.links;
  measures.optical_switches = optical.switches;

  for (const ChipId chip : network.live_chips()) {
    measures.all_reduce_rate = measures.all_reduce_rate + slice.link_rate * network.capacity(chip);
  }
  const topology::Distances distances = topology::measure_distances(network);
  measures.diameter = distances.diameter;
  measures.mean_hops = distances.mean_hops;

  const interconnect::Flow uniform = optimal.router().carry(Traffic::all_to_all());
  PODSIM_ASSIGN(measures.uniform_traffic, link_use(network, uniform.loads));
  measures.uniform_load_lower_bound = uniform.lower_bound.value_or(0);
  PODSIM_ASSIGN(measures.effective_bisection, effective_bisection(optimal));
  if (const std::optional<System> healthy = healthy_baseline(optimal, context)) {
    PODSIM_ASSIGN(measures.healthy_effective_bisection, effective_bisection(*healthy));
  }

  const double most_messages =
      uniform.loads.empty() ? 0 : *std::max_element(uniform.loads.begin(), uniform.loads.end());
  topology::Bisection bisection = topology::find_bisection(network, {measures.uniform_traffic.max_load, most_messages});
  certify(network, bisection, proof_effort);
  measures.bisection_certified_bound = bisection.certified_bound;
  measures.bisection_links = bisection.links;
  measures.bisection_side = std::move(bisection.side);
  measures.bisection_lower_bound = bisection.links_lower_bound;
  measures.bisection_spectral_bound = bisection.spectral_bound;
  measures.bisection_flow_bound = bisection.flow_bound;
  measures.bisection_is_proven = bisection.is_proven_least;
  measures.bisection_rate = slice.link_rate * bisection.width;
  measures.bisection_rate_lower_bound = slice.link_rate * bisection.width_lower_bound;
  return measures;
}

}  // namespace podsim::sim
