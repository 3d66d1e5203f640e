// The whole command line, as a function that tests and the playground can call.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/job.h"
#include "base/monitor.h"

namespace podsim::report {
struct Document;
}  // namespace podsim::report

namespace podsim::cli {

// Gets the result with all detail, and the command that a page would show.
using DocumentViewer = std::function<void(const report::Document&, const std::string& command)>;

// What the caller can do beyond reading text.
struct Caller {
  bool is_terminal = false;
  std::function<void(const Progress&)> show_progress;  // instead of a bar on a terminal
  DocumentViewer view;                                 // unless an option chooses the output
  mutable Job job;                                     // that the command works for, and by which it is interrupted
};

// Results go to `out`, and warnings, errors and, on a terminal, progress to `err`. Returns the exit code.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err, const Caller& caller = {});

}  // namespace podsim::cli
