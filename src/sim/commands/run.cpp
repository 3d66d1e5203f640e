#include <ostream>

#include "base/format.h"
#include "base/text.h"
#include "core/assembly/directives.h"
#include "sim/commands.h"
#include "sim/pod/buffer_values.h"
#include "sim/pod/run_summary.h"
#include "sim/pod/upsets.h"

namespace podsim::sim {
namespace {

Status check_result_is_known(const RunJob& job) {
  const LoadedSource& source = job.sources[0];
  const auto repeats = [](const PodJob::Task& task) { return task.launches > 1; };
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

struct Wishes {
  PodJob pod;
  bool compares = false;
  bool compares_with_spared_run = false;  // for want of a known result
  std::vector<WantedDump> dumps;
};

Status read_checks(const RunRequest& request, const RunJob& job, Wishes& wishes) {
  for (const std::string& names : request.checks) {
    for (const std::string_view name : split(names, ',')) {
      if (!same_name(name, "values") && !same_name(name, "races"))
        return at("--check", unknown_name("check", name, {"values", "races"}));
      (same_name(name, "values") ? wishes.compares : wishes.pod.finds_races) = true;
    }
  }
  for (const std::string& names : request.unchecked) {
    for (const std::string_view name : split(names, ','))
      PODSIM_TRY(at("--unchecked", core::switch_off(wishes.pod.checks, name)));
  }
  if (!wishes.compares) return ok();
  const Status known = check_result_is_known(job);
  const std::vector<faults::Fault>& faults = job.scenario.faults;
  wishes.compares_with_spared_run = !known.ok() && (!request.options.against_healthy || !faults.empty());
  return wishes.compares_with_spared_run ? ok() : at("--check values", known);
}

Result<Wishes> wishes_of(const RunRequest& request, const Machine& machine, const RunJob& job) {
  Wishes wishes;
  PodJob& pod = wishes.pod;
  PODSIM_TRY(read_checks(request, job, wishes));
  for (const std::string& text : request.dumps) {
    PODSIM_ASSIGN(wishes.dumps.emplace_back(), at("--dump", wanted_dump(machine, job, text)));
  }
  pod.computes_values = wishes.compares || !wishes.dumps.empty() || !request.fills.empty();
  bool always_ends = true;
  for (const LoadedSource& source : job.sources) {
    pod.programs.push_back(&source.program);
    pod.computes_values |= source.program.needs_values;
    always_ends &= source.kernel.has_value();
  }
  pod.tasks = job.tasks;
  PODSIM_ASSIGN(pod.upsets, upsets_of(job));
  const char* usual_limit = always_ends ? "1e13" : "5e7";
  PODSIM_ASSIGN(pod.max_cycles,
                at("--max-cycles", parse_cycles(request.max_cycles.empty() ? usual_limit : request.max_cycles)));
  Seconds latest;
  for (const PodJob::Task& task : job.tasks) latest = std::max(latest, task.delay);
  if (request.max_cycles.empty()) pod.max_cycles.value += Clock(machine.clock).cycle_at(time_of(latest));
  if (pod.max_cycles < Cycles{1}) return bad_input("--max-cycles: give at least 1");
  if (const auto& kernel = job.sources[0].kernel; kernel && kernel->collective) {
    pod.expected_time = kernel->collective->kernel_time * (1.2 * static_cast<double>(job.tasks[0].launches));
    pod.waits_for_whole_dmas = job.sources.size() == 1 && pod.upsets.empty() && !request.simulation.packet_by_packet;
  }
  return wishes;
}

struct Simulated {
  std::unique_ptr<PodValues> values;
  PodRecord record;
};

Result<Simulated> simulate(const Context& context, const RunJob& job, const PacketSetup& setup, const PodJob& pod) {
  auto values = std::make_unique<PodValues>(context.machine, job, pod.computes_values);
  PODSIM_ASSIGN(PodRecord record, run_pod(context, setup, pod, values->memories(), values->room()));
  if (values->room() >= Bytes{}) return Simulated{std::move(values), std::move(record)};
  return bad_input("{} wrote more values than the {} that this computer can spare; write less, or run without values",
                   job.sources[0].program.name, format_bytes(memory_for_values()));
}

// The same job on the same routes, spared the faults that strike while it runs.
Result<Simulated> simulate_spared(const RunRequest& request, const Context& context, const RunJob& job, PodJob pod) {
  pod.upsets.clear();
  pod.finds_races = false;
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(context, *job.router, untraced(request.simulation)));
  PODSIM_ASSIGN(Simulated spared, simulate(context, job, setup, pod));
  if (spared.record.halts.empty() && spared.record.standstill.waiters.empty()) return spared;
  return bad_input(
      "--check values: {} does not complete even without the faults, so there is no result to compare with; mend it "
      "first",
      job.sources[0].program.name);
}

Status look_again_for_races(const RunRequest& request, const Context& context, const RunJob& job, PodJob pod,
                            PodRecord& record) {
  pod.late_raises = record.late_raises;
  PODSIM_ASSIGN(const PacketSetup setup,
                PacketSetup::make(context, *job.router, untraced(request.simulation), job.scenario.faults));
  PODSIM_ASSIGN(Simulated again, simulate(context, job, setup, pod));
  record.races = std::move(again.record.races);
  return ok();
}

// None if the program does not fit the healthy slice, or does not complete there.
std::optional<Seconds> healthy_time(RunRequest request, const RunJob& job) {
  if (!job.scenario.healthy) return std::nullopt;
  request.options.faults.clear();
  request.checks.clear();
  request.settings.detail = false;
  request.dumps.clear();
  request.simulation = untraced(request.simulation);
  request.settings.monitor.announce = Monitor().announce;
  if (job.router->is_users_table() && !job.network().is_intact()) request.routing = "static";
  const Result<RunResult> healthy = answer(request);
  return healthy.ok() && healthy->outcome == "completed" ? std::optional(healthy->time) : std::nullopt;
}

void limit_upset_run(const Machine& machine, const RunJob& job, Seconds healthy, PodJob& pod) {
  const auto breaks = [](const faults::Fault& fault) { return fault.kind->effect == faults::Effect::kBreak; };
  const bool is_slowed = std::any_of(job.scenario.faults.begin(), job.scenario.faults.end(), breaks);
  pod.max_cycles = hang_limit(machine, healthy, is_slowed);
}

Result<RunResult> run(const RunRequest& request, Context& context) {
  PODSIM_ASSIGN(const RunJob job, load_job(request, context, true));
  PODSIM_ASSIGN(Wishes wishes, wishes_of(request, context.machine, job));
  SimulationOptions options = request.simulation;
  if (context.detail && options.trace.empty()) options.trace = "for the timeline";
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(context, *job.router, options, job.scenario.faults));
  if (wishes.pod.computes_values) PODSIM_TRY(check_values_fit(job));
  std::optional<Seconds> healthy;
  if (!wishes.pod.upsets.empty()) healthy = healthy_time(request, job);
  if (healthy && request.max_cycles.empty()) limit_upset_run(context.machine, job, *healthy, wishes.pod);

