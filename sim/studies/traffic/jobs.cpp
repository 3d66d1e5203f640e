#include "sim/studies/traffic/jobs.h"

#include <algorithm>

#include "base/job.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

// Without queues, a job is taken to last until its busiest link has carried the bytes of all jobs.
Seconds time_among_others(const System& system, const RoutedTraffic& own, interconnect::Loads shared) {
  for (size_t channel = 0; channel < shared.size(); ++channel) {
    if (own.flow.loads[channel] == 0) shared[channel] = 0;
  }
  const double more = interconnect::find_bottleneck(system.network(), shared).load -
                      interconnect::find_bottleneck(system.network(), own.flow.loads).load;
  return own.estimate + own.message / system.slice().link_rate * std::max(0.0, more);
}

}  // namespace

Result<std::vector<JobTime>> time_jobs(const System& system, const RoutedTraffic& all, const Delivery& together,
                                       const NetworkModel& model) {
  constexpr int kMostJobs = 10'000;
  const interconnect::TrafficRows& rows = all.rows;
  if (count_of(rows.job_names) > kMostJobs)
    return bad_input("the traffic has {}, and each is timed alone too; give at most {}",
                     counted(count_of(rows.job_names), "job"), kMostJobs);
  std::vector<interconnect::TrafficRows> jobs(rows.job_names.size());
  std::vector<Time> ends(jobs.size());
  for (size_t row = 0; row < rows.jobs.size(); ++row) {
    const int job = rows.jobs[row];
    if (rows.demands[row].src == rows.demands[row].dst || rows.demands[row].messages == 0) continue;
    jobs[job].demands.push_back(rows.demands[row]);
    jobs[job].starts.push_back(rows.start_of(row));
    if (together.packets) ends[job] = std::max(ends[job], together.ends[row]);
  }
  std::vector<JobTime> times;
  for (size_t job = 0; job < jobs.size(); ++job) {
    stop_if_cancelled();
    JobTime& time = times.emplace_back(JobTime{rows.job_names[job]});
    if (jobs[job].demands.empty() || ends[job] == kEndOfTime) continue;
    RoutedTraffic own = route(system, interconnect::Traffic::of(system.network(), jobs[job].demands), all.message);
    time.start = seconds_of(*std::min_element(jobs[job].starts.begin(), jobs[job].starts.end()));
    time.time = together.packets ? seconds_of(ends[job]) - time.start
                                 : std::min(together.time, time_among_others(system, own, all.flow.loads));
    own.rows = std::move(jobs[job]);
    if (const Delivery alone = model.deliver(own); !ended_early(alone.packets)) time.alone = alone.time - time.start;
  }
  return times;
}

}  // namespace podsim::sim
