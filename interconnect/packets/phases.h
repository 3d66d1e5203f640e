// Traffic and collective schedules as DMAs. A chip starts a step once its receives of earlier steps have arrived.
#pragma once

#include <memory>
#include <vector>

#include "interconnect/collectives/cost.h"
#include "interconnect/loads/traffic_file.h"
#include "interconnect/packets/dma_source.h"

namespace podsim::interconnect {

// Steps that are all alike.
struct Phase {
  struct Send {
    ChipId src;
    ChipId dst;
    std::int64_t bytes;
    ChannelId link = topology::kNoChannel;
    int row = 0;     // of its traffic
    Time start = 0;  // at the earliest
  };

  int steps = 1;
  std::vector<Send> sends;             // by source, and then in the order in which they start
  std::int64_t between_all_pairs = 0;  // bytes, in place of a list
  bool goes_in_rounds = false;         // one packet to each destination in turn, in a shuffled order
};

// Whether chips have so many destinations that one large DMA to each would leave most links idle.
bool needs_rounds(const Traffic& traffic);

// A chip's nearer destinations come first, so that a long transfer that is held up does not block them.
Phase phase_of(LaneRoutes& routes, const Traffic& traffic, double message_bytes);
// A DMA for each row, in order of their starts.
Phase phase_of_rows(const TrafficRows& rows);
// Steps go by the routes or by single links, as they were costed.
std::vector<Phase> phases_of(LaneRoutes& routes, const Schedule& schedule, const ScheduleCost& cost, Bytes buffer);

// What the phases send on the routes, in bytes.
Traffic routed_traffic(const Network& network, const std::vector<Phase>& phases);

// `ends` is for a single step that lists its sends: it gets the time at which each row had arrived.
std::unique_ptr<DmaSource> phase_source(const Network& network, std::vector<Phase> phases, Bytes packet,
                                        std::uint64_t seed, std::vector<Time>* ends = nullptr);

}  // namespace podsim::interconnect
