// Who runs what: the slice, its programs, and each chip's task.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/pod/pod.h"
#include "sim/scenario.h"
#include "workloads/kernel.h"

namespace podsim::sim {

struct LoadedSource {
  std::optional<workloads::Kernel> kernel;  // absent for a file
  std::map<std::string, std::string> arguments;
  core::Program program;
};

struct RunJob {
  // The values with which a buffer of the first program starts, on every chip.
  struct Fill {
    const core::Buffer* buffer;
    std::vector<double> values;
  };

  Scenario scenario;
  std::unique_ptr<interconnect::Router> router;
  std::vector<LoadedSource> sources;  // the first is the request's own
  std::vector<PodJob::Task> tasks;    // by chip
  std::vector<Fill> fills;

  const Network& network() const { return *scenario.network; }
  const LoadedSource& source_of(ChipId chip) const { return sources[tasks[chip].program]; }
};

// If it will not be run, no effort is too great.
Result<RunJob> load_job(const RunRequest& request, Context& context, bool will_run);

Result<const core::Buffer*> declared_buffer(const core::Program& program, std::string_view name);

// "host:1=3" is for those chips, and "3" for all live ones.
struct Assignment {
  std::vector<ChipId> chips;
  std::string value;
};
Result<Assignment> assignment_of(const Machine& machine, const Network& network, std::string_view text);

}  // namespace podsim::sim
