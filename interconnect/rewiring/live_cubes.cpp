#include "interconnect/rewiring/live_cubes.h"

#include <algorithm>

namespace podsim::interconnect {
namespace {

topology::Blocks cubes_in(const Shape& shape, int side) { return {shape, {{side, side, side}}}; }

Shape shape_of_live_cubes(const WiringGoal& goal) {
  const int side = goal.cube_side;
  const int cubes = count_of(live_cubes_of(goal));
  return cubes == cubes_in(goal.shape, side).count() ? goal.shape : Shape{{side, side, side * cubes}};
}

}  // namespace

std::vector<int> live_cubes_of(const WiringGoal& goal) {
  const topology::Blocks blocks = cubes_in(goal.shape, goal.cube_side);
  std::vector<int> live;
  for (int cube = 0; cube < blocks.count(); ++cube) {
    if (std::ranges::any_of(blocks.chips_of(cube), [&](ChipId chip) { return goal.chip_alive[chip]; }))
      live.push_back(cube);
  }
  return live;
}

WiringGoal without_dead_cubes(const WiringGoal& goal) {
  WiringGoal small = goal;
  small.shape = shape_of_live_cubes(goal);
  small.chip_alive.resize(small.shape.chips());
  small.link_speed.resize(static_cast<size_t>(kAxes) * small.shape.chips());
  std::vector<ChipId> renumbered(goal.shape.chips());
  for (int place = 0; const int cube : live_cubes_of(goal)) {
    const std::vector<ChipId> ids = cubes_in(small.shape, goal.cube_side).chips_of(place++);
    for (auto id = ids.begin(); const ChipId chip : cubes_in(goal.shape, goal.cube_side).chips_of(cube)) {
      renumbered[chip] = *id++;
      small.chip_alive[renumbered[chip]] = goal.chip_alive[chip];
      for (int axis = 0; axis < kAxes; ++axis)
        small.link_speed[kAxes * renumbered[chip] + axis] = goal.link_speed[kAxes * chip + axis];
    }
  }
  for (Demand& demand : small.traffic.demands)
    demand = {renumbered[demand.src], renumbered[demand.dst], demand.messages};
  return small;
}

SwitchSettings laid_on_live_cubes(const WiringGoal& goal, const SwitchSettings& small) {
  const std::vector<int> live = live_cubes_of(goal);
  SwitchSettings whole = SwitchSettings::apart(goal.shape, goal.cube_side);
  for (size_t index = 0; index < whole.next_cubes.size(); ++index) {
    for (size_t cube = 0; cube < live.size(); ++cube)
      whole.next_cubes[index][live[cube]] = live[small.next_cubes[index][cube]];
  }
  return whole;
}

SwitchSettings past_dead_cubes(const WiringGoal& goal, const SwitchSettings& whole) {
  const std::vector<int> live = live_cubes_of(goal);
  SwitchSettings small = SwitchSettings::apart(shape_of_live_cubes(goal), goal.cube_side);
  for (size_t index = 0; index < whole.next_cubes.size(); ++index) {
    for (size_t cube = 0; cube < live.size(); ++cube) {
      int next = whole.next_cubes[index][live[cube]];
      while (!std::ranges::binary_search(live, next)) next = whole.next_cubes[index][next];
      small.next_cubes[index][cube] = static_cast<int>(std::ranges::find(live, next) - live.begin());
    }
  }
  return small;
}

}  // namespace podsim::interconnect
