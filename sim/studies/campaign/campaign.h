// `campaign`: a sweep of one workload, in which each trial has faults drawn at random.
#pragma once

#include <set>
#include "base/statistics.h"
#include "sim/study/study.h"
#include "sim/sweep/trials.h"

namespace podsim::sim {

struct CampaignSpec {
  static constexpr About kAbout{"campaign", 12, "Run a workload many times under random faults",
                                "campaign each-switch\n"
                                "campaign failing-links --trials 100 --csv",
                                "trials, or campaign (its file)"};

  std::string campaign;                // a file or a name
  std::optional<std::int64_t> trials;  // instead of the file's
  TrialOptions storage;
};

struct CampaignResult {
  struct Share {
    std::string name;
    std::int64_t count = 0;
    Interval interval;
  };
  struct Replay {
    std::string outcome;
    std::int64_t trial = 0;
    std::string command;
  };
  struct Point {
    std::string slice;
    Givens swept;                 // the values of all lists but those of the slices and the amounts
    std::vector<double> amounts;  // a count or probability for each kind
    std::int64_t planned_trials = 0;
    std::int64_t trials = 0;
    bool is_exhaustive = false;  // every part failed once, and nothing was left to chance
    std::vector<Share> outcomes;
    std::vector<Share> halt_causes;
    std::optional<Summary> slowdown;
    std::optional<Summary> slowdown_with_dead_chips;
    Seconds healthy_time;
    std::optional<Replay> slowest;
    std::vector<Replay> failures;  // the first of each outcome
  };
  struct Kind {
    std::string name;
    bool is_probability = false;
    bool is_each_in_turn = false;
  };

  Context context;
  std::string campaign;
  std::string description;
  std::string workload;
  std::int64_t trials = 0;
  std::string part;
  std::set<std::string> unvalidated_machines;  // beside that of the context
  std::vector<Kind> kinds;
  std::vector<Point> points;
  std::vector<std::string> missing;  // the first runs of indices that some point lacks: "3..7"
};

Options options_of(CampaignSpec& spec);
Uses uses_of(const CampaignSpec& spec);
Result<CampaignResult> run_study(const CampaignSpec& spec, Context& context);
Status emit(const CampaignSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
