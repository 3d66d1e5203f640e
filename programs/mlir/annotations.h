// Reads meshes and shardings, and holds them against Shardy's invariants.
#pragma once

#include "programs/mlir/cursor.h"

namespace podsim::sharding {

// From <["x"=2], device_ids=[1, 0]>. Returns its place among the program's, unless the cursor fails.
int read_mesh(Cursor& cursor, std::string_view name, Program& program);

// One for each of the values, from a sharding or a list of them, with or without #sdy.sharding in front. Axes of size 1
// are dropped.
Status annotate(std::string_view text, const Values& values, int line, Program& program);

// Also fills in the manual axes, and the shardings that its body sees.
Status annotate_manual(Op& op, const Axes& outer_axes, Program& program);

}  // namespace podsim::sharding
