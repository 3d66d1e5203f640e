// What a partitioned program sends and computes, on one device.
#pragma once

#include "programs/sharding/program.h"

namespace podsim::sharding {

struct Tally {
  struct Exchange {
    const Op* op;
    std::optional<std::int64_t> trips;  // of all loops around it; absent if one depends on data
    double times;                       // the same, with those counted once
    bool is_in_branch;
  };
  struct Loop {
    const Op* op;
    std::optional<std::int64_t> trips;
  };

  std::vector<Exchange> exchanges;
  std::vector<Loop> loops;
  std::vector<std::pair<const Op*, double>> kernel_calls;  // of Pallas, and how often each runs
  bool has_unknown_trips = false;                          // whether or not they were given
  // A loop of unknown length counts once, and a conditional by its dearest branch.
  double dot_flops = 0;
  double convolution_flops = 0;
};

// `trips` is for loops whose length depends on data. It points into the program.
Tally tally_of(const Program& partitioned, std::optional<std::int64_t> trips);

}  // namespace podsim::sharding
