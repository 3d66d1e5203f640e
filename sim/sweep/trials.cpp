#include "sim/sweep/trials.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/ranges.h>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include "base/job.h"
#include "base/parallel.h"
#include "sim/sweep/journal.h"

namespace podsim::sim {
namespace {

Result<Part> parse_part(std::string_view text) {
  const std::vector<std::string_view> numbers = split(text, '/');
  if (numbers.size() != 2) return bad_input("{} is not I/N, as in 0/4", quote(text));
  PODSIM_ASSIGN(const auto count, at("N", parse_integer(numbers[1], 1, INT32_MAX)));
  PODSIM_ASSIGN(const auto index, at("I counts from 0", parse_integer(numbers[0], 0, count - 1)));
  return Part{index, count};
}

std::int64_t most_planned(const TrialSet& trials) {
  std::int64_t most = 0;
  for (int point = 0; point < trials.point_count(); ++point) most = std::max(most, trials.planned(point));
  return most;
}

std::int64_t count_missing(const TrialSet& trials, Part part) {
  std::int64_t missing = 0;
  for (int point = 0; point < trials.point_count(); ++point) {
    const std::int64_t planned = trials.planned(point);
    missing += ceil_div(std::max<std::int64_t>(planned - part.index, 0), part.count);
    for (auto index = trials.next_stored({point, 0}); index < planned; index = trials.next_stored({point, index + 1}))
      missing -= index % part.count == part.index ? 1 : 0;
  }
  return missing;
}

// Threads take trials in batches that last a few milliseconds, so that little is lost and the lock is rarely held.
// Points take turns, so that an unfinished journal shows them all.
class TrialRunner {
 public:
  enum class Task : std::uint8_t { kRunMissing, kCheckStored };

  TrialRunner(TrialSet& trials, Task task, Part part, Journal* journal, const Monitor& monitor)
      : trials_(&trials),
        task_(task),
        part_(part),
        journal_(journal),
        monitor_(&monitor),
        points_(trials.point_count()),
        total_(ceil_div(std::max<std::int64_t>(most_planned(trials) - part.index, 0), part.count) * points_) {}

  // Where there are fewer trials than threads, each trial gets several.
  Status run() {
    const auto workers = static_cast<int>(std::clamp<std::int64_t>(total_, 1, thread_limit()));
    const int threads_of_each = thread_limit() / workers;
    parallel_for(workers, [&](int /*worker*/) { with_threads(threads_of_each, [&] { work(); }); });
    monitor_->finish();
    if (journal_ != nullptr) failure_.Update(journal_->sync());
    return failure_;
  }

 private:
  using Steady = std::chrono::steady_clock;

  void work() {
    constexpr std::int64_t kLargestBatch = 256;
    constexpr std::chrono::milliseconds kShortBatch{2};
    const absl::Cleanup stop_others_after_exception = [this] { next_ = total_; };
    for (std::int64_t batch = 1;;) {
      stop_if_cancelled();
      const std::int64_t first = next_.fetch_add(batch);
      if (first >= total_) return;
      const std::int64_t end = std::min(first + batch, total_);
      const Steady::time_point start = Steady::now();
      std::string lines;
      Status status;
      int ran = 0;
      for (std::int64_t number = first; number < end && status.ok(); ++number) status = run_one(number, lines, ran);
      hand_in(lines, status, end - first);
      if (ran == 0) continue;
      batch = std::clamp<std::int64_t>(Steady::now() - start < kShortBatch ? 2 * batch : batch / 2, 1, kLargestBatch);
    }
  }

  Status run_one(std::int64_t number, std::string& lines, int& ran) const {
    const TrialId id{static_cast<int>(number % points_), part_.index + number / points_ * part_.count};
    if (id.index >= trials_->planned(id.point) || trials_->has(id) != (task_ == Task::kCheckStored)) return ok();
    ++ran;
    if (task_ == Task::kRunMissing) {
      PODSIM_TRY(trials_->run(id));
      if (journal_ != nullptr) lines += trials_->journal_line(id) + '\n';
      return ok();
    }
    PODSIM_ASSIGN(const bool agrees, trials_->ends_as_stored(id));
    if (agrees) return ok();
    return bad_input(
        "another version of podsim wrote it, and this one gives other results, so their {}s must not be mixed; "
        "report on it with --merge, or name a new journal",
        trials_->nouns().trial);
  }

  // After a failed write nothing more is appended, or it would join the torn line.
  void hand_in(const std::string& lines, const Status& status, std::int64_t count) {
    const std::scoped_lock lock(mutex_);
    if (journal_ != nullptr && failure_.ok() && !lines.empty()) failure_ = journal_->append(lines);
    failure_.Update(status);
    if (!failure_.ok()) next_ = total_;
    done_ += count;
    monitor_->show({static_cast<double>(done_) / static_cast<double>(total_)});
  }

