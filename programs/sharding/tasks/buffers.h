// Where a program's values lie, and the copies that XLA adds so that no argument is changed against its owner's will.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Copies an argument that is not donated before it is changed in place or returned, and any that is returned
// transposed.
void insert_copies(Program& simplified);

// Marks the values that lie in the host's memory. Afterwards each placement that is left is a transfer over PCIe.
void place_on_host(Program& simplified);

// It keeps every element, perhaps in another order.
bool is_relabelling(const Op& op);

}  // namespace podsim::sharding
