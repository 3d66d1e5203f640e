// The files in which a study can write a wiring.
#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

#include "sim/system.h"
#include "topology/switch_settings.h"

namespace podsim::sim {

std::vector<std::string_view> wiring_formats();

// The format is a place in that list.
Status write_wiring(int format, const Network& network, const Machine& machine, std::ostream& out);

// The chips of dead cubes are marked, since no links join them to the rest.
Status write_wiring(int format, const topology::SwitchSettings& settings, std::span<const ChipId> dead_chips,
                    const Machine& machine, std::ostream& out);

}  // namespace podsim::sim
