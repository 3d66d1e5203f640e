#include "base/limits.h"
#include "sim/commands.h"
#include "sim/measures.h"
#include "topology/measures/distances.h"
#include "topology/packaging.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

Result<SlicesResult::Offer> offer_of(const Machine& machine, const topology::Grid& grid, bool is_default) {
  PODSIM_ASSIGN(const Network network,
                Network::make(topology::Slice::of_grid(slice_name(machine, grid), grid, machine.link_rate)));
  PODSIM_ASSIGN(interconnect::Router optimal, optimal_router(network));
  const topology::Slice& slice = network.slice();
  return SlicesResult::Offer{is_default ? topology::accelerator_type(machine, slice.chips) : "", state_of(network),
                             host_count(machine, slice), measure_distances(network).diameter,
                             effective_bisection(optimal)};
}

}  // namespace

Result<SlicesResult> answer(const SlicesRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) -> Result<SlicesResult> {
    SlicesResult result{context};
    std::vector<topology::Grid> grids = topology::rentable_slices(context.machine);
    if (!request.chips.empty()) {
      PODSIM_ASSIGN(const auto chips, at("--chips", parse_integer(request.chips, 1, kMaxChips)));
      result.chips = static_cast<int>(chips);
      std::erase_if(grids, [&](const topology::Grid& grid) { return grid.shape.chips() != chips; });
      if (grids.empty())
        return at(fmt::format("--chips {}", chips), topology::no_slice_of(context.machine, static_cast<int>(chips)));
    }
    for (const topology::Grid& grid : grids) {
      const bool is_default = result.offers.empty() || result.offers.back().state.chips != grid.shape.chips();
      PODSIM_ASSIGN(result.offers.emplace_back(), offer_of(context.machine, grid, is_default));
    }
    return result;
  });
}

}  // namespace podsim::sim
