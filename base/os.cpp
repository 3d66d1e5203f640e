#include "base/os.h"

#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fstream>

namespace podsim::os {

Bytes memory_limit() {
#ifdef PODSIM_IN_BROWSER
  return {std::int64_t{2} << 30};
#endif
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const auto physical = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  rlim_t of_container = 0;
  if (!(std::ifstream("/sys/fs/cgroup/memory.max") >> of_container)) of_container = physical;
  return {static_cast<std::int64_t>(std::min({physical, limit.rlim_cur, of_container}))};
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void divert_interrupts(std::atomic<bool>& flag) {
  static std::atomic<bool>* diverted = nullptr;
  diverted = &flag;
  const auto take = [](int number) {
    // Tools such as `timeout` send the signal twice, to the process and to its group.
    static std::atomic<std::chrono::steady_clock::time_point> deaf_until;
    if (diverted->exchange(false)) deaf_until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    if (std::chrono::steady_clock::now() < deaf_until.load()) return;
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
  };
  // A job that a shell starts in the background ignores Ctrl-C, and must go on doing so.
  if (std::signal(SIGINT, take) == SIG_IGN) static_cast<void>(std::signal(SIGINT, SIG_IGN));
}

bool try_lock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
bool truncate(std::FILE* file, std::int64_t bytes) { return ftruncate(fileno(file), bytes) == 0; }
bool write_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

}  // namespace podsim::os
