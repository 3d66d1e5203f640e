#include "base/job.h"

#include <utility>

namespace podsim {
namespace {

thread_local const Job* job_of_thread = nullptr;

}  // namespace

JobScope::JobScope(const Job* job) : outer_(std::exchange(job_of_thread, job)) {}
JobScope::~JobScope() { job_of_thread = outer_; }
const Job* JobScope::current() { return job_of_thread; }

void stop_if_cancelled() {
  if (job_of_thread != nullptr && job_of_thread->is_cancelled.load(std::memory_order_relaxed)) throw Cancelled();
}

TimedPhase::~TimedPhase() {
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start_;
  if (job_of_thread != nullptr && job_of_thread->log) job_of_thread->log(name_, Seconds{took.count()});
}

}  // namespace podsim
