// The commands, described without the parser, so that only one file needs to compile that.
#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"
#include "report/document.h"
#include "sim/options.h"

namespace podsim::cli {

using sim::Option;

// A request that is waiting to be filled.
struct Invocation {
  std::vector<Option> options;
  std::function<Result<report::Document>()> answer;
  sim::Settings* settings = nullptr;
  // Refuses options that would have no effect.
  std::function<Status(Warnings&)> check;
  const std::string* trace_path = nullptr;
  const std::string* journal_path = nullptr;
  bool has_detail = false;
  std::string emits;  // what --emit takes, if anything
  std::function<Result<Warnings>(std::string_view what, std::ostream& out)> emit;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;  // one a line
  Invocation (*prepare)();
};

std::span<const Command> commands();

}  // namespace podsim::cli
