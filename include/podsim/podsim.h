// podsim as a C++ library. docs/cpp.md introduces it.
#pragma once

#include <string>
#include <vector>
#include "podsim/packet_network.h"
#include "podsim/system.h"

#pragma GCC visibility push(default)
namespace podsim {

struct Reply {
  std::string output;  // a report; or what --json, --csv or --emit ask for
  std::vector<std::string> warnings;
  int exit_code = 0;  // or 3 if the simulated program halted, 4 if it hung, and 5 if a check failed
};

// Any command, as in ask({"compare", "4x4x8", "4x4x8_twisted", "--json"}). Any number of threads may call it. Throws
// InputError.
Reply ask(const std::vector<std::string>& arguments);
Reply ask(const std::vector<std::string>& arguments, const Extensions& extensions);

}  // namespace podsim
#pragma GCC visibility pop
