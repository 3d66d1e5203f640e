// Finished trials, one line of JSON each, after a line that says whose they are. Lines are only ever
// appended, so a crash can tear no more than the last.
#pragma once

#include <cstdio>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/status.h"
#include "sim/sweep/trials.h"

namespace podsim::sim {

// A fingerprint of the sources and parameters that results come from. The build works it out.
std::string_view model_fingerprint();

// Those of the builds that ran some trials. Version 0.1.0 wrote none, and counts as the empty one.
using Models = std::set<std::string>;

// Adds its trials to those at hand, and counts none twice.
Result<Models> read_journal(const std::string& path, TrialSet& trials, Warnings& warnings);

// Where the name of a file stands in a value, as in "table:r.csv" or "all-reduce algorithm=s.csv bytes=1MiB".
std::string with_name_replaced(std::string value, const std::string& name, const std::string& replacement);

class Journal {
 public:
  struct Contents {
    std::int64_t bytes = 0;  // of its whole lines
    Models models;
    std::string last_model;  // to which further lines would be ascribed
  };

  // Reads it, and changes nothing in it.
  Status open(const std::string& path, TrialSet& trials, Warnings& warnings);
  const Models& models() const { return contents_.models; }
  bool has_trials_of_other_models() const;
  // Before the first trial is appended. It vouches that this model gives all the trials before.
  Status begin();
  Status append(const std::string& lines);
  // Onto the disk itself.
  Status sync();

 private:
  struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  Status unwritable() const;

  std::string path_;
  std::string identity_;
  Contents contents_;
  std::unique_ptr<std::FILE, Closer> file_;
};

}  // namespace podsim::sim
