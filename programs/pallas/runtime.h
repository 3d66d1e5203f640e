// What surrounds a kernel's body: the entry barrier, the prefetch of scalars, scratch, and the loop over the grid.
#pragma once

#include "programs/pallas/compiler.h"
#include "programs/pallas/lowering.h"

namespace podsim::pallas {

// Lowers the whole kernel, and sets the program's cores and grid. Of the result, only the buffers, the grid and its
// split are filled in.
Result<Kernel> lower_call(const Call& call, Lowering& lowering, core::Program& program);

}  // namespace podsim::pallas
