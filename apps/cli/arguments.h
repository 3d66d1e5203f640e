// Takes the words of a command line apart.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "apps/call.h"

namespace podsim::cli {

struct Arguments {
  sim::Givens givens;               // in the order of the options
  std::optional<std::string> help;  // if that was asked for instead
};

Result<Arguments> parse_arguments(const report::Command& command, const sim::Options& options,
                                  std::vector<std::string> words);

}  // namespace podsim::cli
