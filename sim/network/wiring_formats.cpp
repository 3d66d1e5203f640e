#include "sim/network/wiring_formats.h"

#include <array>

#include <fmt/ranges.h>
#include <ostream>
#include "topology/files/switch_file.h"
#include "topology/files/wiring_file.h"

namespace podsim::sim {

std::span<const WiringFormat> wiring_formats() {
  static constexpr std::array kFormats{WiringFormat{"edges", topology::write_edges},
                                       WiringFormat{"edgelist", topology::write_edge_list},
                                       WiringFormat{"graphml", topology::write_graphml},
                                       WiringFormat{"dot", topology::write_dot}, WiringFormat{"switches"}};
  return kFormats;
}

Status write_wiring(const WiringFormat& format, const Network& network, const Machine& machine, std::ostream& out) {
  if (format.write_links != nullptr) {
    format.write_links(network, machine.link_rate, out);
    return ok();
  }
  const topology::Slice& slice = network.slice();
  const topology::Buildability buildability = buildability_of(machine, slice);
  if (buildability.is_buildable == false)
    return bad_option("emit", "no switches make {}: {}", slice.name, buildability.obstacle);
  if (!is_described_by_switches(machine, slice) || !network.is_intact()) {
    return bad_option("emit",
                      "switches describe only whole cubes with ports, in which no link is missing or has its own rate; "
                      "use --emit edges for {}",
                      slice.name);
  }
  write_switches(settings_of(machine, slice), out);
  return ok();
}

Status write_wiring(const WiringFormat& format, const topology::SwitchSettings& settings,
                    std::span<const ChipId> dead_chips, const Machine& machine, std::ostream& out) {
  if (format.write_links == nullptr) {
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
