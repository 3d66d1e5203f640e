// What kernels on a ring of chips share.
#pragma once

#include "programs/kernels/kernel.h"

namespace podsim::kernels {

// For each chip: its place on a ring through the live chips, and the chips after and before it.
std::vector<std::vector<std::int32_t>> ring_plans(const topology::Network& network);

// Loads those into `place` and `ahead`, and `behind`; they are s29 to s31.
void load_ring_place(Listing& out);
// A barrier with both neighbours. It uses s28.
void meet_ring_neighbours(Listing& out);

}  // namespace podsim::kernels
