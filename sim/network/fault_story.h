// What the faults did to a job, in order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/halts/halt.h"
#include "faults/timeline.h"
#include "interconnect/packets/packet_network.h"
#include "sim/network/records.h"

namespace podsim::sim {

// `stalled` says who had stalled, if a fault halted the job.
std::vector<PacketRecord::Event> story_of(const faults::Timeline& timeline,
                                          const std::vector<interconnect::Backlog>& rerouted, Time end,
                                          const std::optional<std::string>& stalled);
std::string backlog_words(const interconnect::Backlog& backlog);

// It is reported by the first core of the struck chip, or of the chip at one end of the link.
core::Halt halt_by(const Machine& machine, const topology::Slice& slice, const faults::Detection& detection);

}  // namespace podsim::sim
