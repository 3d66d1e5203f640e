// The values in all chips' buffers, on their way in and out.
#pragma once

#include <string>
#include <vector>

#include "sim/studies/run/run.h"
#include "sim/studies/run/run_arrays.h"
#include "sim/studies/run/run_job.h"

namespace podsim::sim {

// Half of what this process can have; the rest is for the reference result and everything else.
Bytes memory_for_values();

// Refuses programs whose buffers could not be held in this computer's memory.
Status check_values_fit(const RunJob& job);

struct WantedDump {
  std::vector<std::pair<ChipId, const core::Buffer*>> buffers;
  std::optional<NamedArray> array;  // of a Pallas kernel
};
Result<WantedDump> wanted_dump(const RunJob& job, const ForChips<std::string>& given);

class PodValues {
 public:
  // Puts the programs' own inputs in place; without values, only those in SMEM. Keeps a reference to the job.
  PodValues(const Machine& machine, const RunJob& job, bool computes_values);
  PodValues(const PodValues&) = delete;
  PodValues& operator=(const PodValues&) = delete;

  std::vector<core::Memories>& memories() { return memories_; }
  const core::MemoryRoom& room() const { return room_; }

  // Holds a kernel's result against the right one.
  RunResult::ValueCheck check();
  // Holds them against another run's: the buffers in HBM, or all if there are none, and what was printed.
  RunResult::ValueCheck check_against(const PodValues& right, std::vector<core::Printed> printed,
                                      std::vector<core::Printed> rightly_printed) const;
  // Holds the arrays of --expect against theirs. A NaN there stands for any value.
  RunResult::ValueCheck check_expected(std::optional<double> tolerance) const;
  NumberArray array(const NamedArray& named) const;
  // A buffer in VMEM or SMEM gives one dump for each core.
  void add_dumps(const WantedDump& wanted, std::vector<RunResult::Dump>& dumps) const;

 private:
  void fill(const NamedArray& named, std::span<const double> values);
  void spoil_unwritten(const LoadedSource& source);
  void fill_operands(const pallas::Kernel& kernel, bool computes_values);
  void compare_results(const PodValues& right, kernels::ValueCheck& check) const;
  void compare_buffers(const PodValues& right, kernels::ValueCheck& check) const;

  const RunJob* job_;
  core::MemoryRoom room_ = memory_for_values().value;
  std::vector<core::Memories> memories_;  // by chip
};

}  // namespace podsim::sim
