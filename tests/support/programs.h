// Runs assembly text.
#pragma once

#include "base/text.h"
#include "sim/studies/run/run.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {

inline Result<sim::RunResult> try_program(const std::string& text, const std::string& options = "") {
  const Scratch scratch;
  return try_study<sim::RunSpec>(scratch.write("t.s", text) + " " + options);
}

inline sim::RunResult run_program(const std::string& text, const std::string& options = "") {
  return must(try_program(text, options));
}

inline sim::RunResult run_kernel(const std::string& call, const std::string& options = "") {
  return study<sim::RunSpec>(call + " " + options);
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
