// Why a run did not end well.
#pragma once

#include <optional>
#include <vector>

#include "core/tensor_core.h"

namespace podsim::core {

// Once all cores have left and all DMAs have landed: the semaphores that are not zero.
std::optional<Halt> find_leak(const Surroundings& shared, const std::vector<TensorCore>& cores, Cycle now);

// What each core that has not left is waiting for.
std::vector<Waiter> find_waiters(const Surroundings& shared, const std::vector<TensorCore>& cores, bool reached_limit);

}  // namespace podsim::core
