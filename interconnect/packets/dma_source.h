// The DMAs that each chip would like to start, where no cores are simulated.
#pragma once

#include <optional>

#include "base/monitor.h"
#include "interconnect/packets/packet_network.h"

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
  // Whether several threads may call those two, each for chips of its own.
  virtual bool allows_threads() const { return false; }
  virtual double share_done() const = 0;
};

}  // namespace podsim::interconnect
