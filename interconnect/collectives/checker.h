// Proves that a schedule delivers the right chunks, by running it on symbols instead of numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

struct ListedTransfer {
  Transfer transfer;
  int step;
  int line;  // in its file, or its number in the schedule
};

struct Flaw {
  int line;  // of the transfer at fault; 0 if what is wrong is that there is none
  std::string what;
};

// The sends of a step read what the chips held before it. Every transfer must stay within one group.
std::optional<Flaw> find_flaw(const Collective& collective, int chunks_per_buffer,
                              std::vector<ListedTransfer> transfers);

std::vector<ListedTransfer> list_transfers(const Schedule& schedule);

}  // namespace podsim::interconnect
