// A campaign's workload on one slice.
#pragma once

#include <variant>

#include "core/program.h"
#include "interconnect/kernel/patterns.h"
#include "interconnect/kernel/spread/lattice_spread.h"
#include "sim/campaign/campaign.h"
#include "sim/campaign/trial.h"
#include "sim/scenario.h"

namespace podsim::sim {

class Workload {
 public:
  // Runs it once without faults, which finds all that is wrong with its options.
  static Result<Workload> make(const Campaign& campaign, Context& context, const std::string& slice);

  const topology::Slice& slice() const { return *slice_; }
  Depth depth() const { return depth_; }
  Seconds healthy_time() const { return healthy_time_; }
  // Of a `run`.
  const core::Program& program() const { return program_; }

  // Any number of threads may call this.
  Result<Trial> run(const std::vector<std::string>& faults) const;
  // The command that does the same.
  std::string command(const std::vector<std::string>& faults) const;

 private:
  struct Ending {
    Trial trial;
    Seconds time;
  };

  Status fill_request(const Campaign& campaign, const std::string& slice);
  Status take_option(const Entry& entry);
  Status run_healthy(const Campaign& campaign, Context& context);
  Result<Ending> simulate(const std::vector<std::string>& faults) const;
  Result<Seconds> carry(const Network& network) const;

  const Machine* machine_ = nullptr;
  std::variant<TrafficRequest, CollectiveRequest, RunRequest, StepRequest> request_;
  std::vector<std::string> arguments_;  // of the command
  std::shared_ptr<const topology::Slice> slice_;
  Depth depth_ = Depth::kLoads;
  Seconds healthy_time_;
  core::Program program_;

  // A pattern on the kernel takes microseconds, so its request is not resolved anew for each trial.
  const interconnect::Pattern* pattern_ = nullptr;
  interconnect::PatternOptions pattern_options_;
  Bytes message_;
  std::optional<interconnect::LatticeSpread> lattice_;  // for `spread` on a torus
};

}  // namespace podsim::sim
