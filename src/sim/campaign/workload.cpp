#include "sim/campaign/workload.h"

#include <algorithm>

#include "base/text.h"
#include "sim/commands.h"
#include "sim/idle_options.h"
#include "sim/options.h"
#include "sim/pod/run_job.h"
#include "sim/pod/upsets.h"
#include "sim/step/step.h"

namespace podsim::sim {
namespace {

// "message_bytes" for --message-bytes; empty for what is positional.
std::string key_of(const Option& option) {
  return option.names.starts_with("--") ? replace_all(split(option.names, ',')[0].substr(2), "-", "_") : "";
}

bool is_for_one_run(const std::string& key) {
  return key == "topology" || key == "load" || key == "warm_up" || key == "measure" || key == "listing" ||
         key == "dump" || key.starts_with("trace");
}

// The line of the option or argument that a message starts with, or else the command's.
Status placed(const Campaign& campaign, const Status& status) {
  const std::string message = replace_all(message_of(status), "-", "_");
  for (const Entry& entry : campaign.options) {
    const std::string key = replace_all(entry.key, "-", "_");
    if (message.starts_with("__" + lower(key)) || message.find(": " + key + ": ") != std::string::npos ||
        message.find(quote(key)) != std::string::npos)
      return at(entry.place, status);
  }
  return at(campaign.command.place, status);
}

Trial trial_ending(const std::string& outcome, const std::string& cause) {
  const auto named = find_named(core::causes(), "cause", cause.empty() ? core::causes()[0].name : cause);
  PODSIM_CHECK(named.ok());
  return {static_cast<TrialOutcome>(std::find(kTrialOutcomes.begin(), kTrialOutcomes.end(), outcome) -
                                    kTrialOutcomes.begin()),
          static_cast<core::Cause>(*named - core::causes().data())};
}

Trial trial_ending(const std::optional<PacketRecord>& packets) {
  return trial_ending(outcome_of(packets), packets && packets->halt ? packets->halt->cause : "");
}

}  // namespace

// What a `run` or a `step` does not know as an option is an argument of its program.
Status Workload::take_option(const Entry& entry) {
  std::vector<std::string> keys;
  for (const Option& option : std::visit([](auto& request) { return own_options(request); }, request_)) {
    const std::string key = key_of(option);
    if (!key.empty() && !is_for_one_run(key)) keys.push_back(key);
    if (key.empty() || !same_name(key, entry.key)) continue;
    if (is_for_one_run(key))
      return bad_input("{} has no place in a campaign; {}", key,
                       key == "topology" ? "give slices at the top" : "replay a trial with it");
    const std::string name = "--" + replace_all(key, "_", "-");
    if (!given_.insert(key).second) return given_twice(entry.key);
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) {
      for (const std::string& value : entry.values)
        arguments_.insert(arguments_.end(), {name, (*list)->emplace_back(value)});
    } else if (entry.values.size() > 1) {
      return bad_input("{} takes one value; only count and probability are swept", key);
    } else if (std::string* const* text = std::get_if<std::string*>(&option.target)) {
      arguments_.insert(arguments_.end(), {name, ** text = entry.values[0]});
    } else if (entry.values[0] == "true") {
      *std::get<bool*>(option.target) = true;
      arguments_.push_back(name);
    } else if (entry.values[0] != "false") {
      return bad_input("{} is true or false", key);
    }
    return ok();
  }
  auto* run = std::get_if<RunRequest>(&request_);
  auto* step = std::get_if<StepRequest>(&request_);
  if (run == nullptr && step == nullptr) return unknown_name("key", entry.key, keys);
  if (entry.values.size() > 1) return bad_input("{} takes one value; only count and probability are swept", entry.key);
  std::vector<std::string>& own = run != nullptr ? run->arguments : step->arguments;
  arguments_.insert(arguments_.begin() + 2 + count_of(own), entry.key + "=" + entry.values[0]);
  own.push_back(entry.key + "=" + entry.values[0]);
  return ok();
}

