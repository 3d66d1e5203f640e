#include "base/regions.h"

#include "base/parallel.h"

namespace podsim {

void RegionLoop::run(int regions, bool allows_threads, absl::FunctionRef<void(int)> work) {
  constexpr std::chrono::microseconds kWorthThreads{10};
  const auto in_turn = [&] {
    for (int region = 0; region < regions; ++region) work(region);
  };
  if (regions == 1 || !allows_threads || thread_limit() == 1) return in_turn();
  const auto start = std::chrono::steady_clock::now();
  if (last_time_ < kWorthThreads) {
    in_turn();
  } else {
    parallel_for(regions, work);
  }
  last_time_ = std::chrono::steady_clock::now() - start;
}

}  // namespace podsim
