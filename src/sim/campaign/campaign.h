// A campaign, as its file describes it. docs/campaigns.md gives the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "faults/fault.h"
#include "sim/requests.h"

namespace podsim::sim {

// A key with its values, and where it stands.
struct Entry {
  std::string key;
  std::vector<std::string> values;
  std::string place;
};

struct FaultPlan {
  enum class Draw : std::uint8_t { kCount, kProbability, kEachInTurn };

  std::string place;
  const faults::FaultKind* kind = nullptr;
  Draw draw = Draw::kCount;
  std::vector<double> amounts{1};  // swept
  std::string amounts_place;
  std::optional<double> factor;
  std::optional<std::pair<Time, Time>> during;  // when it strikes, uniformly
  std::optional<Time> lasts;
};

struct Campaign {
  std::string path;
  std::string text;
  std::string description;
  Settings settings;
  Entry own_settings;  // the first of the overrides, which the file gives
  bool any_shape = false;
  bool only_reports = false;     // on journals, so its settings must be theirs, whether they act or not
  Entry slices{.values = {""}};  // an empty name is one chip
  std::int64_t trials = 0;
  Entry command;               // the workload's, with its first argument
  std::vector<Entry> options;  // its other keys
  std::vector<FaultPlan> plans;
};

// What the request gives goes before what the file does.
Result<Campaign> load_campaign(const CampaignRequest& request);

// Where the name of a file stands in a value, as in "table:r.csv" or "all-reduce algorithm=s.csv bytes=1MiB".
std::string with_name_replaced(std::string value, const std::string& name, const std::string& replacement);

// All that decides the trials, as one line of JSON, with a fingerprint of each file that has been opened for them.
std::string identity_of(const Campaign& campaign);

}  // namespace podsim::sim
