#include <array>

#include "base/quantities.h"
#include "base/text.h"
#include "faults/fault.h"
#include "faults/wildcards.h"
#include "topology/packaging.h"
#include "topology/switch_settings.h"

namespace podsim::faults {
namespace {

using namespace topology;

Result<Parts> link_at_port(const Slice& slice, std::string_view chip_text, std::string_view port_text) {
  if (!slice.has_ports())
    return bad_input("{} has no shape and ports; give the link by its ends, as in link:0-1", slice.name);
  PODSIM_ASSIGN(const ChipId chip, slice.parse_chip(chip_text));
  PODSIM_ASSIGN(const Port port, parse_port(port_text));
  const ChannelId channel = slice.channel_at(chip, port);
  if (channel != kNoChannel) return Parts{.links = {link_of(channel)}};
  std::vector<std::string> wired;
  for (const Port other : Ids<Port>(kPorts)) {
    if (slice.channel_at(chip, other) != kNoChannel) wired.push_back(port_name(other));
  }
  return bad_input("chip {} of {} has no link on {}; choose {}", slice.chip_name(chip), slice.name, port_name(port),
                   wired.empty() ? "another chip" : listing(wired));
}

// Where parallel links join the two chips, this is the first of them.
Result<Parts> link_between(const Slice& slice, std::string_view one, std::string_view other) {
  PODSIM_ASSIGN(const ChipId from, slice.parse_chip(one));
  PODSIM_ASSIGN(const ChipId to, slice.parse_chip(other));
  std::vector<ChipId> neighbours;
  for (const ChannelId channel : Ids<ChannelId>(slice.channel_count())) {
    if (slice.tail(channel) != from) continue;
    if (slice.head(channel) == to) return Parts{.links = {link_of(channel)}};
    neighbours.push_back(slice.head(channel));
  }
  return bad_input("no link of {} joins chips {} and {}; chip {} is linked to {}", slice.name, from, to, from,
                   neighbours.empty() ? "nothing" : slice.chip_list(neighbours));
}

Result<Parts> locate_link(const Machine& /*machine*/, const Slice& slice, std::string_view where) {
  if (const auto sides = split(where, ':'); sides.size() == 2) return link_at_port(slice, sides[0], sides[1]);
  if (const auto ends = split(where, '-'); ends.size() == 2) return link_between(slice, ends[0], ends[1]);
  return bad_input("give a link by chip and port (link:0,0,3:+z) or by its ends (link:48-64)");
}

Status check_cubes(const Machine& machine, const Slice& slice) {
  if (machine.cube_side == 0)
    return bad_input("{} has no cubes or optical switches; fault a link or a host", machine.name);
  PODSIM_TRY(slice.shape_for("this fault").status());
  if (has_cubes(machine, slice)) return ok();
  return bad_input("{} is not made of whole {} cubes, so it has no cubes or optical switches; fault a link or a host",
                   slice.name, cube_shape(machine).name());
}

Result<Parts> locate_switch(const Machine& machine, const Slice& slice, std::string_view where) {
  PODSIM_TRY(check_cubes(machine, slice));
  if (!slice.has_ports()) return bad_input("{} has no ports, so no switches; add src_port and dst_port", slice.name);
  const std::vector<std::string_view> parts = split(where, ':');
  const size_t axis = parts[0].size() == 1 ? kAxisNames.find(lower(parts[0])) : std::string_view::npos;
  const std::vector<std::string_view> position = split(parts.back(), ',');
  if (parts.size() != 2 || axis == std::string_view::npos || position.size() != 2) {
    return bad_input("give a switch by its axis and the other two coordinates modulo {}, as in ocs:z:0,0",
                     machine.cube_side);
  }
  OpticalSwitch optical_switch{static_cast<int>(axis)};
  for (const int i : {0, 1}) {
    PODSIM_ASSIGN(const auto coordinate,
                  at("a switch's position", parse_integer(position[i], 0, machine.cube_side - 1)));
    optical_switch.position[i] = static_cast<int>(coordinate);
  }
  Parts struck{.links = links_through(machine, slice, optical_switch)};
  for (const LinkId link : struck.links) {
    if (const std::optional<std::string> obstacle = obstacle_to(machine, slice, link))
      return bad_input(
          "what this switch carries on {} is undefined: {}; mend that link, or name links with --fault link:",
          slice.name, *obstacle);
  }
  return struck;
}

Result<Parts> locate_chip(const Machine& /*machine*/, const Slice& slice, std::string_view where) {
  PODSIM_ASSIGN(const ChipId chip, slice.parse_chip(where));
  return Parts{.chips = {chip}};
}

Result<Parts> locate_block(const Slice& slice, const Shape& block, std::string_view noun, std::string_view where) {
  PODSIM_ASSIGN(const Shape whole, slice.shape_for("this fault"));
  const Blocks blocks(whole, block);
  PODSIM_ASSIGN(const auto index, at(fmt::format("{} has {}", slice.name, counted(blocks.count(), noun)),
                                     parse_integer(where, 0, blocks.count() - 1)));
  return Parts{.chips = blocks.chips_of(static_cast<int>(index))};
}

Result<Parts> locate_host(const Machine& machine, const Slice& slice, std::string_view where) {
  return locate_block(slice, machine.host_shape, "host", where);
}

Result<Parts> locate_cube(const Machine& machine, const Slice& slice, std::string_view where) {
  PODSIM_TRY(check_cubes(machine, slice));
  return locate_block(slice, cube_shape(machine), "cube", where);
}

using Names = Result<std::vector<std::string>>;

Names list_links(const Machine& /*machine*/, const Slice& slice) {
  std::vector<std::string> names;
  for (const ChipId chip : Ids<ChipId>(slice.grid ? slice.chips : 0)) {
    for (int axis = 0; axis < kAxes; ++axis) {
      const ChannelId channel = slice.channel_at(chip, port_along(axis));
      names.push_back(channel == kNoChannel ? "" : slice.channel_name(channel));
    }
  }
  for (const LinkId link : Ids<LinkId>(slice.grid ? 0 : count_of(slice.links)))
    names.push_back(slice.channel_name(channel_of(link)));
  return names;
}

Names list_switches(const Machine& machine, const Slice& slice) {
  std::vector<std::string> names;
  PODSIM_TRY(check_cubes(machine, slice));
  for (const char axis : kAxisNames) {
    for (int place = 0; place < machine.cube_side * machine.cube_side; ++place)
      names.push_back(fmt::format("{}:{},{}", axis, place / machine.cube_side, place % machine.cube_side));
  }
  return names;
}

Names list_chips(const Machine& /*machine*/, const Slice& slice) { return numbers_below(slice.chips); }

Names list_hosts(const Machine& machine, const Slice& slice) {
  PODSIM_TRY(slice.shape_for("this fault").status());
  return numbers_below(host_count(machine, slice));
}

Names list_cubes(const Machine& machine, const Slice& slice) {
  PODSIM_TRY(check_cubes(machine, slice));
  return numbers_below(cube_count(machine, slice));
}

constexpr std::array kFaultKinds{
    FaultKind{"link", "link:0,0,3:+z", "A link, both ways; also by its ends, link:48-64", locate_link, list_links,
              Effect::kBreak, core::Cause::kNetwork},
    FaultKind{"ocs", "ocs:z:0,0=0.5",
              "An optical switch: its axis and position on a cube's face. A factor slows links or clocks",
              locate_switch, list_switches, Effect::kBreak, core::Cause::kNetwork},
    FaultKind{"chip", "chip:1,2,3@50us", "A chip and its links. With a time, a fault strikes the running job",
              locate_chip, list_chips},
    FaultKind{"host", "host:5=0.5@50us..80us", "The chips of a host; hosts are numbered like chips, x first",
              locate_host, list_hosts},
    FaultKind{"cube", "cube:1", "The chips of a cube, numbered likewise", locate_cube, list_cubes},
    FaultKind{"power", "power:1,2,3", "One chip's supply", locate_chip, list_chips, Effect::kBreak,
              core::Cause::kPower},
    FaultKind{"register", "register:0/1:s3:5@2us", "Flips a bit: chip/core, a scalar or vector register, the bit",
              locate_chip, list_chips, Effect::kFlip},
    FaultKind{"vmem", "vmem:0/1:tile+64:30@2us",
              "Likewise: a byte, of a buffer or of the memory, and one of the 32 bits from there", locate_chip,
              list_chips, Effect::kFlip},
    FaultKind{"smem", "smem:0:plan+8:0@2us", "Likewise", locate_chip, list_chips, Effect::kFlip},
    FaultKind{"cmem", "cmem:0:4096:7@2us", "Likewise", locate_chip, list_chips, Effect::kFlip},
    FaultKind{"hbm", "hbm:0:x+4096:31@2us", "Likewise", locate_chip, list_chips, Effect::kFlip},
    FaultKind{"lost-signal", "lost-signal:3@2us", "The next signal that the chip sends is lost", locate_chip,
              list_chips, Effect::kLostSignal},
    FaultKind{"doubled-signal", "doubled-signal:3@2us", "It counts twice", locate_chip, list_chips,
              Effect::kDoubledSignal},
    FaultKind{"launch-id", "launch-id:1", "The host's launches have another id", locate_host, list_hosts,
              Effect::kOtherLaunchId},
};

}  // namespace

std::span<const FaultKind> fault_kinds() { return kFaultKinds; }

}  // namespace podsim::faults
