#include "topology/switch_settings.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "topology/slice_names.h"

namespace podsim::topology {

SwitchSettings SwitchSettings::apart(const Shape& shape, int cube_side) {
  SwitchSettings settings{shape, cube_side};
  std::vector<int> themselves(settings.cubes());
  std::iota(themselves.begin(), themselves.end(), 0);
  settings.next_cubes.assign(static_cast<size_t>(kAxes) * cube_side * cube_side, themselves);
  return settings;
}

int SwitchSettings::index_of(const OpticalSwitch& optical_switch) const {
  return (optical_switch.axis * cube_side + optical_switch.position[0]) * cube_side + optical_switch.position[1];
}

OpticalSwitch SwitchSettings::switch_at(int index) const {
  return {index / cube_side / cube_side, {index / cube_side % cube_side, index % cube_side}};
}

std::vector<Link> SwitchSettings::links() const {
  const Blocks blocks(shape, cube());
  std::vector<Link> all;
  for (const ChipId chip : Ids<ChipId>(shape.chips())) {
    for (int axis = 0; axis < kAxes; ++axis) {
      Coordinates place = place_in_cube(shape.coordinates(chip), cube_side);
      int block = blocks.block_of(chip);
      if (++place[axis] == cube_side) {
        place[axis] = 0;
        block = next_cubes[index_of(OpticalSwitch::across(axis, place))][block];
      }
      all.push_back({{chip, blocks.chip_at(block, place)}, {port_along(axis), port_along(axis, true)}});
    }
  }
  return all;
}

SwitchSettings settings_of(const Machine& machine, const Slice& slice) {
  PODSIM_CHECK(slice.shape.has_value());
  SwitchSettings settings = SwitchSettings::apart(*slice.shape, machine.cube_side);
  const Blocks blocks(settings.shape, settings.cube());
  for (int index = 0; index < count_of(settings.next_cubes); ++index) {
    std::vector<int>& next = settings.next_cubes[index];
    for (const LinkId link : links_through(machine, slice, settings.switch_at(index))) {
      const ChannelId channel = slice.from_plus_end(link);
      std::swap(next[blocks.block_of(slice.tail(channel))],
                *std::find(next.begin(), next.end(), blocks.block_of(slice.head(channel))));
    }
  }
  return settings;
}

bool is_described_by_switches(const Machine& machine, const Slice& slice) {
  return has_cubes(machine, slice) && slice.has_ports() && count_of(slice.links) == kAxes * slice.chips &&
         slice.absent_chips.empty() && std::ranges::none_of(slice.links, &Link::has_own_rate);
}

std::optional<std::string> obstacle_to(const Machine& machine, const Slice& slice, LinkId link) {
  PODSIM_CHECK(slice.shape.has_value());
  const ChannelId channel = slice.from_plus_end(link);
  const Port port = slice.port_of(channel);
  const auto because = [&](const std::string& reason) {
    return fmt::format("the link {}-{} joins {} to {}, but {}", slice.tail(channel), slice.head(channel),
                       slice.channel_name(channel), slice.channel_name(reverse(channel)), reason);
  };
  if (slice.port_of(reverse(channel)) != opposite(port))
    return because("a link leads from a + port to the - port of the same axis");
  const int side = machine.cube_side;
  const int axis = axis_of(port);
  const bool is_of_cubes = has_cubes(machine, slice);
  if (!is_of_cubes || slice.shape->coordinates(slice.tail(channel))[axis] % side != side - 1) {
    const std::optional<ChipId> wired = usual_grid(machine, *slice.shape).neighbour(slice.tail(channel), port);
    if (wired == slice.head(channel)) return std::nullopt;
    if (wired) return because(fmt::format("copper leads from there to {}", slice.chip_name(*wired)));
    return because(side > 0 ? "only slices of whole cubes reach the switches" : "no cable leaves there");
  }
  Coordinates place = place_in_cube(slice.shape->coordinates(slice.tail(channel)), side);
  place[axis] = 0;
  if (place == place_in_cube(slice.shape->coordinates(slice.head(channel)), side)) return std::nullopt;
  return because(fmt::format("the switch {} reaches only the chip at {},{},{} within a cube",
                             OpticalSwitch::across(axis, place).name(), place[0], place[1], place[2]));
}

Buildability buildability_of(const Machine& machine, const Slice& slice) {
  if (!slice.has_ports()) return {};
  if (slice.chips > machine.pod_shape.chips())
    return {false, fmt::format("a {} pod has {}", machine.name, counted(machine.pod_shape.chips(), "chip"))};
  for (const LinkId link : Ids<LinkId>(count_of(slice.links))) {
    if (std::optional<std::string> obstacle = obstacle_to(machine, slice, link)) return {false, *std::move(obstacle)};
  }
  return {true};
}

}  // namespace podsim::topology
