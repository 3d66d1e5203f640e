// Writes an expanded program as MLIR.
#pragma once

#include <iosfwd>

#include "programs/sharding/rules.h"

namespace podsim::sharding {

// A propagated one has a closed sharding on every tensor, and the rule of every op.
void print_program(const Program& program, Rules& rules, std::ostream& out);

}  // namespace podsim::sharding
