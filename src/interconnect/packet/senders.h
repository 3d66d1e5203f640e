// Drives the packet network without cores: each chip starts its DMAs in order, as soon as it may and has room.
#pragma once

#include <optional>

#include "base/monitor.h"
#include "interconnect/packet/packet_network.h"

namespace podsim::interconnect {

class DmaSource {
 public:
  DmaSource() = default;
  DmaSource(const DmaSource&) = delete;
  DmaSource& operator=(const DmaSource&) = delete;
  virtual ~DmaSource() = default;

  // The chip's next DMA, with the earliest time for it; none if it has no more, or must first receive something.
  virtual std::optional<RemoteDma> next(ChipId chip) = 0;
  // Is told ahead of time. Returns whether the chip may now have a next DMA.
  virtual bool arrived(ChipId chip, std::int64_t tag, Time time) = 0;
  virtual double share_done() const = 0;
};

// Until nothing moves any more, or until `limit`; returns whether all has arrived. A DMA takes up room from its start
// until its last byte has left the chip.
bool run_senders(const Machine& machine, const Network& slice, PacketNetwork& network, DmaSource& source, Time limit,
                 const Monitor& monitor);

}  // namespace podsim::interconnect
