// Which of a graph's buffers XLA would keep in CMEM, so that they never cross HBM.
#pragma once

#include "base/units.h"
#include "programs/sharding/tasks/fusion.h"

namespace podsim::sim {

// Of a task's bytes.
struct CmemTraffic {
  double read = 0;
  double written = 0;
};

// By task. A buffer stays in CMEM if only computations make and read it, all soon after each other, and if it finds
// room there as it is made.
std::vector<CmemTraffic> place_in_cmem(const sharding::TaskGraph& graph, std::span<const double> buffer_bytes,
                                       Bytes room);

}  // namespace podsim::sim
