#include <unistd.h>

#include <csignal>
#include <iostream>

#include "cli/program.h"

int main(int argc, char** argv) {
  // A closed pipe ends quietly, whatever the parent has set. A file that passes its quota is an error like a full disk.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  std::ios::sync_with_stdio(false);
  return podsim::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, isatty(STDERR_FILENO) != 0);
}
