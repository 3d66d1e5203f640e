#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/format.h"
#include "base/text.h"
#include "sim/campaign/experiment.h"
#include "sim/commands.h"

namespace podsim::sim {
namespace {

Result<Part> parse_part(const std::string& text, std::int64_t trials) {
  if (text.empty()) return Part{};
  const std::vector<std::string_view> numbers = split(text, '/');
  if (numbers.size() != 2) return bad_input("{} is not I/N, as in 0/4", quote(text));
  PODSIM_ASSIGN(const auto count, at("N", parse_integer(numbers[1], 1, INT32_MAX)));
  PODSIM_ASSIGN(const auto index, at("I counts from 0", parse_integer(numbers[0], 0, count - 1)));
  return Part{std::min(index, trials), count};
}

std::vector<CampaignResult::Share> shares_of(const std::vector<std::string>& names,
                                             const std::vector<std::int64_t>& counts, std::int64_t trials) {
  std::vector<CampaignResult::Share> shares;
  for (size_t index = 0; index < names.size(); ++index)
    shares.push_back({names[index], counts[index], share_interval(counts[index], trials)});
  return shares;
}

void leave_no_intervals(CampaignResult::Point& point) {
  for (std::optional<Summary>* summary : {&point.slowdown, &point.slowdown_with_dead_chips}) {
    if (*summary) (*summary)->interval = {(*summary)->mean, (*summary)->mean};
  }
  for (std::vector<CampaignResult::Share>* shares : {&point.outcomes, &point.halt_causes}) {
    for (CampaignResult::Share& share : *shares)
      share.interval.low = share.interval.high = static_cast<double>(share.count) / static_cast<double>(point.trials);
  }
}

CampaignResult::Point summarise_point(const Experiment::Point& point, const std::vector<Trial>& trials) {
  CampaignResult::Point summary{.slice = point.workload->slice().name,
                                .amounts = point.amounts,
                                .planned_trials = point.draws->trials(),
                                .healthy_time = point.workload->healthy_time()};
  std::vector<std::int64_t> outcomes(kTrialOutcomes.size());
  std::vector<std::int64_t> causes(core::causes().size());
  std::array<std::vector<double>, 2> slowdowns;
  std::optional<std::int64_t> slowest;
  const auto replay = [&](std::int64_t index) {
    return CampaignResult::Replay{std::string(kTrialOutcomes[static_cast<int>(trials[index].outcome)]), index,
                                  point.workload->command(point.draw(index))};
  };
  for (std::int64_t index = 0; index < summary.planned_trials; ++index) {
    const Trial& trial = trials[index];
    if (trial.outcome == TrialOutcome::kNotRun) continue;
    ++summary.trials;
    if (outcomes[static_cast<int>(trial.outcome)]++ == 0 && trial.outcome > TrialOutcome::kMasked)
      summary.failures.push_back(replay(index));
    if (trial.outcome == TrialOutcome::kHalted) ++causes[static_cast<int>(trial.cause)];
    if (trial.slowdown == 0) continue;
    const bool is_apart = trial.outcome == TrialOutcome::kDeadChips;
    slowdowns[is_apart ? 1 : 0].push_back(trial.slowdown);
    if (!is_apart &&
        (!slowest || round_to_reported_digits(trial.slowdown) > round_to_reported_digits(trials[*slowest].slowdown)))
      slowest = index;
  }
  summary.outcomes = shares_of({kTrialOutcomes.begin(), kTrialOutcomes.end()}, outcomes, summary.trials);
  summary.halt_causes = shares_of(names_of(core::causes()), causes, summary.trials);
  if (slowest) summary.slowest = replay(*slowest);
  if (!slowdowns[0].empty()) summary.slowdown = summary_of(std::move(slowdowns[0]));
  if (!slowdowns[1].empty()) summary.slowdown_with_dead_chips = summary_of(std::move(slowdowns[1]));
  summary.is_exhaustive = point.draws->is_exhaustive() && summary.trials == summary.planned_trials;
  if (summary.is_exhaustive) leave_no_intervals(summary);
  return summary;
}

// The indices that some point lacks, as runs.
std::vector<std::string> missing_runs(const Experiment& experiment) {
  constexpr size_t kMostRuns = 1000;
  const Trials& trials = experiment.trials();
  const auto is_missing = [&](size_t index) {
    for (size_t place = 0; place < trials.size(); ++place) {
      if (index < experiment.points()[place].draws->trials() && trials[place][index].outcome == TrialOutcome::kNotRun)
        return true;
    }
    return false;
  };
  std::vector<std::string> runs;
  for (size_t first = 0; first < trials[0].size() && runs.size() < kMostRuns; ++first) {
    if (!is_missing(first)) continue;
    size_t last = first;
    while (is_missing(last + 1)) ++last;
    runs.push_back(last == first ? std::to_string(first) : fmt::format("{}..{}", first, last));
    first = last;
  }
  return runs;
}

void warn_of_other_model(const std::string& journal, Warnings& warnings) {
  warnings.push_back(fmt::format(
      "{} is from another version of podsim, so today's healthy times and commands may not fit its trials", journal));
}

// Trials of another model are run again first, and more are added only if this model agrees with them all.
Status resume(const CampaignRequest& request, const Campaign& campaign, Context& context, Experiment& experiment) {
  const Monitor& monitor = request.settings.monitor;
  PODSIM_ASSIGN(const Part part, at("--part", parse_part(request.part, campaign.trials)));
  if (request.journal.empty()) return experiment.run(part, nullptr, monitor);
  Journal journal;
  PODSIM_TRY(journal.open(request.journal, identity_of(campaign), experiment.trials(), context.warnings));
  if (journal.has_trials_of_other_models()) {
    if (!experiment.lacks_trials(part)) {
      if (journal.models().contains("")) experiment.take_parts_in_order();
      warn_of_other_model(request.journal, context.warnings);
      return ok();
    }
    PODSIM_TRY(at(request.journal, experiment.check_stored_trials(monitor)));
  }
  PODSIM_TRY(journal.begin());
  return experiment.run(part, &journal, monitor);
}

Status merge(const CampaignRequest& request, const Campaign& campaign, Context& context, Experiment& experiment) {
  constexpr size_t kMostNamed = 8;
  if (!request.journal.empty() || !request.part.empty())
    return bad_input("--merge only reports on journals; leave out --journal and --part");
  const std::string identity = identity_of(campaign);
  std::map<std::string, std::string> journal_of_model;
  for (const std::string& path : request.merged) {
    PODSIM_ASSIGN(const Models models, read_journal(path, identity, experiment.trials(), context.warnings));
    for (const std::string& model : models) journal_of_model.emplace(model, path);
  }
  if (journal_of_model.contains("")) experiment.take_parts_in_order();
  const bool is_mixed = journal_of_model.size() > 1;
  journal_of_model.erase(std::string(model_fingerprint()));
  if (is_mixed) {
    context.warnings.push_back(fmt::format(
        "these trials are from different versions of podsim, which may disagree; to be sure, run the part of {} again",
        journal_of_model.begin()->second));
  } else if (!journal_of_model.empty()) {
    warn_of_other_model(journal_of_model.begin()->second, context.warnings);
  }
  std::vector<std::string> runs = missing_runs(experiment);
  if (runs.empty()) return ok();
  std::int64_t missing = 0;
  for (size_t place = 0; place < experiment.points().size(); ++place) {
    const auto first = experiment.trials()[place].begin();
    missing += std::count(first, first + experiment.points()[place].draws->trials(), Trial{});
  }
  const char* more = runs.size() > kMostNamed ? ", ..." : "";
  runs.resize(std::min(runs.size(), kMostNamed));
  context.warnings.push_back(fmt::format(
      "missing from these journals: {}, with the indices {}{}; run their parts again (trial t is in part t mod N)",
      counted(missing, "trial"), fmt::join(runs, ", "), more));
  return ok();
}

// Runs use(campaign, context, experiment) once the trials are there.
template <typename Value, typename Use>
Result<Value> with_trials(const CampaignRequest& request, Use use) {
  PODSIM_ASSIGN(const Campaign campaign, load_campaign(request));
  Settings settings = campaign.settings;
  settings.threads = request.settings.threads;
  return in_context(settings, {campaign.any_shape}, [&](Context& context) -> Result<Value> {
    PODSIM_ASSIGN(Experiment experiment, Experiment::make(campaign, context));
    PODSIM_TRY((request.merged.empty() ? resume : merge)(request, campaign, context, experiment));
    return use(campaign, context, experiment);
  });
}

void write_trials(const Campaign& campaign, const Experiment& experiment, std::ostream& out) {
  out << "point,slice";
  for (int plan = 0; plan < count_of(campaign.plans); ++plan) out << ",count_" << plan + 1;
  out << ",trial,outcome,cause,slowdown,time_s,faults\n";
  for (int place = 0; place < count_of(experiment.points()); ++place) {
    const Experiment::Point& point = experiment.points()[place];
    for (std::int64_t index = 0; index < point.draws->trials() && out; ++index) {
      const Trial& trial = experiment.trials()[place][index];
      if (trial.outcome == TrialOutcome::kNotRun) continue;
      const Seconds healthy = trial.healthy_time > Seconds{} ? trial.healthy_time : point.workload->healthy_time();
      const std::string times =
          trial.slowdown == 0 ? "," : fmt::format("{:.9g},{:.9g}", trial.slowdown, trial.slowdown * healthy.value);
      out << fmt::format("{},{},{},{},{},{},{},{}\n", place, csv_cell(point.workload->slice().name),
                         fmt::join(point.amounts, ","), index, kTrialOutcomes[static_cast<int>(trial.outcome)],
                         trial.outcome == TrialOutcome::kHalted ? facts_of(trial.cause).name : "", times,
                         csv_cell(fmt::format("{}", fmt::join(point.draw(index).faults, " "))));
    }
  }
}

}  // namespace

Result<CampaignResult> answer(const CampaignRequest& request) {
  return with_trials<CampaignResult>(
      request, [&](const Campaign& campaign, const Context& context, const Experiment& experiment) {
        CampaignResult result{context, campaign.path, campaign.description, "", campaign.trials, request.part};
        result.workload = fmt::format("{} {}", campaign.command.key, campaign.command.values[0]);
        for (const Entry& option : campaign.options)
          result.workload += fmt::format(" {}={}", option.key, fmt::join(option.values, ","));
        for (const FaultPlan& plan : campaign.plans)
          result.kinds.push_back({std::string(plan.kind->name), plan.draw == FaultPlan::Draw::kProbability,
                                  plan.draw == FaultPlan::Draw::kEachInTurn});
        for (size_t place = 0; place < experiment.points().size(); ++place)
          result.points.push_back(summarise_point(experiment.points()[place], experiment.trials()[place]));
        result.missing = missing_runs(experiment);
        return result;
      });
}

Result<Warnings> emit(const CampaignRequest& request, std::string_view what, std::ostream& out) {
  if (same_name(what, "campaign")) {
    const Settings& given = request.settings;
    if (!(request.trials + request.journal + request.part + given.machine + given.seed).empty() ||
        !request.merged.empty() || !given.overrides.empty())
      return bad_input("--emit campaign prints the file as it is; leave out the other options, and edit that");
    PODSIM_ASSIGN(const Campaign campaign, load_campaign(request));
    out << campaign.text;
    return Warnings();
  }
  if (!same_name(what, "trials")) return at("--emit", unknown_name("file", what, {"trials", "campaign"}));
  return with_trials<Warnings>(request,
                               [&](const Campaign& campaign, const Context& context, const Experiment& experiment) {
                                 write_trials(campaign, experiment, out);
                                 return context.warnings;
                               });
}

}  // namespace podsim::sim
