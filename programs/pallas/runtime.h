// What surrounds a kernel's body: the entry barrier, the prefetch of scalars, scratch, and the loop over the grid.
#pragma once

#include "programs/pallas/call.h"
#include "programs/pallas/lowering.h"

namespace podsim::pallas {

struct Frame {
  std::vector<int> operand_buffers;  // in HBM
  std::vector<int> result_buffers;
  std::vector<int> discarded_buffers;  // that only take blocks which nothing reads
  Extents grid;                        // -1 for a bound that an operand gives
  int split_dim = -1;                  // which the cores share
};

// Lowers the whole kernel. It also sets the program's cores and grid.
Result<Frame> lower_call(const Call& call, Lowering& lowering, core::Program& program);

}  // namespace podsim::pallas
