// The whole command line, as a function that tests can call.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace podsim::cli {

// Results go to `out`, and warnings, errors and, on a terminal, progress to `err`. Returns the exit code.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err, bool err_is_terminal = false);

}  // namespace podsim::cli
