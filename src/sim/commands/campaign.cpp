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

CampaignResult::Point summarise_point(const Experiment::Point& point, const std::vector<Trial>& trials) {
  CampaignResult::Point summary{
      .slice = point.workload->slice().name, .amounts = point.amounts, .healthy_time = point.workload->healthy_time()};
  std::vector<std::int64_t> outcomes(kTrialOutcomes.size());
  std::vector<std::int64_t> causes(core::causes().size());
  std::array<std::vector<double>, 2> slowdowns;
  std::optional<std::int64_t> slowest;
  const auto replay = [&](std::int64_t index) {
    return CampaignResult::Replay{std::string(kTrialOutcomes[static_cast<int>(trials[index].outcome)]), index,
                                  point.workload->command(point.faults_of(index))};
  };
  for (std::int64_t index = 0; index < count_of(trials); ++index) {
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
  return summary;
}

// The indices that some point lacks, as runs.
std::vector<std::string> missing_runs(const Trials& trials) {
  constexpr size_t kMostRuns = 1000;
  const auto is_missing = [&](size_t index) {
    return std::any_of(trials.begin(), trials.end(),
                       [&](auto& own) { return index < own.size() && own[index].outcome == TrialOutcome::kNotRun; });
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

Status gather_trials(const CampaignRequest& request, const Campaign& campaign, Context& context,
                     Experiment& experiment) {
  constexpr size_t kMostNamed = 8;
  const std::string identity = identity_of(campaign);
  if (request.merged.empty()) {
    PODSIM_ASSIGN(const Part part, at("--part", parse_part(request.part, campaign.trials)));
    Journal journal;
    if (!request.journal.empty())
      PODSIM_TRY(journal.open(request.journal, identity, experiment.trials(), context.warnings));
    return experiment.run(part, request.journal.empty() ? nullptr : &journal, request.settings.monitor);
  }
  if (!request.journal.empty() || !request.part.empty())
    return bad_input("--merge only reports on journals; leave out --journal and --part");
  for (const std::string& path : request.merged)
    PODSIM_TRY(read_journal(path, identity, experiment.trials(), context.warnings));
  std::vector<std::string> runs = missing_runs(experiment.trials());
  if (runs.empty()) return ok();
  std::int64_t missing = 0;
  for (const std::vector<Trial>& own : experiment.trials()) missing += std::count(own.begin(), own.end(), Trial{});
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
    PODSIM_TRY(gather_trials(request, campaign, context, experiment));
    return use(campaign, context, experiment);
  });
}

void write_trials(const Campaign& campaign, const Experiment& experiment, std::ostream& out) {
  out << "point,slice";
  for (int plan = 0; plan < count_of(campaign.plans); ++plan) out << ",count_" << plan + 1;
  out << ",trial,outcome,cause,slowdown,time_s,faults\n";
  for (int place = 0; place < count_of(experiment.points()); ++place) {
    const Experiment::Point& point = experiment.points()[place];
    for (std::int64_t index = 0; index < campaign.trials && out; ++index) {
      const Trial& trial = experiment.trials()[place][index];
      if (trial.outcome == TrialOutcome::kNotRun) continue;
      const std::string times =
          trial.slowdown == 0
              ? ","
              : fmt::format("{:.9g},{:.9g}", trial.slowdown, trial.slowdown * point.workload->healthy_time().value);
      out << fmt::format("{},{},{},{},{},{},{},{}\n", place, csv_cell(point.workload->slice().name),
                         fmt::join(point.amounts, ","), index, kTrialOutcomes[static_cast<int>(trial.outcome)],
                         trial.outcome == TrialOutcome::kHalted ? facts_of(trial.cause).name : "", times,
                         csv_cell(fmt::format("{}", fmt::join(point.faults_of(index), " "))));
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
        result.missing = missing_runs(experiment.trials());
        return result;
      });
}

Result<Warnings> emit(const CampaignRequest& request, std::string_view what, std::ostream& out) {
  if (same_name(what, "campaign")) {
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
