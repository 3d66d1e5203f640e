// A quick floor under the all-to-all load of any routing.
#pragma once

#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The best of three arguments: all hops must fit on all links; a chip's messages must fit on its links; and those of
// a slab across an axis must fit on the links that leave it.
double all_to_all_floor(const Network& network);

}  // namespace podsim::interconnect
