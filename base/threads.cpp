// The part of parallel.h that needs threads. In a browser there is only one.
#include <algorithm>

#include "base/job.h"
#include "base/parallel.h"

#ifdef PODSIM_IN_BROWSER

namespace podsim {

void with_threads(int /*threads*/, absl::FunctionRef<void()> work) { work(); }
int thread_limit() { return 1; }
void in_isolation(absl::FunctionRef<void()> work) { work(); }

void parallel_for(int count, absl::FunctionRef<void(int)> body) {
  for (int index = 0; index < count; ++index) body(index);
}

}  // namespace podsim

#else

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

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

}  // namespace podsim

#endif
