// From words to a result: what the program, the C++ library and the Python package share.
#pragma once

#include "cli/command.h"

namespace podsim::cli {

enum ExitCode : std::uint8_t { kDone = 0, kInternalError = 1, kBadInput = 2, kHalted = 3, kHung = 4, kCheckFailed = 5 };

struct Finish {
  Warnings warnings;
  ExitCode code = kDone;
  report::Document document;  // empty after --help and --emit
};

Result<Finish> dispatch(std::vector<std::string> arguments, const Monitor& monitor, std::ostream& out);

}  // namespace podsim::cli
