#include <csignal>
#include <iostream>

#include "apps/cli/program.h"
#include "base/job.h"
#include "base/os.h"

int main(int argc, char** argv) {
  // A closed pipe ends quietly, whatever the parent has set. A file that passes its quota is an error like a full disk.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  static podsim::Job job;
  podsim::os::divert_interrupts(job.takes_interrupt);
  const podsim::JobScope scope(&job);
  std::ios::sync_with_stdio(false);
  return podsim::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, {podsim::os::errors_go_to_terminal()});
}
