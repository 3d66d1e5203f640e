#include "sim/studies/campaign/experiment.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <set>
#include "base/format.h"
#include "sim/route_cache.h"
#include "sim/sweep/grid.h"

namespace podsim::sim {
namespace {

// For each point, the values that an option is given.
using Choices = std::vector<std::vector<std::string>>;

// An option that can be repeated takes a plain list as its repeats, and is swept by a list of lists. Numbers of
// launches for all chips cannot be repeats, since each would overrule the others.
Choices choices_of(const Entry& entry, const Options& options) {
  const Option* own = find_option(options, entry.key);
  const auto names_chips = [](const std::string& value) { return value.find('=') != std::string::npos; };
  if (own != nullptr && own->repeats()) {
    if (!entry.lists.empty()) return entry.lists;
    if (own->key != "launches" || std::any_of(entry.values.begin(), entry.values.end(), names_chips))
      return {entry.values};
  }
  Choices choices;
  for (const std::string& value : entry.values) choices.push_back({value});
  return choices;
}

std::vector<int> detail_counts(const Campaign& campaign) {
  std::vector<int> counts;
  for (const FaultPlan& plan : campaign.plans) {
    for (const Entry& detail : plan.details) counts.push_back(count_of(detail.values));
  }
  return counts;
}

std::vector<int> amount_counts(const Campaign& campaign) {
  std::vector<int> counts;
  for (const FaultPlan& plan : campaign.plans) counts.push_back(count_of(plan.amounts));
  return counts;
}

Status check_size(const Campaign& campaign, const std::vector<int>& variant_counts) {
  constexpr double kMostPoints = 10'000;
  constexpr double kMostInAll = 2e8;
  double points = 1;
  for (const std::vector<int>& counts : {variant_counts, detail_counts(campaign), amount_counts(campaign)}) {
    for (const int count : counts) points *= count;
  }
  if (points <= kMostPoints && points * static_cast<double>(campaign.trials) <= kMostInAll) return ok();
  return bad_input("{}:1: {} points of {} trials, and a campaign has at most {} points and {} trials in all; split it",
                   campaign.path, format_number(points), format_count(campaign.trials), format_number(kMostPoints),
                   format_number(kMostInAll));
}

}  // namespace

Status Experiment::make_points(const Services& lent, Warnings& warnings) {
  const Campaign& campaign = *campaign_;
  PODSIM_ASSIGN(const WorkloadKind* kind, find_named(workload_kinds(), "command", campaign.command.key));
  const std::unique_ptr<Workload> sample = kind->make();
  std::vector<int> counts{count_of(campaign.slices.values), count_of(campaign.machines.values),
                          count_of(campaign.command.values)};
  const size_t first_option = counts.size();
  std::vector<Choices> options;
  for (const Entry& entry : campaign.options)
    counts.push_back(count_of(options.emplace_back(choices_of(entry, sample->options()))));
  PODSIM_TRY(check_size(campaign, counts));

  // A trial has the same faults at all points of a slice, so those can share its routes.
  const std::vector<std::vector<int>> variants = combinations(counts);
  Services services = lent;
  services.routes = variants.size() > campaign.slices.values.size() ? std::make_shared<RouteCache>() : nullptr;
  services.files = campaign.files;
  services.monitor = {};
  for (const std::vector<int>& chosen : variants) {
    Variant variant{campaign.slices.values[chosen[0]], campaign.machines.values[chosen[1]],
                    campaign.command.values[chosen[2]], campaign.options};
    Givens swept;
    if (counts[1] > 1) swept.push_back({"machine", variant.machine});
    if (counts[2] > 1) swept.push_back({campaign.command.key, variant.first_argument});
    for (size_t index = 0; index < options.size(); ++index) {
      Entry& entry = variant.options[index];
      entry.values = options[index][chosen[first_option + index]];
      if (options[index].size() > 1) swept.push_back({entry.key, fmt::format("{}", fmt::join(entry.values, " "))});
    }
    PODSIM_ASSIGN(Setup setup, Setup::make(campaign, variant, services, warnings));
    PODSIM_TRY(add_points(setups_.emplace_back(std::move(setup)), swept, warnings));
  }

  std::set<std::string> seen;
  std::erase_if(warnings, [&](const std::string& warning) { return !seen.insert(warning).second; });
  return check_options_act();
}

// An option must have an effect at some point.
Status Experiment::check_options_act() const {
  for (const auto& idle : setups_[0].idle_options()) {
    const auto is_idle = [&](const Setup& setup) { return setup.idle_options().contains(idle.first); };
    if (std::all_of(setups_.begin(), setups_.end(), is_idle)) return idle.second;
  }
  return ok();
}

Status Experiment::add_points(const Setup& setup, const Givens& swept, Warnings& warnings) {
  for (const std::vector<int>& details : combinations(detail_counts(*campaign_))) {
    std::vector<FaultPlan> plans = campaign_->plans;
    Givens own = swept;
    auto chosen = details.begin();
    for (size_t index = 0; index < plans.size(); ++index) {
      for (const Entry& detail : campaign_->plans[index].details) {
        const std::string& value = detail.values[*chosen++];
        PODSIM_TRY(plans[index].choose(detail.key, value));
        if (detail.values.size() > 1)
          own.push_back({plans.size() > 1 ? fmt::format("{}_{}", detail.key, index + 1) : detail.key, value});
      }
    }
    PODSIM_ASSIGN(Draws draws, Draws::make(plans, campaign_->trials, setup, warnings));
    draws_.push_back(std::move(draws));

    for (const std::vector<int>& amounts : combinations(amount_counts(*campaign_))) {
      Point& point = points_.emplace_back(Point{&setup, &draws_.back(), own});
      for (size_t index = 0; index < plans.size(); ++index)
        point.amounts.push_back(plans[index].amounts[amounts[index]]);
    }
  }
  return ok();
}

Result<Trial> Experiment::outcome_of(TrialId id) const {
  const Point& point = points_[id.point];
  const Draw draw = point.draw(id.index);
  Result<Trial> trial = point.setup->run(draw);
  if (trial.ok()) return trial;
  return at(fmt::format("trial {} (`{}`)", id.index, point.setup->command(draw)), trial.status());
}

std::int64_t Experiment::next_stored(TrialId from) const {
  const std::scoped_lock lock(mutex_);
  const auto next = points_[from.point].trials.lower_bound(from.index);
  return next == points_[from.point].trials.end() ? planned(from.point) : next->first;
}

Trial Experiment::stored(TrialId id) const {
  const std::scoped_lock lock(mutex_);
  return points_[id.point].trials.at(id.index);
}

Status Experiment::run(TrialId id) {
  PODSIM_ASSIGN(const Trial trial, outcome_of(id));
  const std::scoped_lock lock(mutex_);
  points_[id.point].trials.emplace(id.index, trial);
  return ok();
}

Result<bool> Experiment::ends_as_stored(TrialId id) const {
  constexpr double kRounding = 1e-9;
  const Trial known = stored(id);
  PODSIM_ASSIGN(const Trial again, outcome_of(id));
  return known.outcome == again.outcome && known.cause == again.cause &&
         std::abs(known.slowdown - again.slowdown) <= kRounding * known.slowdown;
}

std::string Experiment::journal_line(TrialId id) const {
  const Trial trial = stored(id);
  std::string line = fmt::format(R"({{"point":{},"trial":{},"outcome":"{}")", id.point, id.index,
                                 kTrialOutcomes[static_cast<int>(trial.outcome)]);
  if (trial.outcome == TrialOutcome::kHalted) line += fmt::format(R"(,"cause":"{}")", facts_of(trial.cause).name);
  if (trial.slowdown > 0) line += fmt::format(R"(,"slowdown":{})", trial.slowdown);
  if (trial.healthy_time > Seconds{}) line += fmt::format(R"(,"healthy_s":{})", trial.healthy_time.value);
  return line + '}';
}

TrialSet::Stored Experiment::take(const nlohmann::ordered_json& line) {
  std::optional<Trial> trial = trial_named(line.at("outcome").get<std::string>(), line.value("cause", ""));
  const auto point = line.at("point").get<size_t>();
  const auto index = line.at("trial").get<size_t>();
  if (!trial || point >= points_.size() || index >= static_cast<size_t>(campaign_->trials)) return Stored::kDamaged;
  trial->slowdown = line.value("slowdown", 0.0);
  trial->healthy_time = {line.value("healthy_s", 0.0)};
  if (trial->slowdown <= 0 && trial->ran_to_its_end()) return Stored::kDamaged;

  // Trials past the last whole round of parts do not count.
  if (static_cast<std::int64_t>(index) >= planned(static_cast<int>(point))) return Stored::kTaken;
  const Trial& known = points_[point].trials.emplace(index, *trial).first->second;
  return known == *trial ? Stored::kTaken : Stored::kConflicts;
}

void Experiment::expect_first_version() {
  for (Draws& draws : draws_) draws.take_parts_in_order();
}

}  // namespace podsim::sim
