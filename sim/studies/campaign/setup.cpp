#include "sim/studies/campaign/setup.h"

#include <algorithm>
#include "base/text.h"
#include "sim/sweep/journal.h"

namespace podsim::sim {
namespace {

bool is_given_elsewhere(const Option& option) {
  return option.is_for_one_run || option.key == "topology" || option.key == "any-shape" || option.key == "fault";
}

// At the line of the option or argument that the error concerns, if there is one.
Status placed(const Variant& variant, const std::string& otherwise, const Status& status) {
  for (const Entry& entry : variant.options) {
    if (same_name(entry.key, key_concerned(status))) return at(entry.place, status);
  }
  return at(otherwise, status);
}

FaultEffects effects_of(const Campaign& campaign) {
  FaultEffects effects;
  for (const FaultPlan& plan : campaign.plans) {
    effects.flips_bits |= plan.kind->effect == faults::Effect::kFlip;
    effects.upsets_cores |= plan.kind->effect != faults::Effect::kBreak;
    effects.breaks_parts |= plan.kind->effect == faults::Effect::kBreak;
  }
  return effects;
}

Trial trial_of(const Workload::Ending& ending) {
  const std::optional<Trial> trial = trial_named(ending.outcome, ending.cause);
  PODSIM_CHECK(trial.has_value());
  return *trial;
}

}  // namespace

Status Setup::take(const Givens& givens) {
  givens_.insert(givens_.end(), givens.begin(), givens.end());
  return fill(options_, givens);
}

// What a `run` or a `step` does not know as an option is an argument of its program.
Status Setup::take_entry(const Entry& entry, Settings& settings) {
  const Option* own = find_option(options_, entry.key);
  if (own != nullptr && is_given_elsewhere(*own)) {
    const char* remedy = own->key == "fault"   ? "give [[faults]]"
                         : own->is_for_one_run ? "replay a trial with it"
                                               : "give slices and any_shape at the top";
    return bad_input("{} has no place in a campaign's workload; {}", entry.key, remedy);
  }
  if (own != nullptr && !own->is_positional && value_of(givens_, own->key) != nullptr) return given_twice(entry.key);
  Options allowed = options_;
  std::erase_if(allowed, [](const Option& option) {
    return is_given_elsewhere(option) || (option.is_positional && !option.repeats());
  });
  for (const std::string& value : entry.values) {
    PODSIM_ASSIGN(const Given given, given_for(allowed, entry.key, value));
    if (given.key == "set") {
      settings.overrides.push_back(given.value);
    } else {
      PODSIM_TRY(take({given}));
    }
  }
  return ok();
}

// What is idle in the file gets only a warning, so that a stored campaign still runs. Of two values the later holds.
Status Setup::take_settings(const Campaign& campaign, const Settings& settings, Warnings& warnings) {
  const Uses uses = workload_->uses();
  const std::vector<std::string>& all = settings.overrides;
  const auto key_in = [](const std::string& setting) { return setting.substr(0, setting.find('=')); };
  const auto files_end = all.begin() + count_of(campaign.own_settings.values);
  const auto callers_end = all.begin() + count_of(campaign.overrides);
  for (auto setting = all.begin(); setting != all.end(); ++setting) {
    const Status used = check_setting(uses, *setting);
    const auto later =
        std::find_if(setting + 1, all.end(), [&](auto& other) { return same_name(key_in(other), key_in(*setting)); });
    if (later < files_end) return at(campaign.own_settings.place, given_twice(key_in(*later)));
    if (setting >= callers_end) PODSIM_TRY(at(campaign.command.place, used));
    if (setting >= files_end && !campaign.only_reports) PODSIM_TRY(about("set", used));
    if (setting >= files_end && later != all.end() && setting < callers_end && later >= callers_end)
      return bad_option("set", "the campaign's workload sets {} itself; leave it out", key_in(*setting));
    if (!used.ok()) {
      warnings.push_back(message_of(at(setting < files_end ? campaign.own_settings.place : "--set", used)));
    } else if (later == all.end()) {
      givens_.push_back({"set", *setting});
    }
  }
  return ok();
}

Result<Workload::Ending> Setup::run_on(const System& system, std::uint64_t seed, Warnings& warnings) const {
  Context context = context_;
  context.seed = static_cast<std::int64_t>(seed);
  Result<Workload::Ending> ending = workload_->run(system, context);
  warnings.insert(warnings.end(), context.warnings.begin(), context.warnings.end());
  return ending;
}

Result<Seconds> Setup::healthy_time_with(std::uint64_t seed, Warnings& warnings) const {
  PODSIM_CHECK(healthy_.has_value());
  PODSIM_ASSIGN(const Workload::Ending ending, run_on(*healthy_, seed, warnings));
  if (trial_of(ending).outcome <= TrialOutcome::kMasked) return ending.time;
  return bad_input("even without faults it ends as {}; see `{}`", ending.outcome, command({.seed = seed}));
}

Status Setup::run_healthy(const FaultEffects& effects, Warnings& warnings) {
  PODSIM_TRY(workload_->uses().options);
  PODSIM_ASSIGN(healthy_time_, healthy_time_with(context_.seed, warnings));
  if (healthy_time_ == Seconds{})
    return bad_input("on {} it takes no time, so nothing can slow it; choose another workload or slice", slice_->name);
  PODSIM_CHECK(healthy_.has_value());
  Context context = context_;
  PODSIM_ASSIGN(const Givens more, workload_->prepare(*healthy_, healthy_time_, effects, context));
  PODSIM_TRY(take(more));

  // Simulations shuffle the order of their sends, which often changes nothing. Two more seeds tell.
  varies_by_chance_ = workload_->is_random();
  for (std::uint64_t other = 1; other <= 2 && workload_->uses().seed && !varies_by_chance_; ++other) {
    PODSIM_ASSIGN(const Seconds time, healthy_time_with((context_.seed + other) % INT64_MAX, warnings));
    varies_by_chance_ = time != healthy_time_;
  }
  return ok();
}

Result<Setup> Setup::make(const Campaign& campaign, const Variant& variant, const Services& services,
                          Warnings& warnings) {
  Setup setup;
  PODSIM_ASSIGN(const WorkloadKind* kind, find_named(workload_kinds(), "command", campaign.command.key));
  setup.study_ = kind->name;
  setup.workload_ = kind->make();
  setup.options_ = setup.workload_->options();
  PODSIM_TRY(
      at(campaign.command.place, setup.take(first_givens(setup.options_, variant.first_argument, services.files))));

  Settings settings{variant.machine, campaign.overrides, 0, campaign.seed};
  for (const Entry& entry : variant.options) PODSIM_TRY(at(entry.place, setup.take_entry(entry, settings)));
  const FaultEffects effects = effects_of(campaign);
  for (const Given& usual : setup.workload_->defaults(effects)) {
    if (value_of(setup.givens_, usual.key) == nullptr) PODSIM_TRY(setup.take({usual}));
  }
  if (!variant.slice.empty())
    PODSIM_TRY(setup.take({{"topology", variant.slice}, {"any-shape", campaign.any_shape ? "true" : "false"}}));
  if (variant.machine != Settings::kUsualMachine) setup.givens_.push_back({"machine", variant.machine});
  PODSIM_TRY(setup.take_settings(campaign, settings, warnings));

  PODSIM_ASSIGN(setup.context_, at(campaign.command.place, make_context(settings, services)));
  setup.context_.against_healthy = false;
  Context opening = setup.context_;
  Result<System> healthy = open_system(setup.workload_->system(), opening, setup.workload_->depth());
  PODSIM_TRY(placed(variant, campaign.slices.place, healthy.status()));
  warnings.insert(warnings.end(), opening.warnings.begin(), opening.warnings.end());
  setup.slice_ = healthy->network().shared_slice();
  setup.healthy_ = *std::move(healthy);
  PODSIM_TRY(placed(variant, campaign.command.place, setup.run_healthy(effects, warnings)));
  return setup;
}

// With dead chips the job is a smaller one, if it can run at all, so those trials are kept apart.
Result<Trial> Setup::run(const Draw& draw) const {
  std::vector<faults::Fault> faults;
  for (const std::string& text : draw.faults) {
    PODSIM_ASSIGN(faults.emplace_back(), faults::parse_fault(context_.machine(), *slice_, text));
  }
  const topology::Health health = faults::health_after(*slice_, faults);
  const auto dead = std::count(health.chip_alive.begin(), health.chip_alive.end(), false);
  Result<Network> network = Network::make(slice_, health);
  if (!network.ok()) return Trial{dead == slice_->chips ? TrialOutcome::kDeadChips : TrialOutcome::kPartitioned};
  const bool has_dead_chips = dead > count_of(slice_->absent_chips);

  Warnings repeated;
  const std::string routing = workload_->system().routing.value_or(System::kUsualRouting);
  const Result<System> system =
      System::make(context_.environment, *std::move(network), std::move(faults), routing, repeated);
  const Result<Workload::Ending> ending = system.ok() ? run_on(*system, draw.seed, repeated) : system.status();
  if (!ending.ok()) return has_dead_chips ? Result<Trial>(Trial{TrialOutcome::kDeadChips}) : ending.status();

  Trial trial = trial_of(*ending);
  if (trial.outcome <= TrialOutcome::kWrongValues) {
    if (varies_by_chance_) {
      PODSIM_ASSIGN(trial.healthy_time, healthy_time_with(draw.seed, repeated));
    }
    trial.slowdown = ending->time / (varies_by_chance_ ? trial.healthy_time : healthy_time_);
  }
  if (has_dead_chips) trial.outcome = TrialOutcome::kDeadChips;
  return trial;
}

std::string Setup::command(const Draw& draw) const {
  Givens givens = givens_;
  for (const auto& [name, file] : context_.files().kept()) {
    for (Given& given : givens) given.value = with_name_replaced(std::move(given.value), name, file.path);
  }
  if (workload_->uses().seed) givens.push_back({"seed", std::to_string(draw.seed)});
  for (const std::string& fault : draw.faults) givens.push_back({"fault", fault});
  return command_line(study_, options_, givens);
}

}  // namespace podsim::sim
