// From the words of a command line to its output.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>
#include "apps/cli/program.h"
#include "base/status.h"
#include "sim/context.h"

namespace podsim::cli {

// Beside those of report::Ending.
enum ExitCode : std::uint8_t { kInternalError = 1, kBadInput = 2 };

struct Finish {
  Warnings warnings;
  int exit_code = 0;
};

Result<Finish> dispatch(std::vector<std::string> arguments, const sim::Services& services, std::ostream& out,
                        const Caller& caller = {});

}  // namespace podsim::cli
