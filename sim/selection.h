// Some of a slice's chips or links, as users name them.
#pragma once

#include <string_view>
#include <vector>

#include "base/machine.h"
#include "topology/slice.h"

namespace podsim::sim {

// "5", "1,2,3", "0..7", "host:1", "host:0..15" or "cube:1"
Result<std::vector<ChipId>> select_chips(const Machine& machine, const topology::Slice& slice, std::string_view text);
// "0,0,3:+z", "48-64" or "ocs:z:0,0"
Result<std::vector<topology::LinkId>> select_links(const Machine& machine, const topology::Slice& slice,
                                                   std::string_view text);

}  // namespace podsim::sim
