// One study, run for every combination of some values, and with several seeds at each.
#pragma once

#include "base/statistics.h"
#include "base/table.h"
#include "sim/sweep/grid.h"
#include "sim/sweep/trials.h"

namespace podsim::sim {

struct SweepSpec {
  std::vector<SweptKey> keys;
  std::optional<int> repeats;
  TrialOptions trials;

  bool is_asked_for() const { return !keys.empty() || repeats; }
};
Options sweep_options(SweepSpec& spec);

// What is kept of one run.
struct SweptRun {
  std::int64_t seed = 0;
  int exit_code = 0;
  Table table;    // for the CSV
  Table figures;  // to be averaged: first the name of each row, and then numbers and flags
  Warnings warnings;
  std::string result;  // JSON; empty if nobody wants it

  friend bool operator==(const SweptRun&, const SweptRun&) = default;
};

// The study, as a sweep needs it. Any number of threads may call the functions.
struct SweptStudy {
  std::string name;
  Options options;  // its own, and the settings; they are not filled
  Givens givens;    // the same at every point
  Files files;      // which keep what the runs open
  bool keeps_detail = false;

  // `idle` is the refusal of an option that does nothing at this point. That counts only if all points have one.
  struct Checked {
    Status idle;
    bool uses_seed = false;
    std::int64_t seed = 1;  // of its first run
  };
  std::function<Result<Checked>(const Givens&)> check;
  std::function<Result<SweptRun>(const Givens&)> run;
};

struct SweepResult {
  struct Mean {
    std::string figure;
    Summary summary;
    bool is_flag = false;  // then the mean is the share of runs in which it is set
  };
  // One row of the figures at one point, over the seeds. Runs that halted or hung have no part in the means.
  struct Means {
    int point = 0;
    std::string row;
    int runs = 0;
    int completed = 0;
    std::vector<Mean> figures;
  };

  std::vector<std::string> keys;
  std::vector<std::vector<std::string>> points;  // a value for each key
  int repeats = 1;
  std::vector<std::optional<SweptRun>> runs;  // by point and then by seed; absent if in another part
  std::vector<Means> means;
  std::string row_key = "row";       // what tells the rows of a point apart
  std::vector<std::string> missing;  // numbers of runs: "3..7"
  Warnings warnings;
};

// Checks all points before it runs any.
Result<SweepResult> run_sweep(const SweepSpec& spec, const SweptStudy& study, const Monitor& monitor);

}  // namespace podsim::sim