  TrialSet* trials_;
  Task task_;
  Part part_;
  Journal* journal_;
  const Monitor* monitor_;
  std::int64_t points_;
  std::int64_t total_;
  std::atomic<std::int64_t> next_ = 0;
  std::mutex mutex_;
  std::int64_t done_ = 0;
  Status failure_;
};

void warn_of_other_model(const std::string& journal, const TrialSet& trials, Warnings& warnings) {
  warnings.push_back(
      fmt::format("{} is from another version of podsim, so today's healthy times and commands may not fit its {}s",
                  journal, trials.nouns().trial));
}

// Trials of another model are run again first, and more are added only if this model agrees with them all.
Status resume(TrialSet& trials, const TrialOptions& options, const Monitor& monitor, Warnings& warnings) {
  using enum TrialRunner::Task;
  const Part part = options.part.value_or(Part{});
  if (options.journal.empty()) return TrialRunner(trials, kRunMissing, part, nullptr, monitor).run();
  Journal journal;
  PODSIM_TRY(journal.open(options.journal, trials, warnings));
  if (journal.has_trials_of_other_models()) {
    if (count_missing(trials, part) == 0) {
      if (journal.models().contains("")) trials.expect_first_version();
      warn_of_other_model(options.journal, trials, warnings);
      return ok();
    }
    PODSIM_TRY(at(options.journal, TrialRunner(trials, kCheckStored, {}, nullptr, monitor).run()));
  }
  PODSIM_TRY(journal.begin());
  return TrialRunner(trials, kRunMissing, part, &journal, monitor).run();
}

Status merge(TrialSet& trials, const std::vector<std::string>& journals, Warnings& warnings) {
  std::map<std::string, std::string> journal_of_model;
  for (const std::string& path : journals) {
    PODSIM_ASSIGN(const Models models, read_journal(path, trials, warnings));
    for (const std::string& model : models) journal_of_model.emplace(model, path);
  }
  if (journal_of_model.contains("")) trials.expect_first_version();
  const bool is_mixed = journal_of_model.size() > 1;
  journal_of_model.erase(std::string(model_fingerprint()));
  if (is_mixed) {
    warnings.push_back(fmt::format(
        "these {}s are from different versions of podsim, which may disagree; to be sure, run the part of {} again",
        trials.nouns().trial, journal_of_model.begin()->second));
  } else if (!journal_of_model.empty()) {
    warn_of_other_model(journal_of_model.begin()->second, trials, warnings);
  }
  return ok();
}

void warn_of_missing(const TrialSet& trials, Warnings& warnings) {
  constexpr size_t kMostNamed = 8;
  std::vector<std::string> stretches = missing_indices(trials);
  if (stretches.empty()) return;
  const char* more = stretches.size() > kMostNamed ? ", ..." : "";
  stretches.resize(std::min(stretches.size(), kMostNamed));
  const std::string_view noun = trials.nouns().trial;
  warnings.push_back(fmt::format(
      "missing from these journals: {}, with the indices {}{}; run their parts again ({} t is in part t mod N)",
      counted(count_missing(trials, {}), noun), fmt::join(stretches, ", "), more, noun));
}

}  // namespace

Options trial_options(TrialOptions& options) {
  return {option("journal", "FILE", "Append each finished run to it, and resume from it", options.journal),
          option("part", "I/N", "Do only one share of the runs; I counts from 0", options.part, parse_part),
          option("merge", "JOURNAL...", "Run nothing, and report on these", options.merged).with_many_values()};
}

Status complete(TrialSet& trials, const TrialOptions& options, const Monitor& monitor, Warnings& warnings) {
  if (options.merged.empty()) return resume(trials, options, monitor, warnings);
  if (!options.journal.empty() || options.part)
    return bad_input("--merge only reports on journals; leave out --journal and --part");
  PODSIM_TRY(merge(trials, options.merged, warnings));
  warn_of_missing(trials, warnings);
  return ok();
}

std::vector<std::string> missing_indices(const TrialSet& trials) {
  constexpr size_t kMostStretches = 1000;
  // The first index from this one on that no point lacks.
  const auto next_whole = [&](std::int64_t index) {
    for (int point = 0, agreeing = 0; agreeing < trials.point_count(); point = (point + 1) % trials.point_count()) {
      const std::int64_t next = index < trials.planned(point) ? trials.next_stored({point, index}) : index;
      agreeing = std::exchange(index, next) == next ? agreeing + 1 : 1;
    }
    return index;
  };
  std::vector<std::string> stretches;
  const std::int64_t end = most_planned(trials);
  for (std::int64_t first = 0; first < end && stretches.size() < kMostStretches; ++first) {
    const std::int64_t whole = next_whole(first);
    if (whole == first) continue;
    stretches.push_back(whole == first + 1 ? std::to_string(first) : fmt::format("{}..{}", first, whole - 1));
    first = whole;
  }
  return stretches;
}

}  // namespace podsim::sim
