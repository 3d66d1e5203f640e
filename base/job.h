// The job that the present thread works for. Long loops anywhere in the library can then be cancelled and timed,
// without each function passing that on.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <string_view>

#include "base/units.h"

namespace podsim {

struct Job {
  std::atomic<bool> is_cancelled = false;  // any thread may set it
  // A search that has a best result so far sets this while it runs. The first Ctrl-C then clears it instead of ending
  // the job, and the search ends early.
  std::atomic<bool> takes_interrupt = false;
  // Called from any thread as a phase ends, if it is set.
  std::function<void(std::string_view phase, Seconds took)> log;
};

// While it lives, this thread works for the job. parallel_for() hands the job on to its other threads.
class JobScope {
 public:
  explicit JobScope(Job* job);
  JobScope(const JobScope&) = delete;
  JobScope& operator=(const JobScope&) = delete;
  ~JobScope();

  static Job* current();

 private:
  Job* outer_;
};

struct Cancelled : std::exception {};
// Throws Cancelled if the job has been. A loop that can run for a tenth of a second calls this.
void stop_if_cancelled();

// While it lives, the first Ctrl-C only asks the work to end early.
class EarlyEnd {
 public:
  explicit EarlyEnd(bool is_offered);
  EarlyEnd(const EarlyEnd&) = delete;
  EarlyEnd& operator=(const EarlyEnd&) = delete;
  ~EarlyEnd();

  bool is_asked_for() const { return job_ != nullptr && !job_->takes_interrupt; }

 private:
  Job* job_;
};

// Logs how long it lived.
class TimedPhase {
 public:
  explicit TimedPhase(std::string_view name) : name_(name) {}
  TimedPhase(const TimedPhase&) = delete;
  TimedPhase& operator=(const TimedPhase&) = delete;
  ~TimedPhase();

 private:
  std::string_view name_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace podsim
