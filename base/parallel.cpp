#include "base/parallel.h"
#include "base/job.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cstdint>

namespace podsim {

void with_threads(int threads, absl::FunctionRef<void()> work) {
  if (threads == 0) {
    work();
    return;
  }
  tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute([&, job = JobScope::current()] {
    const JobScope scope(job);
    work();
  });
}

int thread_limit() { return tbb::this_task_arena::max_concurrency(); }

void parallel_for(int count, absl::FunctionRef<void(int)> body) {
  if (count == 1) {
    body(0);
    return;
  }
  tbb::parallel_for(0, count, [&, job = JobScope::current()](int index) {
    const JobScope scope(job);
    stop_if_cancelled();
    body(index);
  });
}

void in_isolation(absl::FunctionRef<void()> work) { tbb::this_task_arena::isolate(work); }

int share_count(int count) {
  constexpr int kSmallestShare = 32;
  constexpr int kMostShares = 16;
  return std::clamp(count / kSmallestShare, 1, kMostShares);
}

void for_each_share(int count, absl::FunctionRef<void(Share)> body) {
  const int shares = share_count(count);
  const auto start = [&](std::int64_t index) { return static_cast<int>(index * count / shares); };
  parallel_for(shares, [&](int index) { body({index, start(index), start(index + 1)}); });
}

std::vector<double> sum_over_shares(int count, int width, absl::FunctionRef<void(Share, std::span<double>)> body) {
  std::vector<std::vector<double>> sums(share_count(count));
  for_each_share(count, [&](Share share) {
    sums[share.index].resize(width);
    body(share, sums[share.index]);
  });
  for (size_t share = 1; share < sums.size(); ++share) {
    for (int i = 0; i < width; ++i) sums[0][i] += sums[share][i];
  }
  return std::move(sums[0]);
}

}  // namespace podsim
