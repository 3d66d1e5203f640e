#include "sim/campaign/experiment.h"

#include <atomic>
#include <chrono>
#include <mutex>

#include "base/format.h"

namespace podsim::sim {
namespace {

bool ends_alike(const Trial& a, const Trial& b) {
  return a.outcome == b.outcome && a.cause == b.cause && std::abs(a.slowdown - b.slowdown) <= 1e-9 * a.slowdown;
}

// Threads take trials in batches that last a few milliseconds, so that little is lost and the lock is rarely held.
// Points take turns, so that an unfinished journal shows them all.
class TrialRunner {
 public:
  enum class Task : std::uint8_t { kRunMissing, kCheckStored };

  TrialRunner(Experiment& experiment, Task task, Part part, Journal* journal, const Monitor& monitor)
      : experiment_(&experiment),
        task_(task),
        part_(part),
        journal_(journal),
        monitor_(&monitor),
        points_(count_of(experiment.points())),
        total_((count_of(experiment.trials()[0]) - part.index + part.count - 1) / part.count * points_) {}

  Status run() {
    parallel_for(thread_limit(), [&](int /*thread*/) { with_threads(1, [&] { work(); }); });
    monitor_->finish();
    if (journal_ != nullptr) failure_.Update(journal_->sync());
    return failure_;
  }

 private:
  using Steady = std::chrono::steady_clock;

  void work() {
    constexpr std::int64_t kLargestBatch = 256;
    for (std::int64_t batch = 1;;) {
      const std::int64_t first = next_.fetch_add(batch);
      if (first >= total_) return;
      const Steady::time_point start = Steady::now();
      std::string lines;
      Status status;
      int ran = 0;
      for (std::int64_t number = first; number < std::min(first + batch, total_) && status.ok(); ++number)
        status = run_one(number, lines, ran);
      hand_in(lines, status, first);
      if (ran > 0)
        batch = Steady::now() - start < std::chrono::milliseconds(2) ? std::min(2 * batch, kLargestBatch)
                                                                     : std::max<std::int64_t>(batch / 2, 1);
    }
  }

  Status run_one(std::int64_t number, std::string& lines, int& ran) const {
    const auto place = static_cast<int>(number % points_);
    const std::int64_t index = part_.index + number / points_ * part_.count;
    Trial& trial = experiment_->trials()[place][index];
    const Experiment::Point& point = experiment_->points()[place];
    const bool is_stored = trial.outcome != TrialOutcome::kNotRun;
    if (is_stored != (task_ == Task::kCheckStored) || index >= point.draws->trials()) return ok();
    const Draw draw = point.draw(index);
    const Result<Trial> result = point.workload->run(draw);
    if (!result.ok()) return at(fmt::format("trial {} (`{}`)", index, point.workload->command(draw)), result.status());
    ++ran;
    if (is_stored) {
      if (ends_alike(trial, *result)) return ok();
      return bad_input(
          "another version of podsim wrote it, and this one gives other results, so their trials must not be mixed; "
          "report on it with --merge, or name a new journal");
    }
    trial = *result;
    if (journal_ != nullptr) lines += journal_line(place, index, trial);
    return ok();
  }

  // After a failed write nothing more is appended, or it would join the torn line.
  void hand_in(const std::string& lines, const Status& status, std::int64_t number) {
    const std::scoped_lock lock(mutex_);
    if (journal_ != nullptr && failure_.ok() && !lines.empty()) failure_ = journal_->append(lines);
    failure_.Update(status);
    if (!failure_.ok()) next_ = total_;
    monitor_->show({static_cast<double>(number) / static_cast<double>(total_)});
  }

  Experiment* experiment_;
  Task task_;
  Part part_;
  Journal* journal_;
  const Monitor* monitor_;
  std::int64_t points_;
  std::int64_t total_;
  std::atomic<std::int64_t> next_ = 0;
  std::mutex mutex_;
  Status failure_;
};

}  // namespace

Result<Experiment> Experiment::make(const Campaign& campaign, Context& context) {
  constexpr double kMostPoints = 10'000;
  constexpr double kMostInAll = 2e8;
  double points = count_of(campaign.slices.values);
  for (const FaultPlan& plan : campaign.plans) points *= count_of(plan.amounts);
  if (points > kMostPoints || points * static_cast<double>(campaign.trials) > kMostInAll) {
    return bad_input(
        "{}:1: {} points of {} trials, and a campaign has at most {} points and {} trials in all; split it",
        campaign.path, format_number(points), format_count(campaign.trials), format_number(kMostPoints),
        format_number(kMostInAll));
  }
  Experiment experiment;
  for (const std::string& slice : campaign.slices.values) {
    PODSIM_ASSIGN(Workload made, Workload::make(campaign, context, slice));
    const Workload& workload = *experiment.workloads_.emplace_back(std::make_unique<const Workload>(std::move(made)));
    PODSIM_ASSIGN(Draws draws, Draws::make(campaign, context, workload));
    std::vector<Point> own{
        {&workload, experiment.draws_.emplace_back(std::make_unique<Draws>(std::move(draws))).get()}};
    for (const FaultPlan& plan : campaign.plans) {
      for (const Point& shorter : std::exchange(own, {})) {
        for (const double amount : plan.amounts) own.emplace_back(shorter).amounts.push_back(amount);
      }
    }
    experiment.points_.insert(experiment.points_.end(), own.begin(), own.end());
  }
  for (size_t point = 0; point < experiment.points_.size(); ++point) experiment.trials_.emplace_back(campaign.trials);
  return experiment;
}

bool Experiment::lacks_trials(Part part) const {
  for (size_t place = 0; place < points_.size(); ++place) {
    for (std::int64_t index = part.index; index < points_[place].draws->trials(); index += part.count) {
      if (trials_[place][index].outcome == TrialOutcome::kNotRun) return true;
    }
  }
  return false;
}

Status Experiment::check_stored_trials(const Monitor& monitor) {
  return TrialRunner(*this, TrialRunner::Task::kCheckStored, {}, nullptr, monitor).run();
}

Status Experiment::run(Part part, Journal* journal, const Monitor& monitor) {
  return TrialRunner(*this, TrialRunner::Task::kRunMissing, part, journal, monitor).run();
}

}  // namespace podsim::sim
