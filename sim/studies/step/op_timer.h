// Times fused tasks on one chip: their instructions on the core model, and their bytes at the DMAs' measured rates.
#pragma once

#include <map>
#include <mutex>

#include "base/machine.h"
#include "programs/kernels/matmul/plan.h"
#include "programs/sharding/tasks/fusion.h"
#include "sim/studies/step/cmem.h"

namespace podsim::sim {

// The core does its MXU and vector work in turn, since it issues in order, while DMAs feed it.
struct OpTime {
  Seconds mxu;
  Seconds vector;
  Seconds hbm;
  Seconds ends;  // the first load and the last store, which nothing hides
  Seconds cmem;

  Seconds total() const { return std::max({mxu + vector, hbm, cmem}) + ends; }
};

// Each distinct product and mix of vector instructions is simulated once. Any number of threads may share a timer.
class OpTimer {
 public:
  explicit OpTimer(const Machine& machine);

  Result<OpTime> time(const sharding::Task& task, const CmemTraffic& in_cmem = {});
  Seconds hbm_time(double bytes_read, double bytes_written) const;

 private:
  using Mix = std::array<int, sharding::VectorWork::kKinds>;
  struct Tiling {
    Seconds time;
    // Of blocks that do not stay in VMEM. XLA first copies an operand into CMEM if it fits.
    double reread_from_hbm = 0;
    double reread_from_cmem = 0;
    double first_bytes = 0;
  };

  Result<Seconds> vector_time(const sharding::VectorWork& work);
  Seconds cmem_time(double bytes_read, double bytes_written) const;
  Result<Tiling> tile(const kernels::MatmulProblem& problem, bool is_batch) const;
  Result<Tiling> tiling_of(const sharding::Product& product);

  const Machine* machine_;
  Machine without_hbm_;  // its DMAs take no time
  std::mutex mutex_;
  std::map<Mix, double> cycles_of_mix_;
  std::map<std::array<std::int64_t, 6>, Tiling> tilings_;
};

}  // namespace podsim::sim
