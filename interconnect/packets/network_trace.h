// Puts what some chips send and receive, and the use of some links, on a timeline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/trace.h"
#include "topology/slice.h"

namespace podsim::interconnect {

class NetworkTrace {
 public:
  struct Message {
    std::string_view name;
    ChipId src;
    ChipId dst;
    Time started;
    Time sent;
    Time arriving;  // its first byte
    Time arrived;
    std::int64_t bytes = 0;
    int line = 0;
  };

  NetworkTrace(Trace& trace, const topology::Slice& slice, Hertz clock, const std::vector<ChipId>& chips,
               const std::vector<topology::LinkId>& links);

  Trace& trace() const { return *trace_; }
  bool shows(ChipId chip) const { return shows_chip_[chip]; }

  // If either end is shown: a span on each, and an arrow between them.
  void add_message(const Message& message);
  void add_packets(topology::ChannelId channel, Time start, Time end, std::int64_t bytes);

 private:
  Trace* trace_;
  Clock clock_;
  std::vector<bool> shows_chip_;
  std::vector<int> track_of_channel_;  // -1 if it is not shown
};

}  // namespace podsim::interconnect
