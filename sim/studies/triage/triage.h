// `triage`: the root of a failure in a real job's logs.
#pragma once

#include "sim/study/study.h"

namespace podsim::sim {

struct TriageSpec {
  static constexpr About kAbout{"triage", 15, "Find the root of a failure in a real job's logs, and what to do",
                                "triage examples/logs/lost_chip.log"};

  std::vector<std::string> logs;
};

struct TriageResult {
  struct Finding {
    std::string cause;
    std::string file;
    std::int64_t line = 0;
    std::int64_t count = 0;  // of lines
    std::string text;
    std::string host;  // of that line; empty if the log shows none
    std::string device;
    std::vector<std::string> hosts;  // the first few that report it
    std::string action;
    std::string advice;
    std::string example;
    std::string host_to_drain;
  };

  Context context;
  std::vector<std::string> logs;
  std::int64_t lines = 0;
  std::vector<Finding> findings;  // the root first
};

Options options_of(TriageSpec& spec);
Uses uses_of(const TriageSpec& spec);
Result<TriageResult> run_study(const TriageSpec& spec, Context& context);

}  // namespace podsim::sim
