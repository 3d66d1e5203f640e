// The files in which a study can write a wiring.
#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

#include "sim/system.h"
#include "topology/switch_settings.h"

namespace podsim::sim {

struct WiringFormat {
  std::string_view name;
  // Null for the format that lists the settings of the switches instead.
  void (*write_links)(const Network& network, Rate default_rate, std::ostream& out) = nullptr;
};
std::span<const WiringFormat> wiring_formats();

Status write_wiring(const WiringFormat& format, const Network& network, const Machine& machine, std::ostream& out);

// The chips of dead cubes are marked, since no links join them to the rest.
Status write_wiring(const WiringFormat& format, const topology::SwitchSettings& settings,
                    std::span<const ChipId> dead_chips, const Machine& machine, std::ostream& out);

}  // namespace podsim::sim
