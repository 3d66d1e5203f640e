// podsim as a C++ library. Its commands, options and JSON keys are those of the command line.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace podsim {

// Its message gives the place, the cause and the remedy.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

struct Reply {
  std::string output;  // a report; or what --json, --csv or --emit ask for
  std::vector<std::string> warnings;
  int exit_code = 0;  // or 3 if the simulated program halted, 4 if it hung, and 5 if a check failed
};

// As in ask({"compare", "4x4x8", "4x4x8_twisted", "--json"}). Any number of threads may call it. Throws InputError.
Reply ask(const std::vector<std::string>& arguments);

}  // namespace podsim

#pragma GCC visibility pop
