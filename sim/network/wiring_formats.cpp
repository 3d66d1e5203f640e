#include "sim/network/wiring_formats.h"

#include <array>

#include <fmt/ranges.h>
#include <ostream>
#include "topology/files/switch_file.h"
#include "topology/files/wiring_file.h"

namespace podsim::sim {
namespace {

constexpr std::array kLinkWriters{topology::write_edges, topology::write_edge_list, topology::write_graphml,
                                  topology::write_dot};

}  // namespace

std::vector<std::string_view> wiring_formats() { return {"edges", "edgelist", "graphml", "dot", "switches"}; }

Status write_wiring(int format, const Network& network, const Machine& machine, std::ostream& out) {
  if (format < count_of(kLinkWriters)) {
    kLinkWriters[format](network, machine.link_rate, out);
    return ok();
  }
  const topology::Slice& slice = network.slice();
  const topology::Buildability buildability = buildability_of(machine, slice);
  if (buildability.is_buildable == false)
    return bad_option("emit", "no switches make {}: {}", slice.name, buildability.obstacle);
  const auto is_plain = [](const topology::Link& link) { return !link.has_own_rate; };
  if (!has_cubes(machine, slice) || !slice.has_ports() || network.live_link_count() != kAxes * slice.chips ||
      !std::all_of(slice.links.begin(), slice.links.end(), is_plain)) {
    return bad_option("emit",
                      "switches describe only whole cubes with ports, in which no link is missing or has its own rate; "
                      "use --emit edges for {}",
                      slice.name);
  }
  write_switches(settings_of(machine, slice), out);
  return ok();
}

Status write_wiring(int format, const topology::SwitchSettings& settings, std::span<const ChipId> dead_chips,
                    const Machine& machine, std::ostream& out) {
  if (format == count_of(kLinkWriters)) {
    if (!dead_chips.empty()) out << fmt::format("# dead {}\n", fmt::join(dead_chips, " "));
    write_switches(settings, out);
    return ok();
  }
  topology::Slice slice = slice_with(settings, "rewired", machine.link_rate);
  slice.absent_chips.assign(dead_chips.begin(), dead_chips.end());
  PODSIM_ASSIGN(const Network network, Network::make(std::move(slice)));
  return write_wiring(format, network, machine, out);
}

}  // namespace podsim::sim