Status Workload::fill_request(const Campaign& campaign, const std::string& slice) {
  const std::string& first = campaign.command.values[0];
  arguments_ = {campaign.command.key, first};
  if (campaign.command.key == "traffic") request_ = TrafficRequest{.pattern = first};
  if (campaign.command.key == "collective") request_ = CollectiveRequest{.operation = first, .bytes = "64MiB"};
  if (campaign.command.key == "run" || campaign.command.key == "step") {
    // "matmul m=256", unless that is the name of a file.
    const std::vector<std::string_view> parts =
        first.find('=') == std::string::npos ? std::vector<std::string_view>{first} : words(first);
    request_ = RunRequest{.program = std::string(parts[0]), .arguments = {parts.begin() + 1, parts.end()}};
    if (campaign.command.key == "step")
      request_ = StepRequest{.workload = std::string(parts[0]), .arguments = {parts.begin() + 1, parts.end()}};
    arguments_.pop_back();
    arguments_.insert(arguments_.end(), parts.begin(), parts.end());
  }
  for (const Entry& entry : campaign.options) PODSIM_TRY(at(entry.place, take_option(entry)));
  std::visit(
      [&](auto& request) {
        request.settings = campaign.settings;
        request.slice = slice;
        request.options = {.any_shape = campaign.any_shape && !slice.empty(), .against_healthy = false};
      },
      request_);
  const auto add = [&](bool is_needed, const std::vector<std::string>& more) {
    if (is_needed) arguments_.insert(arguments_.end(), more.begin(), more.end());
  };
  add(campaign.command.key == "collective" &&
          std::find(arguments_.begin(), arguments_.end(), "--bytes") == arguments_.end(),
      {"--bytes", "64MiB"});
  add(!slice.empty(), {"--topology", slice});
  add(campaign.any_shape && !slice.empty(), {"--any-shape"});
  add(campaign.settings.machine != Settings().machine, {"--machine", campaign.settings.machine});
  return ok();
}

// What is idle in the file gets only a warning, so that a stored campaign still runs. Of two values the later holds.
Status Workload::take_settings(const Campaign& campaign, Context& context) {
  const Uses uses = std::visit([](const auto& request) { return uses_of(request); }, request_);
  if (!uses.options.ok()) return placed(campaign, uses.options);
  uses_seed_ = uses.seed;
  const std::vector<std::string>& settings = campaign.settings.overrides;
  const auto key_in = [](const std::string& setting) { return plain_name(setting.substr(0, setting.find('='))); };
  for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
    const auto files_end = settings.begin() + count_of(campaign.own_settings.values);
    const Status used = check_setting(uses, *setting);
    if (setting >= files_end && !campaign.only_reports) PODSIM_TRY(at("--set", used));
    const auto later =
        std::find_if(setting + 1, settings.end(), [&](auto& other) { return key_in(other) == key_in(*setting); });
    if (later < files_end) return at(campaign.own_settings.place, given_twice(later->substr(0, later->find('='))));
    if (used.ok() && later == settings.end()) arguments_.insert(arguments_.end(), {"--set", *setting});
    const std::string warning = message_of(at(setting < files_end ? campaign.own_settings.place : "--set", used));
    if (!used.ok() && std::count(context.warnings.begin(), context.warnings.end(), warning) == 0)
      context.warnings.push_back(warning);
  }
  return ok();
}

Result<Workload::Ending> Workload::simulate(const Draw& draw) const {
  const auto with_faults = [&](auto request) {
    request.options.faults = draw.faults;
    request.settings.seed = std::to_string(draw.seed);
    return answer(request);
  };
  if (const auto* traffic = std::get_if<TrafficRequest>(&request_)) {
    PODSIM_ASSIGN(const TrafficResult result, with_faults(*traffic));
    return Ending{trial_ending(result.packets), result.time};
  }
  if (const auto* collective = std::get_if<CollectiveRequest>(&request_)) {
    PODSIM_ASSIGN(const CollectiveResult result, with_faults(*collective));
    if (result.rows.size() > 1) return bad_input("--bytes: a campaign takes one size");
    return Ending{trial_ending(result.rows[0].packets), result.rows[0].time};
  }
  if (const auto* step = std::get_if<StepRequest>(&request_)) {
    PODSIM_ASSIGN(const StepResult result, with_faults(*step));
    return Ending{{TrialOutcome::kCompleted}, result.time};
  }
  PODSIM_ASSIGN(const RunResult result, with_faults(std::get<RunRequest>(request_)));
  return Ending{trial_ending(result.effect(), result.halts.empty() ? "" : result.halts[0].cause), result.time};
}