  PODSIM_ASSIGN(Simulated faulty, simulate(context, job, setup, wishes.pod));
  if (faulty.record.late_raises) PODSIM_TRY(look_again_for_races(request, context, job, wishes.pod, faulty.record));
  tell_of_upsets(context.machine, job, faulty.record);
  const LoadedSource& source = job.sources[0];
  RunResult result{.context = context,
                   .request = request,
                   .slice = state_of(job.network()),
                   .program = source.program.name,
                   .arguments = source.arguments,
                   .routing = job.router->name(),
                   .max_cycles = wishes.pod.max_cycles,
                   .looked_for_races = wishes.pod.finds_races};
  summarise(context.machine, job, faulty.record, result);
  for (int number = 0; context.detail && number < source.program.semaphore_count(); ++number)
    result.semaphores.push_back(semaphore_name(source.program, number));
  if (request.listing || context.detail) result.listing = listing_of(source.program, faulty.record.charges[0]);
  for (const WantedDump& dump : wishes.dumps) faulty.values->add_dumps(dump, result.dumps);
  if (result.outcome != "completed") return result;
  result.healthy_time = wishes.pod.upsets.empty() ? healthy_time(request, job) : healthy;
  if (wishes.compares_with_spared_run) {
    PODSIM_ASSIGN(const Simulated spared, simulate_spared(request, context, job, wishes.pod));
    result.values = faulty.values->check_against(*spared.values, faulty.record.printed, spared.record.printed);
  } else if (wishes.compares) {
    result.values = faulty.values->check();
  }
  return result;
}

}  // namespace

Result<RunResult> answer(const RunRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) { return run(request, context); });
}

Result<Warnings> emit(const RunRequest& request, std::string_view what, std::ostream& out) {
  if (!same_name(what, "asm")) return at("--emit", unknown_name("file", what, {"asm"}));
  if (request.listing || !request.dumps.empty() || !request.checks.empty() || !request.fills.empty())
    return bad_input("--emit asm runs nothing; leave out --listing, --dump, --check and --fill");
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(const RunJob job, load_job(request, context, false));
    const LoadedSource& source = job.sources[0];
    out << (source.kernel ? source.kernel->assembly : disassemble(source.program));
    write_tables(source.program, out);
    return context.warnings;
  });
}

}  // namespace podsim::sim
