// One chip: its cores and its DMA engine, taken in order of time.
#pragma once

#include <vector>

#include "core/tensor_core.h"

namespace podsim::core {

class Chip {
 public:
  // Keeps references to the commons and the clock, and to what the job points at.
  Chip(Commons& commons, const Clock& clock, const ChipJob& job);
  Chip(const Chip&) = delete;
  Chip& operator=(const Chip&) = delete;

  // Does all that is due before the cycle `until`, and returns the cycle of what is due next, or kNever. Cores may run
  // further on their own, but not to the cycle `limit`.
  Cycle advance(Cycle until, Cycle limit);

  const Program& program() const { return *shared_.loaded->program; }
  const ChipPlace& place() const { return shared_.place; }
  bool has_halt() const { return shared_.has_halt; }
  DmaEngine& dmas() { return shared_.dmas; }
  std::vector<TensorCore>& cores() { return cores_; }

 private:
  Surroundings shared_;
  std::vector<TensorCore> cores_;
  Cycle now_ = 0;
};

}  // namespace podsim::core
