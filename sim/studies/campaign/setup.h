// A campaign's workload on one slice and machine, with one value for each of its swept options.
#pragma once

#include "sim/studies/campaign/campaign_file.h"
#include "sim/studies/campaign/shifted_faults.h"
#include "sim/studies/campaign/trial.h"
#include "sim/study/workload.h"

namespace podsim::sim {

// All that is left to chance in one trial.
struct Draw {
  std::vector<std::string> faults;
  std::uint64_t seed = 0;  // for the workload
};

// One value out of each of a campaign's lists.
struct Variant {
  std::string slice;
  std::string machine;
  std::string first_argument;
  std::vector<Entry> options;  // each with a single value, unless the option is one that repeats
};

class Setup {
 public:
  // Runs it once without faults, which finds all that is wrong with its options.
  static Result<Setup> make(const Campaign& campaign, const Variant& variant, const Services& services,
                            Warnings& warnings);

  const Context& context() const { return context_; }
  const topology::Slice& slice() const { return *slice_; }
  const Workload& workload() const { return *workload_; }
  Seconds healthy_time() const { return healthy_time_; }
  // Whether the seed changes its time even without faults, as that of a random permutation.
  bool varies_by_chance() const { return varies_by_chance_; }

  // The options that were left out because they do nothing here, each with its refusal.
  const std::map<std::string, Status>& idle_options() const { return idle_options_; }

  // Any number of threads may call this.
  Result<Trial> run(const Draw& draw) const;

  // The command that does the same.
  std::string command(const Draw& draw) const;

 private:
  Status take_options(const Campaign& campaign, const Variant& variant, const Files& files, Settings& settings);
  Status take(const Givens& givens);
  Status take_entry(const Entry& entry, Settings& settings);
  Status take_settings(const Campaign& campaign, const Settings& settings, Warnings& warnings);
  Status run_healthy(const FaultEffects& effects, Warnings& warnings);
  Result<Seconds> healthy_time_with(std::uint64_t seed, Warnings& warnings) const;
  Result<Trial> run_with(std::vector<faults::Fault> faults, std::uint64_t seed) const;
  Result<Workload::Ending> run_on(const System& system, std::uint64_t seed, Warnings& warnings) const;

  std::string_view study_;
  std::unique_ptr<Workload> workload_;
  Options options_;  // they point into the workload
  Givens givens_;    // of the command
  std::map<std::string, Status> idle_options_;
  Context context_;
  std::shared_ptr<const topology::Slice> slice_;
  std::optional<System> healthy_;
  bool varies_by_chance_ = false;
  Seconds healthy_time_;
  std::unique_ptr<ShiftedFaults> shifted_;  // if the workload is the same everywhere
};

}  // namespace podsim::sim
