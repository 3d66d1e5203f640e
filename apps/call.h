// One use of a command: what the command line, Python and podsim::ask have in common.
#pragma once

#include "apps/report/command.h"

namespace podsim::apps {

struct Call {
  const report::Command* command = nullptr;
  sim::Givens givens;
  sim::Services services;
  std::optional<sim::System> system;  // in place of the options for the machine and the slice
  sim::Givens system_options;         // those that it was made from, if it can be made again on another machine
  bool wants_json = true;             // or a sweep need not keep each run's whole result
  bool wants_pictures = false;        // as if for a page
  std::string typed;                  // the command line that a page shows
};

// The study's own, and those that all commands have. They can be listed, but not filled.
sim::Options options_of(const report::Command& command);

// Writes the page and the trace that it names. A file that it asks for instead goes to `emitted`, and the document then
// has only warnings.
Result<report::Document> perform(Call call, std::ostream& emitted);

// From the options for the slice, its faults and routing, and the machine.
Result<sim::System> system_from(const sim::Givens& options, const sim::Services& services, Warnings& warnings);

Status unknown_option(const report::Command& command, const sim::Options& options, std::string_view flag);

}  // namespace podsim::apps
