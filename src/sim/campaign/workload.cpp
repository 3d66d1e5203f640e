#include "sim/campaign/workload.h"

#include <algorithm>

#include "base/text.h"
#include "sim/commands.h"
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
        request.options = {.any_shape = campaign.any_shape, .against_healthy = false};
      },
      request_);
  const auto add = [&](bool is_needed, const std::vector<std::string>& more) {
    if (is_needed) arguments_.insert(arguments_.end(), more.begin(), more.end());
  };
  add(campaign.command.key == "collective" &&
          std::find(arguments_.begin(), arguments_.end(), "--bytes") == arguments_.end(),
      {"--bytes", "64MiB"});
  add(!slice.empty(), {"--topology", slice});
  add(campaign.any_shape, {"--any-shape"});
  add(campaign.settings.machine != Settings().machine, {"--machine", campaign.settings.machine});
  for (const std::string& setting : campaign.settings.overrides) add(true, {"--set", setting});
  add(campaign.settings.seed != Settings().seed, {"--seed", campaign.settings.seed});
  return ok();
}

Result<Workload::Ending> Workload::simulate(const std::vector<std::string>& faults) const {
  const auto with_faults = [&](auto request) {
    request.options.faults = faults;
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
  PODSIM_ASSIGN(const Ending healthy, simulate({}));
  if (healthy.trial.outcome > TrialOutcome::kMasked)
    return bad_input("even without faults it ends as {}; see `{}`",
                     kTrialOutcomes[static_cast<int>(healthy.trial.outcome)], command({}));
  if (healthy.time == Seconds{})
    return bad_input("on {} it takes no time, so nothing can slow it; choose another workload or slice", slice_->name);
  healthy_time_ = healthy.time;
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
  pattern_options_ = {static_cast<std::uint64_t>(context.seed), result.hotspot.value_or(ChipId{})};
  if (result.routing == "spread" && slice_->is_lattice()) lattice_.emplace(*slice_);
  message_ = result.message.value_or(Bytes{});
  return ok();
}

Result<Workload> Workload::make(const Campaign& campaign, Context& context, const std::string& slice) {
  Workload workload;
  workload.machine_ = &context.machine;
  PODSIM_ASSIGN(const Scenario scenario,
                at(campaign.slices.place, slice.empty() && campaign.command.key == "run" ? open_one_chip(context)
                                                                                         : open_slice(context, slice)));
  workload.slice_ = std::make_shared<const topology::Slice>(scenario.network->slice());
  PODSIM_TRY(workload.fill_request(campaign, slice));
  if (const Status ran = workload.run_healthy(campaign, context); !ran.ok()) return placed(campaign, ran);
  return workload;
}

Result<Seconds> Workload::carry(const Network& network) const {
  Warnings none;
  PODSIM_ASSIGN(interconnect::Router router,
                interconnect::Router::make(network, std::get<TrafficRequest>(request_).routing, none));
  PODSIM_ASSIGN(const interconnect::Traffic traffic, pattern_->make(network, pattern_options_));
  const bool is_on_lattice = lattice_ && traffic.is_all_to_all() && !network.is_intact();
  const interconnect::Flow flow = is_on_lattice ? lattice_->all_to_all(network) : router.carry(traffic);
  const double load =
      interconnect::find_bottleneck(network, flow.loads).load * (is_on_lattice ? traffic.between_all_pairs : 1);
  return message_ / slice_->link_rate * load + latencies_of(*machine_).over(flow.longest_route);
}

// With dead chips the job is a smaller one, if it can run at all, so those trials are kept apart.
Result<Trial> Workload::run(const std::vector<std::string>& faults) const {
  std::vector<faults::Fault> parsed;
  for (const std::string& text : faults) {
    PODSIM_ASSIGN(parsed.emplace_back(), faults::parse_fault(*machine_, *slice_, text));
  }
  const topology::Health health = faults::health_after(*slice_, parsed);
  const auto dead = std::count(health.chip_alive.begin(), health.chip_alive.end(), false);
  const Result<Network> network = Network::make(slice_, health);
  if (!network.ok()) return Trial{dead == slice_->chips ? TrialOutcome::kDeadChips : TrialOutcome::kPartitioned};
  const bool has_dead_chips = dead > count_of(slice_->absent_chips);
  if (pattern_ != nullptr && !has_dead_chips) {
    PODSIM_ASSIGN(const Seconds time, carry(*network));
    return Trial{.outcome = TrialOutcome::kCompleted, .slowdown = time / healthy_time_};
  }
  Result<Ending> ending = simulate(faults);
  if (!ending.ok()) return has_dead_chips ? Result<Trial>(Trial{TrialOutcome::kDeadChips}) : ending.status();
  Trial& trial = ending->trial;
  if (trial.outcome <= TrialOutcome::kWrongValues) trial.slowdown = ending->time / healthy_time_;
  if (has_dead_chips) trial.outcome = TrialOutcome::kDeadChips;
  return trial;
}

std::string Workload::command(const std::vector<std::string>& faults) const {
  std::string text = "podsim";
  for (const std::string& argument : arguments_) text += " " + shell_word(argument);
  for (const std::string& fault : faults) text += " --fault " + shell_word(fault);
  return text;
}

}  // namespace podsim::sim
