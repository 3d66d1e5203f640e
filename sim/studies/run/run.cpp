#include "sim/studies/run/run.h"

#include <ostream>

#include <fmt/ranges.h>
#include "base/format.h"
#include "base/text.h"
#include "sim/network/evidence.h"
#include "sim/studies/run/buffer_values.h"
#include "sim/studies/run/run_summary.h"
#include "sim/studies/run/upsets.h"
#include "sim/study/workload.h"

namespace podsim::sim {
namespace {

Status check_result_is_known(const RunJob& job) {
  const LoadedSource& source = job.sources[0];
  const auto repeats = [](const PodJob::Task& task) { return task.launches > 1; };
  if (source.pallas)
    return bad_input("podsim does not know what {} should give; tell it with --expect result0=FILE.npy",
                     source.program.name);
  if (!source.kernel || !source.kernel->check) {
    return bad_input(
        "{} has no known result to compare with; see its values with --dump BUFFER, or with print and scheckeq",
        source.program.name);
  }
  if (job.sources.size() > 1) return bad_input("the result of several programs is not known; leave out --program");
  if (source.kernel->overwrites_inputs && std::any_of(job.tasks.begin(), job.tasks.end(), repeats))
    return bad_input("{} overwrites its inputs, so only one launch can be checked; leave out --launches",
                     source.program.name);
  return ok();
}

struct RunPlan {
  PodJob pod;
  bool compares = false;
  bool compares_with_spared_run = false;  // for want of a known result
  std::vector<WantedDump> dumps;
};

Result<RunPlan> plan_of(const RunSpec& spec, const RunJob& job, const Context& context) {
  constexpr Cycles kKernelLimit{10'000'000'000'000};
  constexpr Cycles kProgramLimit{50'000'000};
  constexpr double kUsualOverKernelTime = 1.2;
  RunPlan plan{.compares = spec.checks_values && spec.expectations.empty()};
  PodJob& pod = plan.pod;
  pod.finds_races = spec.finds_races;
  pod.checks = spec.checks;
  if (const Status known = plan.compares ? check_result_is_known(job) : ok(); !known.ok()) {
    // A campaign holds its healthy run against nothing, but must be able to make it.
    plan.compares_with_spared_run = !job.system.faults().empty() || !context.against_healthy;
    if (!plan.compares_with_spared_run) return concerning("check", at("--check values", known));
  }
  for (const ForChips<std::string>& given : spec.dumps) {
    PODSIM_ASSIGN(plan.dumps.emplace_back(), about("dump", wanted_dump(job, given)));
  }

  pod.computes_values =
      plan.compares || !plan.dumps.empty() || fills_vectors(job) || !spec.saves.empty() || !spec.expectations.empty();
  bool always_ends = true;
  for (const LoadedSource& source : job.sources) {
    pod.programs.push_back(&source.program);
    pod.computes_values |= source.program.needs_values;
    always_ends &= source.kernel || (source.pallas && !source.pallas->has_while_loop);
  }
  pod.tasks = job.tasks;
  PODSIM_ASSIGN(pod.upsets, upsets_of(job));
  Seconds latest;
  for (const PodJob::Task& task : job.tasks) latest = std::max(latest, task.delay);
  const Cycles last_start{Clock(context.machine().clock).cycle_at(time_of(latest))};
  pod.max_cycles = spec.max_cycles.value_or(last_start + (always_ends ? kKernelLimit : kProgramLimit));
  if (const auto& kernel = job.sources[0].kernel; kernel && kernel->collective) {
    pod.expected_time =
        kernel->collective->kernel_time * (kUsualOverKernelTime * static_cast<double>(job.tasks[0].launches));
    pod.waits_for_whole_dmas = job.sources.size() == 1 && pod.upsets.empty() && !spec.simulation.packet_by_packet;
  }
  return plan;
}

struct Simulated {
  std::unique_ptr<PodValues> values;
  PodRecord record;
};

Result<Simulated> simulate(const Context& context, const RunJob& job, const PacketSetup& setup, const PodJob& pod) {
  auto values = std::make_unique<PodValues>(context.machine(), job, pod.computes_values);
  PODSIM_ASSIGN(PodRecord record, run_pod(context, setup, pod, values->memories(), values->room()));
  if (values->room() >= 0) return Simulated{std::move(values), std::move(record)};
  return bad_input("{} wrote more values than the {} that this computer can spare; write less, or run without values",
                   job.sources[0].program.name, format_bytes(memory_for_values()));
}

// For a further run of the job, on a network of its own.
Result<Simulated> simulate_again(const Context& context, const RunJob& job, const System& system,
                                 const SimulationOptions& options, const PodJob& pod) {
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(system, options, context));
  return simulate(context, job, setup, pod);
}

// The same job on the same routes, spared the faults that strike while it runs.
Result<Simulated> simulate_spared(const RunSpec& spec, const Context& context, const RunJob& job, PodJob pod) {
  pod.upsets.clear();
  pod.finds_races = false;
  PODSIM_ASSIGN(Simulated spared,
                simulate_again(context, job, job.system.without_timed_faults(), spec.simulation.untraced(), pod));
  if (spared.record.halts.empty() && spared.record.standstill.waiters.empty()) return spared;
  return bad_input(
      "--check values: {} does not complete even without the faults, so there is no result to compare with; mend it "
      "first",
      job.sources[0].program.name);
}

Status look_again_for_races(const RunSpec& spec, const Context& context, const RunJob& job, PodJob pod,
                            PodRecord& record) {
  pod.late_raises = record.late_raises;
  PODSIM_ASSIGN(Simulated again, simulate_again(context, job, job.system, spec.simulation.untraced(), pod));
  record.races = std::move(again.record.races);
  return ok();
}

// A page shows the first few chips, unless the run went wrong on others. It is then run again to trace those.
Status trace_where_it_failed(const RunSpec& spec, const Context& context, const RunJob& job, const PodJob& pod,
                             const PacketSetup& first, PodRecord& record) {
  if (!context.detail || !spec.simulation.trace_chips.empty() || !spec.simulation.trace_links.empty()) return ok();
  std::vector<ChipId> chips;
  const auto note = [&](ChipId chip) {
    if (count_of(chips) < PacketSetup::kUsualTracedChips && std::ranges::count(chips, chip) == 0) chips.push_back(chip);
  };
  for (const core::Halt& halt : record.halts) note(halt.chip);
  for (const bool roots : {true, false}) {
    for (const core::Waiter& waiter : record.standstill.waiters) {
      if (waiter.is_root == roots) note(waiter.chip);
    }
  }
  for (const core::Race& race : record.races) {
    for (const auto& access : {race.earlier, race.later}) note(access.origin.chip);
  }
  if (std::ranges::all_of(chips, [&](ChipId chip) { return first.options().trace->shows(chip); })) return ok();
  SimulationOptions options = spec.simulation;
  options.is_traced = true;
  for (const ChipId chip : chips) options.trace_chips.push_back(std::to_string(chip));
  PODSIM_ASSIGN(const Simulated again, simulate_again(context, job, job.system, options, pod));
  record.packets.trace = again.record.packets.trace;
  return ok();
}

// A collective's launches that begin after a fault is detected are planned again. A run up to then tells which they
// are.
Status plan_later_launches(const RunSpec& spec, const Context& context, RunJob& job, RunPlan& plan) {
  const auto by_launches = [](const PodJob::Task& a, const PodJob::Task& b) { return a.launches < b.launches; };
  const std::int64_t launches = std::max_element(job.tasks.begin(), job.tasks.end(), by_launches)->launches;
  const std::optional<kernels::Kernel>& kernel = job.sources[0].kernel;
  if (launches == 1 || job.sources.size() > 1 || !kernel || !kernel->collective) return ok();
  const System system = job.system;
  const faults::Timeline timeline(context.machine(), system.network(), system.faults(),
                                  spec.simulation.on_fault.value_or(faults::Policy::kHalt));
  std::vector<LaterSystem> later;
  for (const faults::Detection& detection : timeline.detections()) {
    if (!detection.detour) break;
    PodJob until_then = plan.pod;
    until_then.max_cycles =
        std::min(until_then.max_cycles, Cycles{Clock(context.machine().clock).cycle_at(detection.time)});
    until_then.computes_values = until_then.finds_races = false;
    PODSIM_ASSIGN(const Simulated so_far, simulate_again(context, job, system, spec.simulation.untraced(), until_then));
    if (so_far.record.launches_begun == launches) break;
    if (!later.empty() && later.back().first_launch == so_far.record.launches_begun) later.pop_back();
    PODSIM_ASSIGN(System damaged, system.on(*detection.detour));
    later.push_back({so_far.record.launches_begun, std::move(damaged)});
    Context again = context;
    PODSIM_ASSIGN(job, load_job(spec, system, again, true, later));
    PODSIM_ASSIGN(plan, plan_of(spec, job, context));
  }
  return ok();
}

// None if the program does not fit the healthy slice, or does not complete there.
std::optional<Seconds> healthy_time(RunSpec spec, const System& system, Context context) {
  spec.system = {.built = healthy_baseline(system, context)};
  if (!spec.system.built) return std::nullopt;
  spec.checks_values = spec.finds_races = context.detail = false;
  spec.dumps.clear();
  spec.saves.clear();
  spec.expectations.clear();
  spec.tolerance.reset();
  spec.simulation = spec.simulation.untraced();
  context.monitor.announce = Monitor().announce;
  const Result<RunResult> healthy = run_study(spec, context);
  return healthy.ok() && healthy->outcome == "completed" ? std::optional(healthy->time) : std::nullopt;
}

bool breaks_parts(const System& system) {
  const auto breaks = [](const faults::Fault& fault) { return fault.kind->effect == faults::Effect::kBreak; };
  return std::any_of(system.faults().begin(), system.faults().end(), breaks);
}

class RunWorkload final : public WorkloadOf<RunSpec> {
  Depth depth() const override { return Depth::kCores; }
  const core::Program* program() const override { return &program_; }
  Givens defaults(const FaultEffects& effects) const override {
    return effects.flips_bits ? Givens{{"check", "values"}} : Givens();
  }