Status Workload::run_healthy(const Campaign& campaign, Context& context) {
  const auto has = [&](auto is_such) { return std::any_of(campaign.plans.begin(), campaign.plans.end(), is_such); };
  auto* run = std::get_if<RunRequest>(&request_);
  if (run != nullptr && run->checks.empty() &&
      has([](const FaultPlan& plan) { return plan.kind->effect == faults::Effect::kFlip; }))
    arguments_.insert(arguments_.end(), {"--check", run->checks.emplace_back("values")});
  PODSIM_ASSIGN(healthy_time_, healthy_time_with(context.seed));
  if (healthy_time_ == Seconds{})
    return bad_input("on {} it takes no time, so nothing can slow it; choose another workload or slice", slice_->name);
  if (run != nullptr) {
    depth_ = Depth::kCores;
    PODSIM_ASSIGN(RunJob job, load_job(*run, context, false));
    program_ = std::move(job.sources[0].program);
    if (!run->max_cycles.empty() ||
        !has([](const FaultPlan& plan) { return plan.kind->effect != faults::Effect::kBreak; }))
      return ok();
    const bool is_slowed = has([](const FaultPlan& plan) { return plan.kind->effect == faults::Effect::kBreak; });
    run->max_cycles = std::to_string(hang_limit(*machine_, healthy_time_, is_slowed).value);
    arguments_.insert(arguments_.end(), {"--max-cycles", run->max_cycles});
    return ok();
  }
  if (const auto* step = std::get_if<StepRequest>(&request_)) {
    PODSIM_ASSIGN(const StepResult result, answer(*step));
    if (!result.fits()) context.warnings.push_back(misfit_warning(result));
    depth_ = Depth::kSteps;
    return ok();
  }
  const auto* traffic = std::get_if<TrafficRequest>(&request_);
  if (same_name(traffic != nullptr ? traffic->model : std::get<CollectiveRequest>(request_).model, "sim"))
    depth_ = Depth::kPackets;
  if (traffic == nullptr || depth_ != Depth::kLoads) return ok();
  PODSIM_ASSIGN(const TrafficResult result, answer(*traffic));
  pattern_ = interconnect::find_pattern(traffic->pattern).value_or(nullptr);
  hotspot_ = result.hotspot.value_or(ChipId{});
  if (result.routing == "spread" && slice_->is_lattice()) lattice_.emplace(*slice_);
  message_ = result.message.value_or(Bytes{});
  return ok();
}

// Simulations shuffle the order of their sends, which often changes nothing. Two more seeds tell.
Status Workload::find_whether_it_varies(std::uint64_t seed) {
  const auto* traffic = std::get_if<TrafficRequest>(&request_);
  const auto pattern = interconnect::find_pattern(traffic != nullptr ? traffic->pattern : "");
  varies_by_chance_ = pattern.ok() && (*pattern)->is_random;
  for (int other = 1; other <= 2 && uses_seed_ && !varies_by_chance_; ++other) {
    PODSIM_ASSIGN(const Seconds time, healthy_time_with((seed + other) % INT64_MAX));
    varies_by_chance_ = time != healthy_time_;
  }
  return ok();
}

Result<Seconds> Workload::healthy_time_with(std::uint64_t seed) const {
  if (pattern_ != nullptr) {
    PODSIM_ASSIGN(const Network network, Network::make(slice_, topology::Health(*slice_)));
    return carry(network, seed);
  }
  PODSIM_ASSIGN(const Ending ending, simulate({.seed = seed}));
  if (ending.trial.outcome <= TrialOutcome::kMasked) return ending.time;
  return bad_input("even without faults it ends as {}; see `{}`",
                   kTrialOutcomes[static_cast<int>(ending.trial.outcome)], command({.seed = seed}));
}

