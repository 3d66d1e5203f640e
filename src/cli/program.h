// The whole command line, as a function that tests can call.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace podsim::cli {

// Results go to `out`, and warnings and errors to `err`. Returns the exit code.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err);

}  // namespace podsim::cli
