// Drives the packet network without cores: each chip starts its DMAs in order, as soon as it may and has room.
#pragma once

#include "base/monitor.h"
#include "interconnect/packets/dma_source.h"

namespace podsim::sim {

// Until nothing moves any more, or until `limit`; returns whether all has arrived. A DMA takes up room from its start
// until its last byte has left the chip.
bool run_senders(const Machine& machine, const topology::Network& slice, interconnect::PacketNetwork& network,
                 interconnect::DmaSource& source, Time limit, const Monitor& monitor);

}  // namespace podsim::sim
