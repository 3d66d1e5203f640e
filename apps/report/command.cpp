#include "apps/report/command.h"

#include <algorithm>

namespace podsim::report {

#define PODSIM_COMMAND(name) Command name##_command();
#include "commands.inc"
#undef PODSIM_COMMAND

const std::vector<Command>& commands() {
  static const std::vector<Command> kAll = [] {
    std::vector<Command> all;
#define PODSIM_COMMAND(name) all.push_back(name##_command());
#include "commands.inc"
#undef PODSIM_COMMAND
    std::sort(all.begin(), all.end(), [](const Command& a, const Command& b) { return a.place < b.place; });
    return all;
  }();
  return kAll;
}

}  // namespace podsim::report
