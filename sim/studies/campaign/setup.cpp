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

// Parameters are set by the file's `set`, then by the caller, and then by the workload. The caller overrules the file.
// What is idle in the file gets only a warning, so that a stored campaign still runs.
Status Setup::take_settings(const Campaign& campaign, const Settings& settings, Warnings& warnings) {
  enum class Source : std::uint8_t { kFile, kCaller, kWorkload };
  const auto source_of = [&](size_t place) {
    if (place < campaign.own_settings.values.size()) return Source::kFile;
    return place < campaign.overrides.size() ? Source::kCaller : Source::kWorkload;
  };
  const std::vector<std::string>& all = settings.overrides;
  const auto key_at = [&](size_t place) { return all[place].substr(0, all[place].find('=')); };
  for (size_t place = 0; place < all.size(); ++place) {
    const Source source = source_of(place);
    std::optional<Source> overruled_by;
    for (size_t later = place + 1; later < all.size() && !overruled_by; ++later) {
      if (same_name(key_at(later), key_at(place))) overruled_by = source_of(later);
    }
    const Status used = check_setting(workload_->uses(), all[place]);
    if (overruled_by == Source::kFile) return at(campaign.own_settings.place, given_twice(key_at(place)));
    if (source == Source::kWorkload) PODSIM_TRY(at(campaign.command.place, used));
    if (source == Source::kCaller && !campaign.only_reports) PODSIM_TRY(about("set", used));
    if (source == Source::kCaller && overruled_by == Source::kWorkload)
      return bad_option("set", "the campaign's workload sets {} itself; leave it out", key_at(place));
    if (!used.ok()) {
      warnings.push_back(message_of(at(source == Source::kFile ? campaign.own_settings.place : "--set", used)));
    } else if (!overruled_by) {
      givens_.push_back({"set", all[place]});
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
  if (trial_of(ending).gave_right_result()) return ending.time;
  return bad_input("even without faults it ends as {}; see `{}`", ending.outcome, command({.seed = seed}));
}

Status Setup::run_healthy(const FaultEffects& effects, Warnings& warnings) {
  PODSIM_ASSIGN(healthy_time_, healthy_time_with(context_.seed, warnings));
  if (healthy_time_ == Seconds{})
    return bad_input("on {} it takes no time, so nothing can slow it; choose another workload or slice", slice_->name);
  PODSIM_CHECK(healthy_.has_value());
  Context context = context_;
  PODSIM_ASSIGN(const Givens more, workload_->prepare(*healthy_, healthy_time_, effects, context));
  PODSIM_TRY(take(more));
  if (workload_->is_same_everywhere()) shifted_ = std::make_unique<ShiftedFaults>(*slice_);

  // Simulations shuffle the order of their sends, which often changes nothing. Two more seeds tell.
  varies_by_chance_ = workload_->is_random();
  for (std::uint64_t other = 1; other <= 2 && workload_->uses().seed && !varies_by_chance_; ++other) {
    PODSIM_ASSIGN(const Seconds time, healthy_time_with((context_.seed + other) % INT64_MAX, warnings));
    varies_by_chance_ = time != healthy_time_;
  }
  return ok();
}

Status Setup::take_options(const Campaign& campaign, const Variant& variant, const Files& files, Settings& settings) {
  PODSIM_ASSIGN(const WorkloadKind* kind, find_named(workload_kinds(), "command", campaign.command.key));
  study_ = kind->name;
  workload_ = kind->make();
  options_ = workload_->options();
  givens_.clear();
  settings = {variant.machine, campaign.overrides, 0, campaign.seed};
  PODSIM_TRY(at(campaign.command.place, take(first_givens(options_, variant.first_argument, files))));
  for (const Entry& entry : variant.options) {
    if (!idle_options_.contains(plain_name(entry.key))) PODSIM_TRY(at(entry.place, take_entry(entry, settings)));
  }
  for (const Given& usual : workload_->defaults(effects_of(campaign))) {
    if (value_of(givens_, usual.key) == nullptr) PODSIM_TRY(take({usual}));
  }
  if (!variant.slice.empty())
    PODSIM_TRY(take({{"topology", variant.slice}, {"any-shape", campaign.any_shape ? "true" : "false"}}));

  // An idle option may act at other points, so this one starts again without it.
  Status idle = placed(variant, campaign.command.place, workload_->uses().options);
  if (idle.ok() || !idle_options_.emplace(plain_name(key_concerned(workload_->uses().options)), idle).second)
    return idle;
  return take_options(campaign, variant, files, settings);
}

Result<Setup> Setup::make(const Campaign& campaign, const Variant& variant, const Services& services,
                          Warnings& warnings) {
  Setup setup;
  Settings settings;
  PODSIM_TRY(setup.take_options(campaign, variant, services.files, settings));
  if (variant.machine != Settings::kUsualMachine) setup.givens_.push_back({"machine", variant.machine});
  PODSIM_TRY(setup.take_settings(campaign, settings, warnings));

  PODSIM_ASSIGN(setup.context_, at(campaign.command.place, make_context(settings, services)));
  setup.context_.against_healthy = false;
  Context opening = setup.context_;
  opening.only_checks = true;
  Result<System> healthy = open_system(setup.workload_->system(), opening, setup.workload_->depth());
  PODSIM_TRY(placed(variant, campaign.slices.place, healthy.status()));
  warnings.insert(warnings.end(), opening.warnings.begin(), opening.warnings.end());
  setup.slice_ = healthy->network().shared_slice();
  setup.healthy_ = *std::move(healthy);
  PODSIM_TRY(placed(variant, campaign.command.place, setup.run_healthy(effects_of(campaign), warnings)));
  return setup;
}

Result<Trial> Setup::run(const Draw& draw) const {
  std::vector<faults::Fault> faults;
  for (const std::string& text : draw.faults) {
    PODSIM_ASSIGN(faults.emplace_back(), faults::parse_fault(context_.machine(), *slice_, text));
  }
  const auto run = [&](std::vector<faults::Fault> own) { return run_with(std::move(own), draw.seed); };
  return shifted_ ? shifted_->trial_with(std::move(faults), run) : run(std::move(faults));
}

// With dead chips the job is a smaller one, if it can run at all, so those trials are kept apart.
Result<Trial> Setup::run_with(std::vector<faults::Fault> faults, std::uint64_t seed) const {
  const topology::Health health = faults::health_after(*slice_, faults);
  const auto dead = std::count(health.chip_alive.begin(), health.chip_alive.end(), false);
  Result<Network> network = Network::make(slice_, health);
  if (!network.ok()) return Trial{dead == slice_->chips ? TrialOutcome::kDeadChips : TrialOutcome::kPartitioned};
  const bool has_dead_chips = dead > count_of(slice_->absent_chips);

  Warnings repeated;
  const std::string routing = workload_->system().routing.value_or(System::kUsualRouting);
  const Result<System> system =
      System::make(context_.environment, *std::move(network), std::move(faults), routing, repeated);
  PODSIM_TRY(system.status());
  const Result<Workload::Ending> ending = run_on(*system, seed, repeated);
  if (!ending.ok()) return has_dead_chips ? Result<Trial>(Trial{TrialOutcome::kDeadChips}) : ending.status();

  Trial trial = trial_of(*ending);
  if (trial.ran_to_its_end()) {
    if (varies_by_chance_) {
      PODSIM_ASSIGN(trial.healthy_time, healthy_time_with(seed, repeated));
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
