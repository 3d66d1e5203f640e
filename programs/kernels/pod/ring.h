// What kernels on a ring of chips share.
#pragma once

#include "programs/kernels/kernel.h"

namespace podsim::kernels {

// For each chip: its place on a ring through the live chips, and the chips after and before it.
std::vector<std::vector<std::int32_t>> ring_plans(const topology::Network& network);

// The registers that hold those.
struct RingPlace {
  Reg place;
  Reg ahead;
  Reg behind;
};
RingPlace load_ring_place(Writer& out);
// A barrier with both neighbours.
void meet_ring_neighbours(Writer& out, const RingPlace& ring);

}  // namespace podsim::kernels
