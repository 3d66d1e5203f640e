#include "sim/studies/rewire/tori.h"

#include <algorithm>

#include "interconnect/rewiring/live_cubes.h"
#include "topology/files/switch_file.h"
#include "topology/slice_names.h"

namespace podsim::sim {

Result<std::vector<System>> tori_in_place(const FaultySlice& given, const interconnect::WiringGoal& goal) {
  using topology::Grid;
  const Machine& machine = given.whole.machine();
  const auto slice_of = [&](const Grid& grid) {
    return topology::Slice::of_grid(slice_name(machine, grid), grid, machine.link_rate);
  };
  std::vector<topology::Slice> slices{slice_of(Grid::torus(goal.shape))};
  if (const auto twisted = Grid::twisted(goal.shape);
      twisted && twisted->twist % machine.cube_side == 0 && machine.can_twist)
    slices.push_back(slice_of(*twisted));
  const int live_chips = count_of(live_cubes_of(goal)) * topology::cube_shape(machine).chips();
  for (const Grid& grid : topology::rentable_slices(machine, live_chips)) {
    if (live_chips == goal.shape.chips() || !topology::has_cubes(machine, grid.shape)) continue;
    slices.push_back(slice_with(laid_on_live_cubes(goal, settings_of(machine, slice_of(grid))),
                                slice_name(machine, grid) + " of the live cubes", machine.link_rate));
  }
  std::vector<System> tori;
  Status first_refusal;
  for (topology::Slice& slice : slices) {
    const Result<System> torus = given.wired_as(std::move(slice));
    if (torus.ok()) tori.push_back(*torus);
    first_refusal.Update(torus.status());
  }
  if (tori.empty()) return first_refusal;
  return tori;
}

std::vector<System> tori_of_other_shapes(const FaultySlice& given, const interconnect::WiringGoal& goal) {
  const Machine& machine = given.whole.machine();
  const auto is_switch = [](const faults::Fault& fault) { return fault.kind->name == "ocs"; };
  std::vector<System> tori;
  if (!goal.traffic.is_all_to_all() || !std::ranges::all_of(given.faults, is_switch)) return tori;
  for (const topology::Grid& grid : topology::rentable_slices(machine, goal.shape.chips())) {
    if (grid.shape == goal.shape) continue;
    SystemChoice choice{.slice = slice_name(machine, grid), .routing = "optimal"};
    for (const faults::Fault& fault : given.faults) choice.faults.push_back(fault.text);
    Context own{given.whole.environment()};
    if (const Result<System> torus = open_system(choice, own); torus.ok()) tori.push_back(*torus);
  }
  return tori;
}

}  // namespace podsim::sim
