// The faults and the seed of a trial. They depend only on the seed, the trial's index and the slice's shape, and more
// faults include those of fewer, so that points differ by what is compared and not by luck.
#pragma once

#include "base/random.h"
#include "sim/studies/campaign/setup.h"

namespace podsim::sim {

class Draws {
 public:
  // Refuses faults that the slice or the workload cannot have. Keeps a reference to the setup.
  static Result<Draws> make(const std::vector<FaultPlan>& plans, std::int64_t trials, const Setup& setup,
                            Warnings& warnings);

  // There is an amount for each plan.
  Draw draw(const std::vector<double>& amounts, std::int64_t trial) const;

  // The campaign's, unless parts fail in turn: then all fail equally often.
  std::int64_t trials() const { return trials_; }
  // Whether those trials are all that can happen, so that their statistics are exact.
  bool is_exhaustive() const { return is_exhaustive_; }
  // Journals that name no model took too few trials from the first parts, not from a sample.
  void take_parts_in_order();

 private:
  struct Urn {
    FaultPlan plan;
    std::vector<std::string> parts;
    std::vector<int> present;  // places in `parts`
    std::vector<const core::Buffer*> buffers;
    std::int64_t words = 0;  // of those
  };

  Status fill(Urn& urn, const Machine& machine) const;
  void plan_turns(std::int64_t wanted, Warnings& warnings);
  std::string spell(const Urn& urn, int part, Random& random) const;
  std::string flip_place(const Urn& urn, Random& random) const;

  const Setup* setup_ = nullptr;
  std::uint64_t seed_ = 0;
  std::vector<Urn> urns_;
  std::int64_t trials_ = 0;
  bool is_exhaustive_ = false;
};

}  // namespace podsim::sim
