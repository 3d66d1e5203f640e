#include "sim/studies/slices/slices.h"

#include "base/limits.h"
#include "sim/network/evidence.h"
#include "sim/studies/topology/measures.h"
#include "topology/measures/distances.h"
#include "topology/packaging.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

Result<SlicesResult::Offer> offer_of(const topology::Grid& grid, bool is_default, Context& context) {
  const Machine& machine = context.machine();
  PODSIM_ASSIGN(topology::Slice slice, with_optical_links(machine, topology::Slice::of_grid(slice_name(machine, grid),
                                                                                            grid, machine.link_rate)));
  PODSIM_ASSIGN(Network network, Network::make(std::move(slice)));
  PODSIM_ASSIGN(const System system,
                System::make(context.environment, std::move(network), {}, System::kUsualRouting, context.warnings));
  PODSIM_ASSIGN(const Rate bisection, effective_bisection(system));
  return SlicesResult::Offer{is_default ? topology::accelerator_type(machine, system.slice().chips) : "",
                             state_of(system.network()), host_count(machine, system.slice()),
                             measure_distances(system.network()).diameter, bisection};
}

}  // namespace

Options options_of(SlicesSpec& spec) {
  return {option("chips", "N", "Only the slices of this many chips", spec.chips, whole_number(1, kMaxChips))};
}

Uses uses_of(const SlicesSpec& /*spec*/) {
  return Uses{{"link.rate", "link.optical_rate"}}.with({ParameterGroup::kShapes});
}

Result<SlicesResult> run_study(const SlicesSpec& spec, Context& context) {
  const std::vector<topology::Grid> grids = topology::rentable_slices(context.machine(), spec.chips);
  if (spec.chips && grids.empty())
    return at(fmt::format("--chips {}", *spec.chips), topology::no_slice_of(context.machine(), *spec.chips));
  PODSIM_TRY(context.start_work());

  SlicesResult result{context, spec.chips};
  for (const topology::Grid& grid : grids) {
    const bool is_default = result.offers.empty() || result.offers.back().state.chips != grid.shape.chips();
    PODSIM_ASSIGN(result.offers.emplace_back(), offer_of(grid, is_default, context));
  }
  return result;
}

}  // namespace podsim::sim