  Result<Givens> prepare(const System& healthy, Seconds time, const FaultEffects& effects, Context& context) override {
    PODSIM_ASSIGN(RunJob job, load_job(spec(), healthy, context, false));
    program_ = std::move(job.sources[0].program);
    if (spec().max_cycles || !effects.upsets_cores) return Givens();
    return Givens{{"max-cycles", std::to_string(hang_limit(context.machine(), time, effects.breaks_parts).value)}};
  }

  Result<Ending> run(const System& system, Context& context) const override {
    PODSIM_ASSIGN(const RunResult result, run_study(spec_on(system), context));
    return Ending{result.time, result.effect(), result.halts.empty() ? "" : result.halts[0].cause};
  }

  core::Program program_;
};

}  // namespace

Result<RunResult> run_study(const RunSpec& spec, Context& context) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, Depth::kCores));
  PODSIM_ASSIGN(RunJob job, load_job(spec, system, context, true));
  PODSIM_ASSIGN(RunPlan plan, plan_of(spec, job, context));
  SimulationOptions options = spec.simulation;
  options.is_traced |= context.detail;
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(system, options, context));
  if (plan.pod.computes_values) PODSIM_TRY(check_values_fit(job));
  PODSIM_TRY(context.start_work());

  PODSIM_TRY(plan_later_launches(spec, context, job, plan));
  std::optional<Seconds> healthy;
  if (!plan.pod.upsets.empty()) healthy = healthy_time(spec, system, context);
  if (healthy && !spec.max_cycles) plan.pod.max_cycles = hang_limit(context.machine(), *healthy, breaks_parts(system));

  PODSIM_ASSIGN(Simulated faulty, simulate(context, job, setup, plan.pod));
  if (faulty.record.late_raises) PODSIM_TRY(look_again_for_races(spec, context, job, plan.pod, faulty.record));
  PODSIM_TRY(trace_where_it_failed(spec, context, job, plan.pod, setup, faulty.record));
  tell_of_upsets(context.machine(), job, faulty.record);
  const LoadedSource& source = job.sources[0];
  RunResult result{.context = context,
                   .spec = spec,
                   .slice = state_of(job.network()),
                   .program = source.program.name,
                   .arguments = source.arguments,
                   .routing = system.router().name(),
                   .max_cycles = plan.pod.max_cycles,
                   .looked_for_races = plan.pod.finds_races};
  summarise(context.machine(), job, faulty.record, result);
  for (int number = 0; context.detail && number < source.program.semaphore_count(); ++number)
    result.semaphores.push_back(semaphore_name(source.program, number));
  if (spec.listing || context.detail || source.pallas)
    result.listing = listing_of(source.program, faulty.record.charges[0]);
  for (const WantedDump& dump : plan.dumps) faulty.values->add_dumps(dump, result.dumps);
  if (result.outcome != "completed") return result;
  for (const auto& [buffer, file] : spec.saves)
    result.saved.emplace_back(file,
                              std::make_shared<const NumberArray>(faulty.values->array(*find_array(job, buffer))));
  if (!spec.expectations.empty()) result.values = faulty.values->check_expected(spec.tolerance);
  result.healthy_time = plan.pod.upsets.empty() ? healthy_time(spec, system, context) : healthy;
  if (plan.compares_with_spared_run) {
    PODSIM_ASSIGN(const Simulated spared, simulate_spared(spec, context, job, plan.pod));
    result.values = faulty.values->check_against(*spared.values, faulty.record.printed, spared.record.printed);
  } else if (plan.compares) {
    result.values = faulty.values->check();
  }
  return result;
}

Status emit(const RunSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  if (!same_name(what, "asm")) return about("emit", unknown_name("file", what, {"asm"}));
  if (spec.listing || !spec.dumps.empty() || spec.checks_values || spec.finds_races || !spec.fills.empty() ||
      !spec.saves.empty() || !spec.expectations.empty() || spec.tolerance)
    return bad_input("--emit asm runs nothing; leave out --listing, --dump, --check, --fill, --save and --expect");
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, Depth::kCores));
  PODSIM_ASSIGN(const RunJob job, load_job(spec, system, context, false));
  const LoadedSource& source = job.sources[0];
  out << (source.kernel ? fmt::format("{}\n", fmt::join(source.program.lines, "\n")) : disassemble(source.program));
  write_tables(source.program, out);
  return ok();
}

std::unique_ptr<Workload> run_workload() { return std::make_unique<RunWorkload>(); }

}  // namespace podsim::sim
