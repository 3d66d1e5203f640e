// A campaign's workload on one slice.
#pragma once

#include <set>
#include <variant>

#include "core/program.h"
#include "interconnect/kernel/patterns.h"
#include "interconnect/kernel/spread/lattice_spread.h"
#include "sim/campaign/campaign.h"
#include "sim/campaign/trial.h"
#include "sim/scenario.h"

namespace podsim::sim {

// All that is left to chance in one trial.
struct Draw {
  std::vector<std::string> faults;
  std::uint64_t seed = 0;  // for the workload
};

class Workload {
 public:
  // Runs it once without faults, which finds all that is wrong with its options.
  static Result<Workload> make(const Campaign& campaign, Context& context, const std::string& slice);

  const topology::Slice& slice() const { return *slice_; }
  Depth depth() const { return depth_; }
  Seconds healthy_time() const { return healthy_time_; }
  // Of a `run`.
  const core::Program& program() const { return program_; }

  // Whether the seed changes its time even without faults, as that of a random permutation.
  bool varies_by_chance() const { return varies_by_chance_; }

  // Any number of threads may call this.
  Result<Trial> run(const Draw& draw) const;
  // The command that does the same.
  std::string command(const Draw& draw) const;

 private:
  struct Ending {
    Trial trial;
    Seconds time;
  };

  Status fill_request(const Campaign& campaign, const std::string& slice);
  Status take_option(const Entry& entry);
  Status run_healthy(const Campaign& campaign, Context& context);
  Status take_settings(const Campaign& campaign, Context& context);
  Status find_whether_it_varies(std::uint64_t seed);
  Result<Ending> simulate(const Draw& draw) const;
  Result<Seconds> carry(const Network& network, std::uint64_t seed) const;
  Result<Seconds> healthy_time_with(std::uint64_t seed) const;

  const Machine* machine_ = nullptr;
  std::variant<TrafficRequest, CollectiveRequest, RunRequest, StepRequest> request_;
  std::vector<std::string> arguments_;  // of the command
  std::set<std::string> given_;         // its options
  std::shared_ptr<const topology::Slice> slice_;
  Files files_;
  bool uses_seed_ = false;
  bool varies_by_chance_ = false;
  Depth depth_ = Depth::kLoads;
  Seconds healthy_time_;
  core::Program program_;

  // A pattern on the kernel takes microseconds, so its request is not resolved anew for each trial.
  const interconnect::Pattern* pattern_ = nullptr;
  ChipId hotspot_{};
  Bytes message_;
  std::optional<interconnect::LatticeSpread> lattice_;  // for `spread` on a torus
};

}  // namespace podsim::sim
