// Times fused tasks on one chip: their instructions on the core model, and their bytes at the DMAs' measured rates.
#pragma once

#include <map>
#include <mutex>

#include "base/machine.h"
#include "programs/sharding/tasks/fusion.h"

namespace podsim::sim {

// The core does its MXU and vector work in turn, since it issues in order, while DMAs feed it.
struct OpTime {
  Seconds mxu;
  Seconds vector;
  Seconds hbm;
  Seconds ends;  // the first load and the last store, which nothing hides

  Seconds total() const { return std::max(mxu + vector, hbm) + ends; }
};

// Each distinct product and mix of vector instructions is simulated once. Any number of threads may share a timer.
class OpTimer {
 public:
  explicit OpTimer(const Machine& machine);

  Result<OpTime> time(const sharding::Task& task);
  Seconds hbm_time(double bytes_read, double bytes_written) const;

 private:
  using Mix = std::array<int, sharding::VectorWork::kKinds>;
  struct Tiling {
    Seconds time;
    double bytes_reread = 0;  // blocks that do not stay in VMEM
    double first_bytes = 0;
  };

  Result<Seconds> vector_time(const sharding::VectorWork& work);
  Result<Tiling> tiling_of(const sharding::Product& product);

  const Machine* machine_;
  Machine without_hbm_;  // its DMAs take no time
  std::mutex mutex_;
  std::map<Mix, double> cycles_of_mix_;
  std::map<std::array<std::int64_t, 4>, Tiling> tilings_;
};

}  // namespace podsim::sim
