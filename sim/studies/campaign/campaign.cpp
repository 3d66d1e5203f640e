#include "sim/studies/campaign/campaign.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/format.h"
#include "base/text.h"
#include "sim/studies/campaign/experiment.h"

namespace podsim::sim {
namespace {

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

CampaignResult::Point summarise_point(const Experiment::Point& point) {
  const auto& trials = point.trials;
  CampaignResult::Point summary{.slice = point.setup->slice().name,
                                .swept = point.swept,
                                .amounts = point.amounts,
                                .planned_trials = point.draws->trials(),
                                .healthy_time = point.setup->healthy_time()};
  std::vector<std::int64_t> outcomes(kTrialOutcomes.size());
  std::vector<std::int64_t> causes(core::causes().size());
  std::array<std::vector<double>, 2> slowdowns;
  std::optional<std::int64_t> slowest;
  const auto replay = [&](std::int64_t index) {
    return CampaignResult::Replay{std::string(kTrialOutcomes[static_cast<int>(trials.at(index).outcome)]), index,
                                  point.setup->command(point.draw(index))};
  };
  for (const auto& [index, trial] : trials) {
    ++summary.trials;
    if (outcomes[static_cast<int>(trial.outcome)]++ == 0 && !trial.gave_right_result())
      summary.failures.push_back(replay(index));
    if (trial.outcome == TrialOutcome::kHalted) ++causes[static_cast<int>(trial.cause)];
    if (trial.slowdown == 0) continue;
    const bool is_apart = trial.outcome == TrialOutcome::kDeadChips;
    slowdowns[is_apart ? 1 : 0].push_back(trial.slowdown);
    if (!is_apart &&
        (!slowest || round_to_reported_digits(trial.slowdown) > round_to_reported_digits(trials.at(*slowest).slowdown)))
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

Result<Campaign> campaign_of(const CampaignSpec& spec, const Context& context) {
  PODSIM_ASSIGN(Campaign campaign, read_campaign(spec.campaign, context.files()));
  PODSIM_TRY(overrule(campaign, context.environment->settings));
  campaign.only_reports = !spec.storage.merged.empty();
  campaign.trials = spec.trials.value_or(campaign.trials);
  if (campaign.trials == 0) return bad_input("{}:1: say how many trials; add trials = 1000 at the top", campaign.path);
  return campaign;
}

Status conduct(const CampaignSpec& spec, Experiment& experiment, Context& context) {
  PODSIM_TRY(experiment.make_points(context.environment->services, context.warnings));
  PODSIM_TRY(context.start_work());
  return complete(experiment, spec.storage, context.monitor, context.warnings);
}

void write_trials(const Campaign& campaign, const Experiment& experiment, std::ostream& out) {
  out << "point,slice";
  for (const Given& swept : experiment.points()[0].swept) out << ',' << csv_cell(swept.key);
  for (int plan = 0; plan < count_of(campaign.plans); ++plan) out << ",count_" << plan + 1;
  out << ",trial,outcome,cause,slowdown,time_s,faults\n";
  for (int place = 0; place < count_of(experiment.points()); ++place) {
    const Experiment::Point& point = experiment.points()[place];
    std::string cells = csv_cell(point.setup->slice().name);
    for (const Given& swept : point.swept) cells += ',' + csv_cell(swept.value);
    for (const auto& [index, trial] : point.trials) {
      if (!out) return;
      const Seconds healthy = trial.healthy_time > Seconds{} ? trial.healthy_time : point.setup->healthy_time();
      const std::string times =
          trial.slowdown == 0 ? "," : fmt::format("{:.9g},{:.9g}", trial.slowdown, trial.slowdown * healthy.value);
      out << fmt::format("{},{},{},{},{},{},{},{}\n", place, cells, fmt::join(point.amounts, ","), index,
                         kTrialOutcomes[static_cast<int>(trial.outcome)],
                         trial.outcome == TrialOutcome::kHalted ? facts_of(trial.cause).name : "", times,
                         csv_cell(fmt::format("{}", fmt::join(point.draw(index).faults, " "))));
    }
  }
}

}  // namespace

Options options_of(CampaignSpec& spec) {
  return Options{
             option("file", "FILE|NAME", "A TOML file, or one of `list campaigns`", spec.campaign).positional(),
             option("trials", "N", "For each point, instead of the file's number", spec.trials, parse_trial_count)} +
         trial_options(spec.storage);
}

// The campaign holds its settings against its workload.
Uses uses_of(const CampaignSpec& /*spec*/) { return {{""}, true}; }

Result<CampaignResult> run_study(const CampaignSpec& spec, Context& context) {
  PODSIM_ASSIGN(const Campaign campaign, campaign_of(spec, context));
  context.seed = campaign.seed;
  Experiment experiment(campaign);
  PODSIM_TRY(conduct(spec, experiment, context));

  CampaignResult result{experiment.points()[0].setup->context(), campaign.path, campaign.description, "",
                        campaign.trials};
  result.context.warnings = context.warnings;
  result.context.any_shape = campaign.any_shape;
  if (const std::optional<Part>& part = spec.storage.part) result.part = fmt::format("{}/{}", part->index, part->count);
  result.workload = fmt::format("{} {}", campaign.command.key, fmt::join(campaign.command.values, ","));
  for (const Entry& option : campaign.options)
    result.workload += fmt::format(" {}={}", option.key, fmt::join(option.values, ","));
  for (const FaultPlan& plan : campaign.plans)
    result.kinds.push_back({std::string(plan.kind->name), plan.draw == FaultPlan::Draw::kProbability,
                            plan.draw == FaultPlan::Draw::kEachInTurn});
  for (const Experiment::Point& point : experiment.points()) {
    result.points.push_back(summarise_point(point));
    const Machine& machine = point.setup->context().machine();
    if (!machine.validated && machine.name != result.context.machine().name)
      result.unvalidated_machines.insert(machine.name);
  }
  result.missing = missing_indices(experiment);
  return result;
}

Status emit(const CampaignSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  if (same_name(what, "campaign")) {
    const Settings& given = context.environment->settings;
    const TrialOptions& storage = spec.storage;
    if (spec.trials || !storage.journal.empty() || storage.part || !storage.merged.empty() || given.machine ||
        given.seed || !given.overrides.empty())
      return bad_input("--emit campaign prints the file as it is; leave out the other options, and edit that");
    PODSIM_ASSIGN(const Campaign campaign, read_campaign(spec.campaign, context.files()));
    out << campaign.text;
    return ok();
  }
  if (!same_name(what, "trials")) return about("emit", unknown_name("file", what, {"trials", "campaign"}));
  PODSIM_ASSIGN(const Campaign campaign, campaign_of(spec, context));
  Experiment experiment(campaign);
  PODSIM_TRY(conduct(spec, experiment, context));
  write_trials(campaign, experiment, out);
  return ok();
}

}  // namespace podsim::sim
