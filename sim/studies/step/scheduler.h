// Orders a program's tasks in time, as a latency-hiding scheduler does, on one chip that stands for all.
//
// The core takes the first task whose inputs have arrived. A collective that may overlap starts as soon as its input
// and its links are free, but only so many bytes are fetched ahead. While it runs it takes its share of HBM. Nothing
// overlaps across the trips of a loop. Transfers to and from the host overlap likewise, on PCIe. An
// all-gather of activations before a product, or their reduce-scatter after one, runs beside that product.
#pragma once

#include <map>
#include <set>

#include "programs/sharding/spmd/tally.h"
#include "sim/network/exchange_timer.h"
#include "sim/studies/run/kernel_times.h"
#include "sim/studies/step/op_timer.h"
#include "sim/studies/step/step.h"

namespace podsim::sim {

// One pass through a graph.
struct Timetable {
  struct Slot {
    const sharding::Task* task;
    Seconds start;
    Seconds end;
    Seconds mxu;
    Seconds vector;
    Seconds hbm;      // for which HBM is busy with it
    Seconds exposed;  // for which the core waits for this exchange
    ExchangeTimer::Timed exchange;
    const KernelTime* kernel = nullptr;  // if it is a Pallas kernel that ran on the cores
    bool hosts_gather = false;           // a product can be split for only one collective
    double trips = 1;
    int behind = -1;               // the slot of an exchange that held its links or its input
    std::vector<Timetable> inner;  // a loop's condition and body, or the dearest branch
  };

  std::vector<Slot> slots;  // in the order in which they were started
  Seconds time;
  double peak_bytes = 0;  // of the buffers that it makes
};

struct Scheduling {
  const Machine* machine;
  const sharding::Program* values;
  const sharding::FusedProgram* program;
  const sharding::Tally* tally;
  OpTimer* ops;
  const KernelTimes* kernels;
  ExchangeTimer* exchanges;
  Overlap overlap;
  double transfer_penalty = 1;        // over PCIe
  std::set<sharding::Sizes> weights;  // the outline_of() each parameter's shard, and of each layer of a stack of them
  double clock_share = 1;             // of the slowest chip, for which all others wait
};

// Its sides but for those of 1, from the shortest up.
sharding::Sizes outline_of(sharding::Sizes shape);

Result<Timetable> schedule(const Scheduling& how);

}  // namespace podsim::sim
