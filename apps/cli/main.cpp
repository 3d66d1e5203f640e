#include <csignal>
#include <iostream>

#include "apps/cli/program.h"
#include "base/os.h"

int main(int argc, char** argv) {
  // A closed pipe ends quietly, whatever the parent has set. A file that passes its quota is an error like a full disk.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  static podsim::cli::Caller caller{podsim::os::errors_go_to_terminal()};
  podsim::os::divert_interrupts(caller.job.takes_interrupt);
  std::ios::sync_with_stdio(false);
  return podsim::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, caller);
}
