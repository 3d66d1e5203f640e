#include "sim/studies/run/run_job.h"

#include "base/job.h"
#include "base/text.h"
#include "core/assembly/assembler.h"
#include "core/units/memory.h"
#include "programs/sharding/pipeline.h"
#include "sim/network/network_model.h"
#include "sim/selection.h"
#include "sim/studies/run/pallas_source.h"
#include "sim/studies/run/run_arrays.h"

namespace podsim::sim {
namespace {

Result<std::map<std::string, std::string>> keys_and_values(const std::vector<std::string>& arguments) {
  std::map<std::string, std::string> values;
  for (const std::string& argument : arguments) {
    const size_t equals = argument.find('=');
    if (equals == std::string::npos) return bad_input("{} is not KEY=VALUE, as in `run matmul m=512`", quote(argument));
    if (!values.emplace(trim(argument.substr(0, equals)), trim(argument.substr(equals + 1))).second)
      return given_twice(argument.substr(0, equals));
  }
  return values;
}

Result<LoadedSource> load_source(Context& context, const kernels::Target& target, const std::string& name,
                                 const std::vector<std::string>& given, const std::optional<std::string>& chosen = {}) {
  LoadedSource source;
  PODSIM_ASSIGN(source.arguments, keys_and_values(given));
  const Result<const kernels::KernelKind*> kind = find_named(kernels::kernel_kinds(), "kernel", name);
  if (!kind.ok() && !context.files().is_meant(name)) return kind.status();
  PODSIM_ASSIGN(std::string text,
                kind.ok() ? Result<std::string>("") : sharding::read_program_text(name, context.files()));
  if (is_jax_program(name, text)) {
    if (!given.empty())
      return bad_input("{} is a JAX program, so it has no place for {}; leave that out", name, quote(given[0]));
    return load_pallas(context, target, name, std::move(text), chosen);
  }
  if (chosen)
    return bad_option("kernel", "{} is no JAX program, so it has no kernels to choose from; leave it out", name);
  if (!kind.ok()) {
    PODSIM_ASSIGN(source.program,
                  core::assemble(context.machine(), LineReader(name, std::move(text)), source.arguments));
    for (const core::Table& table : source.program.tables) {
      if (table.chip < target.network->chip_count()) continue;
      return bad_input("{} has a table for chip {}, but runs on {}; give the --topology that it was written for", name,
                       table.chip, counted(target.network->chip_count(), "chip"));
    }
    PODSIM_TRY(at(name, target.afford({1.0 * count_of(source.program.code) * source.program.cores * target.chips()})));
    return source;
  }
  const std::string title((*kind)->name);
  PODSIM_ASSIGN(const kernels::Arguments arguments,
                arguments_for(**kind, context.machine(), source.arguments, context.seed));
  source.arguments = arguments.values();
  std::erase_if(source.arguments, [](const auto& argument) { return argument.second.empty(); });
  PODSIM_ASSIGN(kernels::Kernel kernel, at(title, (*kind)->generate(target, arguments)));
  source.program = std::exchange(kernel.program, {});
  source.program.name = title;
  const auto plan = find_named(source.program.buffers, "buffer", "plan");
  for (const ChipId chip : Ids<ChipId>(count_of(kernel.plans))) {
    if (!kernel.plans[chip].empty())
      source.program.tables.push_back(
          {static_cast<int>(*plan - source.program.buffers.data()), chip, std::move(kernel.plans[chip])});
  }
  source.kernel = std::move(kernel);
  return source;
}

// Calls assign(chips, value) for each. A later one overrules an earlier one, but must leave it some chip.
template <typename Value, typename Assign>
Status assign_each(const System& system, const std::vector<ForChips<Value>>& all, Assign assign) {
  std::vector<const ForChips<Value>*> holders(system.network().chip_count());
  for (const ForChips<Value>& given : all) {
    PODSIM_ASSIGN(const std::vector<ChipId> chips, live_chips_of(system, given.chips));
    PODSIM_TRY(assign(chips, given.value));
    for (const ChipId chip : chips) holders[chip] = &given;
  }
  for (const ForChips<Value>& given : all) {
    if (std::find(holders.begin(), holders.end(), &given) == holders.end())
      return bad_input("later ones overrule {} on all its chips; leave it out, or give it last", quote(given.text));
  }
  return ok();
}

template <typename Value>
Status assign_to_tasks(const std::vector<ForChips<Value>>& all, Value PodJob::Task::* field, RunJob& job) {
  return assign_each(job.system, all, [&](const std::vector<ChipId>& chips, Value value) {
    for (const ChipId chip : chips) job.tasks[chip].*field = value;
    return ok();
  });
}

// A core knows only its own program, and takes another chip's buffers and semaphores to lie where its own do.
void warn_of_layouts(const core::Program& one, const core::Program& other, Warnings& warnings) {
  std::vector<std::string> moved;
  for (const core::Buffer& buffer : one.buffers) {
    const auto is_elsewhere = [&](const core::Buffer& its) {
      return its.name == buffer.name && (its.space != buffer.space || its.start != buffer.start);
    };
    if (std::any_of(other.buffers.begin(), other.buffers.end(), is_elsewhere)) moved.push_back(buffer.name);
  }
  for (const core::Semaphore& semaphore : one.semaphores) {
    const auto is_elsewhere = [&](const core::Semaphore& its) {
      return its.name == semaphore.name && its.first != semaphore.first;
    };
    if (std::any_of(other.semaphores.begin(), other.semaphores.end(), is_elsewhere)) moved.push_back(semaphore.name);
  }
  if (moved.empty() && one.semaphore_count() == other.semaphore_count()) return;
  warnings.push_back(fmt::format(
      "{} and {} differ in {}, and a DMA or signal goes by its sender's layout; declare the same, in the same order",
      one.name, other.name, moved.empty() ? "their semaphores" : "the place of " + listing(moved, "and")));
}

// The sizes were measured on the built-in collectives. To find races, each core keeps a few copies of what it knows of
// every other, and each DMA and each place in VMEM leaves a record.
double memory_for(const kernels::Work& work, double cores, bool finds_races) {
  constexpr double kOfPlannedDma = 160;
  constexpr double kOfPairOfCores = 16;
  constexpr double kOfDma = 500;
  constexpr double kOfRegister = 550;
  const double plans = kOfPlannedDma * work.planned_dmas;
  if (!finds_races) return plans;
  return plans + kOfPairOfCores * cores * cores + (work.planned_dmas > 0 ? kOfDma * work.dmas : 0) +
         kOfRegister * work.vmem_registers;
}

Status add_program(Context& context, const kernels::Target& target, const std::vector<ChipId>& chips,
                   const std::string& text, RunJob& job) {
  const Invocation invocation = split_invocation(text, context.files());
  PODSIM_ASSIGN(LoadedSource source, load_source(context, target, invocation.name, invocation.arguments));
  const core::Program& first = job.sources[0].program;
  if (source.pallas || job.sources[0].pallas) return bad_input("a Pallas kernel runs on all chips; leave it out");
  if (source.program.cores != first.cores) {
    return bad_input("{} runs on {}, and {} on {}; give both the same .cores", source.program.name,
                     counted(source.program.cores, "core"), first.name, first.cores);
  }
  if (launch_id_of(first) == launch_id_of(source.program)) warn_of_layouts(first, source.program, context.warnings);
  for (const ChipId chip : chips) job.tasks[chip].program = count_of(job.sources);
  job.sources.push_back(std::move(source));
  return ok();
}

}  // namespace

Result<const core::Buffer*> declared_buffer(const core::Program& program, std::string_view name) {
  const auto declared = std::span(program.buffers).subspan(core::kSpaceNames.size());
  if (declared.empty()) return bad_input("{} has no buffers; declare one with .buffer", program.name);
  const auto exact =
      std::find_if(declared.begin(), declared.end(), [&](const core::Buffer& buffer) { return buffer.name == name; });
  return exact != declared.end() ? &*exact : find_named(declared, "buffer", name);
}

Result<std::vector<ChipId>> live_chips_of(const System& system, const std::optional<std::string>& chips) {
  if (!chips) return system.network().live_chips();
  PODSIM_ASSIGN(std::vector<ChipId> named, select_chips(system.machine(), system.slice(), *chips));
  std::erase_if(named, [&](ChipId chip) { return !system.network().is_alive(chip); });
  if (named.empty()) return bad_input("the faults leave {} dead; name live chips", quote(*chips));
  return named;
}

Result<RunJob> load_job(const RunSpec& spec, const System& system, Context& context, bool will_run,
                        const std::vector<LaterSystem>& later) {
  const TimedPhase phase("loading programs");
  RunJob job{system};
  job.tasks.resize(job.network().chip_count());
  PODSIM_TRY(about("launches", assign_to_tasks(spec.launches, &PodJob::Task::launches, job)));
  PODSIM_TRY(about("delay", assign_to_tasks(spec.delays, &PodJob::Task::delay, job)));

  std::vector<CollectivePlanner> planners;  // a schedule may be planned on a network that its planner owns
  const auto choose = [&](const System& own, const interconnect::Collective& collective, const std::string& algorithm,
                          Bytes bytes) -> Result<kernels::ChosenSchedule> {
    PODSIM_ASSIGN(CollectivePlanner planner,
                  CollectivePlanner::make(own, collective, algorithm, context.files(), context.warnings));
    PODSIM_ASSIGN(const PlannedCollective timed, planners.emplace_back(std::move(planner)).plan(bytes));
    const CollectiveRow& row = timed.row;
    return kernels::ChosenSchedule{
        timed.schedule,
        row.algorithm,
        row.time,
        row.bandwidth_time,
        packet_hops_of(context.machine(), row, !spec.simulation.packet_by_packet && system.router().has_fixed_paths()),
        timed.xla_setup};
  };
  const auto afford = [&](const kernels::Work& work) {
    double launches = 1;
    for (const PodJob::Task& task : job.tasks) launches = std::max(launches, static_cast<double>(task.launches));
    Effort effort{launches * work.packet_hops, launches * work.dmas, launches * work.instructions};
    effort.memory =
        memory_for(work, context.machine().cores * count_of(system.network().live_chips()), spec.finds_races);
    effort.less_memory = spec.finds_races ? "look for races on a smaller slice, or with fewer bytes"
                                          : "use fewer chips, or `collective` with --model kernel or sim";
    return will_run ? check_effort(context, spec.simulation, effort,
                                   work.packet_hops > 0 ? "`collective` with --model kernel" : "")
                    : ok();
  };
  kernels::Target target{&context.machine(), &job.network(), std::bind_front(choose, system), afford};
  for (const auto& [first_launch, damaged] : later)
    target.later.push_back({first_launch, std::bind_front(choose, damaged)});
  target.keeps_layout = spec.checks_values || !spec.dumps.empty() || !spec.saves.empty() ||
                        !spec.expectations.empty() || !spec.fills.empty();
  PODSIM_ASSIGN(job.sources.emplace_back(), load_source(context, target, spec.program, spec.arguments, spec.kernel));
  PODSIM_TRY(about("program",
                   assign_each(system, spec.programs, [&](const std::vector<ChipId>& chips, const std::string& text) {
                     return add_program(context, target, chips, text, job);
                   })));
  if (will_run) PODSIM_TRY(read_arrays(spec, context, job));
  return job;
}

}  // namespace podsim::sim