Result<Workload> Workload::make(const Campaign& campaign, Context& context, const std::string& slice) {
  Workload workload;
  workload.machine_ = &context.machine;
  workload.files_ = context.files;
  PODSIM_ASSIGN(const Scenario scenario,
                at(campaign.slices.place, slice.empty() && campaign.command.key == "run" ? open_one_chip(context)
                                                                                         : open_slice(context, slice)));
  workload.slice_ = std::make_shared<const topology::Slice>(scenario.network->slice());
  PODSIM_TRY(workload.fill_request(campaign, slice));
  PODSIM_TRY(workload.take_settings(campaign, context));
  Status ran = workload.run_healthy(campaign, context);
  if (ran.ok()) ran = workload.find_whether_it_varies(context.seed);
  if (!ran.ok()) return placed(campaign, ran);
  return workload;
}

Result<Seconds> Workload::carry(const Network& network, std::uint64_t seed) const {
  Warnings none;
  PODSIM_ASSIGN(interconnect::Router router,
                interconnect::Router::make(network, std::get<TrafficRequest>(request_).routing, none, files_));
  PODSIM_ASSIGN(const interconnect::Traffic traffic, pattern_->make(network, {seed, hotspot_}));
  const bool is_on_lattice = lattice_ && traffic.is_all_to_all() && !network.is_intact();
  const interconnect::Flow flow = is_on_lattice ? lattice_->all_to_all(network) : router.carry(traffic);
  const Seconds each = message_ / slice_->link_rate * (is_on_lattice ? traffic.between_all_pairs : 1);
  return interconnect::Estimate(router, traffic, flow).time(each, latencies_of(*machine_));
}

// With dead chips the job is a smaller one, if it can run at all, so those trials are kept apart.
Result<Trial> Workload::run(const Draw& draw) const {
  std::vector<faults::Fault> parsed;
  for (const std::string& text : draw.faults) {
    PODSIM_ASSIGN(parsed.emplace_back(), faults::parse_fault(*machine_, *slice_, text));
  }
  const topology::Health health = faults::health_after(*slice_, parsed);
  const auto dead = std::count(health.chip_alive.begin(), health.chip_alive.end(), false);
  const Result<Network> network = Network::make(slice_, health);
  if (!network.ok()) return Trial{dead == slice_->chips ? TrialOutcome::kDeadChips : TrialOutcome::kPartitioned};
  const bool has_dead_chips = dead > count_of(slice_->absent_chips);
  Result<Ending> ending = Ending{{TrialOutcome::kCompleted}};
  if (pattern_ != nullptr && !has_dead_chips) {
    PODSIM_ASSIGN(ending->time, carry(*network, draw.seed));
  } else {
    ending = simulate(draw);
  }
  if (!ending.ok()) return has_dead_chips ? Result<Trial>(Trial{TrialOutcome::kDeadChips}) : ending.status();
  Trial& trial = ending->trial;
  if (trial.outcome <= TrialOutcome::kWrongValues) {
    if (varies_by_chance_) {
      PODSIM_ASSIGN(trial.healthy_time, healthy_time_with(draw.seed));
    }
    trial.slowdown = ending->time / (varies_by_chance_ ? trial.healthy_time : healthy_time_);
  }
  if (has_dead_chips) trial.outcome = TrialOutcome::kDeadChips;
  return trial;
}

std::string Workload::command(const Draw& draw) const {
  const std::map<std::string, Files::Kept> files = files_.kept();
  std::string text = "podsim";
  for (std::string argument : arguments_) {
    for (const auto& [name, file] : files) argument = with_name_replaced(std::move(argument), name, file.path);
    text += " " + shell_word(argument);
  }
  if (uses_seed_) text += fmt::format(" --seed {}", draw.seed);
  for (const std::string& fault : draw.faults) text += " --fault " + shell_word(fault);
  return text;
}

}  // namespace podsim::sim
