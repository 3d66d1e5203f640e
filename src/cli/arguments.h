// Fills options from the command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace podsim::cli {

// Returns the command's help instead, if that was asked for.
Result<std::optional<std::string>> parse_arguments(const Command& command, const std::vector<Option>& options,
                                                   std::vector<std::string> arguments);

}  // namespace podsim::cli
