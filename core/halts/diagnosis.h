// Why a run did not end well.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/chip.h"

namespace podsim::core {

struct Standstill {
  std::vector<Waiter> waiters;  // every core that has neither left nor halted
  std::vector<int> cycle;       // places in that list: each waits for the next, and the last for the first
};

// Dead chips are null. If the run has come to rest, this also looks for who could have ended each wait.
Standstill find_waiters(std::span<const std::unique_ptr<Chip>> chips, const Timing& timing, bool is_at_rest);

}  // namespace podsim::core
