// Runs assembly text.
#pragma once

#include "base/text.h"
#include "sim/commands.h"
#include "support/testing.h"

namespace podsim::testing {

inline Result<sim::RunResult> try_program(const std::string& text, sim::RunRequest request = {}) {
  const Scratch scratch;
  request.program = scratch.write("t.s", text);
  return sim::answer(request);
}

inline sim::RunResult run_program(const std::string& text, const sim::RunRequest& request = {}) {
  return must(try_program(text, request));
}

inline sim::RunResult run_kernel(const std::string& call, sim::RunRequest request = {}) {
  const std::vector<std::string_view> parts = words(call);
  request.program = parts[0];
  request.arguments.assign(parts.begin() + 1, parts.end());
  return must(sim::answer(request));
}

inline std::string ending_of(const sim::RunResult& result) {
  return result.halts.empty() ? result.outcome : result.halts[0].cause;
}

// What it printed, joined by "; ".
inline std::string printed_by(const std::string& text) {
  std::string all;
  for (const sim::RunResult::Printed& printed : run_program(text).printed)
    all += (all.empty() ? "" : "; ") + printed.text;
  return all;
}

inline std::string repeated(const std::string& lines, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += lines;
  return all;
}

}  // namespace podsim::testing
