// One chip: its cores, its DMA engine and its faults, taken in order of time.
#pragma once

#include <vector>

#include "core/tensor_core.h"

namespace podsim::core {

class Chip {
 public:
  // Keeps references to the state of the run, and to what the job points at.
  Chip(RunState& run_state, Clock clock, const ChipJob& job);
  Chip(const Chip&) = delete;
  Chip& operator=(const Chip&) = delete;

  // Does all that is due before `until`, and returns when something is due next, or kEndOfTime. Cores may run further
  // on their own, but not to `limit`. From its death on, nothing is done.
  Time advance(Time until, Time limit);

  const Clock& clock() const { return clock_; }
  const Program& program() const { return *shared_.loaded->program; }
  const ChipPlace& place() const { return shared_.place; }
  Time death() const { return shared_.death; }
  bool has_halt() const { return shared_.has_halt; }
  DmaEngine& dmas() { return shared_.dmas; }
  std::vector<TensorCore>& cores() { return cores_; }

 private:
  Cycle run(Cycle until, Cycle limit);
  void inject(Upset& upset);

  Clock clock_;
  ChipState shared_;
  std::vector<TensorCore> cores_;
  Cycle now_ = 0;
};

}  // namespace podsim::core
