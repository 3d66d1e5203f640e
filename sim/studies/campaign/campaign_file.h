// A campaign, as its file describes it. docs/campaigns.md gives the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "faults/fault.h"
#include "sim/context.h"

namespace podsim::sim {

// A key with its values, and where it stands.
struct Entry {
  std::string key;
  std::vector<std::string> values;
  std::string place;
  std::vector<std::vector<std::string>> lists;  // if the values were lists themselves
};

struct FaultPlan {
  enum class Draw : std::uint8_t { kCount, kProbability, kEachInTurn };

  std::string place;
  const faults::FaultKind* kind = nullptr;
  Draw draw = Draw::kCount;
  std::vector<double> amounts{1};  // swept
  std::string amounts_place;
  std::vector<Entry> details;  // the values of the three below, of which these are one choice
  std::optional<double> factor;
  std::optional<std::pair<Time, Time>> during;  // when it strikes, uniformly
  std::optional<Time> lasts;

  // `key` is factor, during or lasts.
  Status choose(const std::string& key, const std::string& text);
};

struct Campaign {
  std::string path;
  std::string text;
  std::string description;
  Files files;  // looked for beside it first
  Entry machines{.values = {Settings::kUsualMachine}};
  std::int64_t seed = 1;
  Entry own_settings;                  // that the file gives
  std::vector<std::string> overrides;  // those, and then the caller's
  bool any_shape = false;
  bool only_reports = false;     // on journals, so its settings must be theirs, whether they act or not
  Entry slices{.values = {""}};  // an empty name is one chip
  std::int64_t trials = 0;
  Entry command;               // the workload's, with its first argument
  std::vector<Entry> options;  // its other keys
  std::vector<FaultPlan> plans;
};

Result<std::int64_t> parse_trial_count(std::string_view text);

// A built-in one, or a file.
Result<Campaign> read_campaign(const std::string& name, const Files& files);

// What the caller gives goes before what the file does.
Status overrule(Campaign& campaign, const Settings& settings);

// As TrialSet::identity().
std::string identity_of(const Campaign& campaign);

}  // namespace podsim::sim
