// This folder's front door: from a program's text to what each device does.
#pragma once

#include "base/files/files.h"
#include "programs/sharding/propagation/propagate.h"
#include "programs/sharding/spmd/tally.h"
#include "programs/sharding/tasks/fusion.h"
#include "programs/sharding/tasks/roles.h"

namespace podsim::sharding {

inline constexpr std::int64_t kMostTrips = 1'000'000'000;

struct Analysis {
  std::optional<Program> propagated;  // absent if the text was already partitioned
  Derivation derivation;
  Program partitioned;
  Tally tally;
  Rules rules;
};

Result<std::string> read_program_text(const std::string& path, const Files& files);

// As it is written, but with its functions inlined.
Result<Program> read_inlined(const std::string& path, std::string text);

// StableHLO, or partitioned HLO. `path` is for messages.
Result<Analysis> analyse(const std::string& path, std::string text, const Strategy& strategy, Warnings& warnings);

// Ready to be timed.
struct TaskProgram {
  std::unique_ptr<Program> program;
  Tally tally;
  ArgumentRoles roles;
  FusedProgram fused;
};
Result<TaskProgram> to_tasks(Analysis analysis, std::optional<std::int64_t> trips = {});

// For each split dimension of each value on this line, the steps back to an annotation.
struct Explanation {
  std::string value;
  std::vector<std::string> steps;
};
std::vector<Explanation> explain(const Analysis& analysis, int line);

}  // namespace podsim::sharding
