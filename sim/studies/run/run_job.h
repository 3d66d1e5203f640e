// Who runs what: the slice, its programs, and each chip's task.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "programs/kernels/kernel.h"
#include "programs/pallas/compiler.h"
#include "sim/engine/pod.h"
#include "sim/studies/run/run.h"

namespace podsim::sim {

struct LoadedSource {
  std::optional<kernels::Kernel> kernel;  // absent for a file
  std::optional<pallas::Kernel> pallas;
  std::map<std::string, std::string> arguments;
  core::Program program;
};

struct RunJob {
  // Values for an array of the first program.
  struct Given {
    std::string name;
    std::shared_ptr<const NumberArray> array;
  };

  System system;
  std::vector<LoadedSource> sources;  // the first is the spec's own
  std::vector<PodJob::Task> tasks;    // by chip
  std::vector<Given> fills;
  std::vector<Given> expectations;

  const Network& network() const { return system.network(); }
  const LoadedSource& source_of(ChipId chip) const { return sources[tasks[chip].program]; }
};

// The launches from this one on, counted from 0, know of the faults that have left this system.
struct LaterSystem {
  std::int64_t first_launch;
  System system;
};

// If it will not be run, no effort is too great.
Result<RunJob> load_job(const RunSpec& spec, const System& system, Context& context, bool will_run,
                        const std::vector<LaterSystem>& later = {});

Result<const core::Buffer*> declared_buffer(const core::Program& program, std::string_view name);

// The live ones among those that are named, or else all.
Result<std::vector<ChipId>> live_chips_of(const System& system, const std::optional<std::string>& chips);

}  // namespace podsim::sim
