// Many independent runs, on all threads, which can be kept in a journal, shared out in parts, and merged again. Sweeps
// and campaigns are both such sets.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include "base/monitor.h"
#include "sim/study/options.h"

namespace podsim::sim {

struct TrialId {
  int point = 0;
  std::int64_t index = 0;
};

// The trials that are planned, and the results of those that are done.
class TrialSet {
 public:
  // For messages: "campaign" and "trial".
  struct Nouns {
    std::string_view set;
    std::string_view trial;
  };
  enum class Stored : std::uint8_t { kTaken, kDamaged, kConflicts };

  TrialSet() = default;
  TrialSet(const TrialSet&) = delete;
  TrialSet& operator=(const TrialSet&) = delete;
  virtual ~TrialSet() = default;

  virtual Nouns nouns() const = 0;
  // All that decides the results, as a JSON object. Under "files" it has a fingerprint of each file that they read.
  virtual std::string identity() const = 0;
  virtual int point_count() const = 0;
  virtual std::int64_t planned(int point) const = 0;
  virtual bool has(TrialId id) const = 0;
  // The first index from this one on that the point has, or else its number of planned trials.
  virtual std::int64_t next_stored(TrialId from) const {
    while (from.index < planned(from.point) && !has(from)) ++from.index;
    return from.index;
  }

  // Several threads call these three at once, each for a trial of its own.
  virtual Status run(TrialId id) = 0;
  // Runs a trial that it has again.
  virtual Result<bool> ends_as_stored(TrialId id) const = 0;
  // A JSON object, without a line break.
  virtual std::string journal_line(TrialId id) const = 0;

  // It may throw a JSON exception, which counts as damage.
  virtual Stored take(const nlohmann::ordered_json& line) = 0;
  // Called if trials come from version 0.1.0.
  virtual void expect_first_version() {}
};

// The trials whose index leaves this remainder.
struct Part {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

struct TrialOptions {
  std::string journal;
  std::optional<Part> part;
  std::vector<std::string> merged;  // journals
};
Options trial_options(TrialOptions& options);

// Reads the journals, and runs what is missing unless they are only to be merged.
Status complete(TrialSet& trials, const TrialOptions& options, const Monitor& monitor, Warnings& warnings);

// The indices that some point lacks, such as "3..7"; only the first thousand such stretches.
std::vector<std::string> missing_indices(const TrialSet& trials);

}  // namespace podsim::sim
