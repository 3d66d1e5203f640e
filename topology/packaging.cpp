#include "topology/packaging.h"

#include <optional>
#include <set>
#include "base/limits.h"

namespace podsim::topology {
namespace {

// The switch that a channel enters, if its port points out of its cube.
std::optional<OpticalSwitch> switch_of(const Machine& machine, const Slice& slice, ChannelId channel) {
  if (!slice.shape || !slice.has_ports() || !has_cubes(machine, slice)) return std::nullopt;
  const int side = machine.cube_side;
  const Port port = slice.port_of(channel);
  const int axis = axis_of(port);
  const Coordinates at = slice.shape->coordinates(slice.tail(channel));
  if (at[axis] % side != (is_backwards(port) ? 0 : side - 1)) return std::nullopt;
  return OpticalSwitch::across(axis, place_in_cube(at, side));
}

}  // namespace

Blocks::Blocks(const Shape& whole, const Shape& block) : whole_(whole), block_(block) {
  for (int axis = 0; axis < kAxes; ++axis) {
    tiling_.sides[axis] = (whole.sides[axis] + block.sides[axis] - 1) / block.sides[axis];
  }
}

int Blocks::block_of(ChipId chip) const {
  Coordinates at = whole_.coordinates(chip);
  for (int axis = 0; axis < kAxes; ++axis) at[axis] /= block_.sides[axis];
  return tiling_.chip_at(at);
}

Coordinates Blocks::position_of(int block, Coordinates within) const {
  const Coordinates corner = tiling_.coordinates(ChipId{block});
  for (int axis = 0; axis < kAxes; ++axis) within[axis] += corner[axis] * block_.sides[axis];
  return within;
}

std::vector<ChipId> Blocks::chips_of(int block) const {
  std::vector<ChipId> chips;
  for (const ChipId member : Ids<ChipId>(block_.chips())) {
    const Coordinates at = position_of(block, block_.coordinates(member));
    if (whole_.contains(at)) chips.push_back(whole_.chip_at(at));
  }
  return chips;
}

int host_count(const Machine& machine, const Slice& slice) {
  if (slice.shape) return Blocks(*slice.shape, machine.host_shape).count();
  const int chips_per_host = machine.host_shape.chips();
  return (slice.chips + chips_per_host - 1) / chips_per_host;
}

int host_of(const Machine& machine, const Slice& slice, ChipId chip) {
  return slice.shape ? Blocks(*slice.shape, machine.host_shape).block_of(chip) : chip / machine.host_shape.chips();
}

bool has_cubes(const Machine& machine, const Slice& slice) { return slice.shape && has_cubes(machine, *slice.shape); }

bool has_cubes(const Machine& machine, const Shape& shape) {
  return machine.cube_side > 0 && shape.is_multiple_of(cube_shape(machine));
}

Coordinates place_in_cube(const Coordinates& at, int cube_side) {
  return {at[0] % cube_side, at[1] % cube_side, at[2] % cube_side};
}

Shape cube_shape(const Machine& machine) { return {{machine.cube_side, machine.cube_side, machine.cube_side}}; }

int cube_count(const Machine& machine, const Slice& slice) {
  return has_cubes(machine, slice) ? slice.chips / cube_shape(machine).chips() : 0;
}

std::vector<LinkId> links_through(const Machine& machine, const Slice& slice, const OpticalSwitch& optical_switch) {
  std::vector<LinkId> links;
  for (const LinkId link : Ids<LinkId>(count_of(slice.links))) {
    if (switch_of(machine, slice, channel_of(link)) == optical_switch ||
        switch_of(machine, slice, channel_of(link, true)) == optical_switch) {
      links.push_back(link);
    }
  }
  return links;
}

Result<Slice> with_optical_links(const Machine& machine, Slice slice) {
  if (!machine.optical_rate && !machine.optical_latency) return slice;
  double fastest = 0;
  for (const LinkId id : Ids<LinkId>(count_of(slice.links))) {
    Link& link = slice.links[id];
    if (switch_of(machine, slice, channel_of(id)) || switch_of(machine, slice, channel_of(id, true))) {
      if (!link.latency) link.latency = machine.optical_latency;
      if (!link.has_own_rate && machine.optical_rate) link.speed = *machine.optical_rate / slice.link_rate;
    }
    fastest = std::max(fastest, link.speed);
  }
  for (Link& link : slice.links) {
    link.speed /= fastest;
    if (link.speed < kMinLinkSpeed)
      return bad_input(
          "with this link.optical_rate, some links are over a million times slower than others; change it");
  }
  if (fastest > 0) slice.link_rate = slice.link_rate * fastest;
  return slice;
}

OpticalUse optical_use(const Machine& machine, const Slice& slice) {
  std::set<OpticalSwitch> switches;
  std::set<LinkId> links;
  for (const ChannelId channel : Ids<ChannelId>(slice.channel_count())) {
    if (const auto entered = switch_of(machine, slice, channel)) {
      switches.insert(*entered);
      links.insert(link_of(channel));
    }
  }
  return {count_of(links), count_of(switches)};
}

}  // namespace podsim::topology
