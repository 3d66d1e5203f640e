// The files in which a study can write a wiring.
#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

#include "sim/system.h"

namespace podsim::sim {

std::vector<std::string_view> wiring_formats();

// The format is a place in that list.
Status write_wiring(int format, const Network& network, const Machine& machine, std::ostream& out);

}  // namespace podsim::sim
