// All that podsim asks of the operating system beyond the standard library.
#pragma once

#include <cstdint>
#include <cstdio>

#include <atomic>
#include "base/units.h"

namespace podsim::os {

// The most that this process can have.
Bytes memory_limit();
bool errors_go_to_terminal();

// From now on, Ctrl-C clears this flag if it is set, and otherwise ends the process as usual.
void divert_interrupts(std::atomic<bool>& flag);

// Returns false if another process holds the lock. Some clusters' file systems have no locks, which counts as success.
bool try_lock(std::FILE* file);
// These two return false, and set errno, if they fail.
bool truncate(std::FILE* file, std::int64_t bytes);
bool write_to_disk(std::FILE* file);

}  // namespace podsim::os
