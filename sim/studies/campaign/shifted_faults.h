// A torus looks the same from every chip, so dead links that differ only by a shift do the same harm to traffic that
// looks the same from every chip too. Of all such trials, one is run.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <mutex>

#include "faults/fault.h"
#include "sim/studies/campaign/trial.h"

namespace podsim::sim {

// Any number of threads may use one.
class ShiftedFaults {
 public:
  using Runner = absl::FunctionRef<Result<Trial>(std::vector<faults::Fault>)>;

  explicit ShiftedFaults(const topology::Slice& slice) : slice_(&slice) {}

  // The trial that is run is always the same one of its kind, so that even rounding does not depend on which came
  // first.
  Result<Trial> trial_with(std::vector<faults::Fault> faults, Runner run);

 private:
  using Links = std::vector<topology::LinkId>;

  Links first_shift_of(const Links& links) const;

  const topology::Slice* slice_;
  std::mutex mutex_;
  absl::flat_hash_map<Links, Trial> known_;
};

}  // namespace podsim::sim
