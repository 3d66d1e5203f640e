// The faults of a trial. They depend only on the seed, the trial's index and the slice's shape, and more faults
// include those of fewer, so that points differ by what is compared and not by luck.
#pragma once

#include "base/random.h"
#include "sim/campaign/workload.h"

namespace podsim::sim {

class Draws {
 public:
  // Refuses faults that the slice or the workload cannot have. Keeps references to the campaign and the workload.
  static Result<Draws> make(const Campaign& campaign, Context& context, const Workload& workload);

  // There is an amount for each plan.
  std::vector<std::string> faults_of(const std::vector<double>& amounts, std::int64_t trial) const;

 private:
  struct Urn {
    const FaultPlan* plan;
    std::vector<std::string> parts;
    std::vector<int> present;  // places in `parts`
    std::vector<const core::Buffer*> buffers;
    std::int64_t words = 0;  // of those
  };

  Status fill(Urn& urn, const Machine& machine) const;
  std::string spell(const Urn& urn, int part, Random& random) const;
  std::string flip_place(const Urn& urn, Random& random) const;

  const Workload* workload_ = nullptr;
  std::uint64_t seed_ = 0;
  std::vector<Urn> urns_;
};

}  // namespace podsim::sim
