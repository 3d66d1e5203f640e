// Times the Pallas kernels of a partitioned program on the cores, for `step` and `shard`.
#pragma once

#include <map>

#include "programs/sharding/program.h"
#include "sim/system.h"

namespace podsim::sim {

// Of one call, on one chip.
struct KernelTime {
  std::string name;
  int line = 0;
  Seconds time;
  // For so long these are busy.
  Seconds mxu;
  Seconds vector;
  Seconds hbm;
  double flops = 0;
  double hbm_bytes = 0;
  double bytes_sent = 0;
  double calls = 1;  // in a step
  bool has_assumed_data = false;
  std::string assumption;  // a sentence, or nothing
};
using KernelTimes = std::map<const sharding::Op*, KernelTime>;

// Kernels that communicate run on all of `slice`, whose chips for the devices are given; without one, on a ring. A
// kernel that cannot be run is left out, with a warning that says why.
KernelTimes time_kernels(const sharding::Program& program, const System* slice, const std::vector<ChipId>& chips,
                         Context& context);

}  // namespace podsim::sim
