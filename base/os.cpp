#include "base/os.h"

#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace podsim::os {

Bytes memory_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const auto physical = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return {static_cast<std::int64_t>(std::min(physical, limit.rlim_cur))};
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool try_lock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
bool truncate(std::FILE* file, std::int64_t bytes) { return ftruncate(fileno(file), bytes) == 0; }
bool write_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

}  // namespace podsim::os
