// What a collective costs beyond its links and their latency: the work of the cores that run it.
#pragma once

#include "base/machine.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/cost.h"

namespace podsim::sim {

// Of the program that `run` uses: its barrier, starting each DMA, and adding and storing what arrives. An all-to-all
// also reads its buffer from HBM before the links begin, and writes it after they end.
Seconds overhead_on_cores(const Machine& machine, interconnect::CollectiveKind op, int ranks,
                          const interconnect::ScheduleCost& cost, int chunks, Bytes bytes, Seconds on_links);

// What XLA's own program spends on top of that.
Seconds overhead_of_xla(const Machine& machine, const interconnect::Collective& collective);

}  // namespace podsim::sim
