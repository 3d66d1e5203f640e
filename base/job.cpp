#include "base/job.h"

#include <utility>

namespace podsim {
namespace {

thread_local Job* job_of_thread = nullptr;

}  // namespace

JobScope::JobScope(Job* job) : outer_(std::exchange(job_of_thread, job)) {}
JobScope::~JobScope() { job_of_thread = outer_; }
Job* JobScope::current() { return job_of_thread; }

void stop_if_cancelled() {
  if (job_of_thread != nullptr && job_of_thread->is_cancelled.load(std::memory_order_relaxed)) throw Cancelled();
}

EarlyEnd::EarlyEnd(bool is_offered) : job_(is_offered ? JobScope::current() : nullptr) {
  if (job_ != nullptr) job_->takes_interrupt = true;
}

EarlyEnd::~EarlyEnd() {
  if (job_ != nullptr) job_->takes_interrupt = false;
}

TimedPhase::~TimedPhase() {
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start_;
  if (job_of_thread != nullptr && job_of_thread->log) job_of_thread->log(name_, Seconds{took.count()});
}

}  // namespace podsim
