#include "sim/studies/step/step_timing.h"

#include <algorithm>
#include <set>

#include "base/job.h"
#include "base/text.h"
#include "programs/sharding/origins.h"
#include "programs/sharding/pipeline.h"
#include "sim/network/evidence.h"
#include "sim/studies/step/meshes.h"
#include "sim/studies/step/step_trace.h"
#include "sim/studies/step/summary.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

// Returns whether there are any.
bool warn_of_untimed(const sharding::TaskProgram& tasks, const KernelTimes& kernels, Warnings& warnings) {
  std::set<std::string> named;
  for (const sharding::Op* op : tasks.fused.untimed) {
    if (kernels.contains(op)) continue;
    const std::string name(trim(fmt::format("{} {}", op->spelling->name, op->spelling->target())));
    if (named.insert(name).second)
      warnings.push_back(fmt::format("{}:{}: {} cannot be timed, so it is costed by its bytes alone",
                                     tasks.program->source->path, op->spelling->line, quote(name)));
  }
  return !named.empty();
}

void add_kernels(const sharding::TaskProgram& tasks, const KernelTimes& kernels, StepResult& result) {
  result.has_untimed_ops = warn_of_untimed(tasks, kernels, result.context.warnings);
  for (const auto& [op, times] : tasks.tally.kernel_calls) {
    const auto found = kernels.find(op);
    if (found == kernels.end()) continue;
    result.kernels.push_back(found->second);
    result.kernels.back().calls = times;
    result.has_untimed_ops |= found->second.has_assumed_data && !cost_estimate_of(*op->spelling);
  }
}

Result<std::vector<StepResult::Argument>> arguments_of(const StepJob& job, const sharding::TaskProgram& tasks) {
  using sharding::Role;
  std::vector<Role> roles = tasks.roles.roles;
  if (job.spec.inputs) {
    std::replace(roles.begin(), roles.end(), Role::kInput, Role::kReadOnly);
    for (const int input : *job.spec.inputs) {
      if (input >= count_of(roles))
        return bad_option("inputs", "there is no arg{}; {} has {}, counted from arg0", input, job.spec.workload,
                          counted(count_of(roles), "argument"));
      roles[input] = Role::kInput;
    }
  }
  std::vector<StepResult::Argument> arguments;
  for (const int argument : tasks.program->functions[0].body.arguments) {
    const sharding::Value& value = tasks.program->values[argument];
    arguments.push_back({python_name_of(*tasks.program->source, value), value.type.text(), value.type.bytes(),
                         std::string(name_of(roles[arguments.size()])), value.is_donated, value.is_on_host,
                         padded_bytes(value.type)});
  }
  return arguments;
}

// Gradients go over PCIe and round a ring of hosts, one in each slice, after the backward pass.
void add_gradient_sum(const StepJob& job, const sharding::TaskProgram& tasks, StepResult& result) {
  if (tasks.roles.gradient_bytes == 0) {
    return result.context.warnings.push_back(fmt::format(
        "--slices: no result of {} has the type of a weight, so no gradients cross between slices", job.spec.workload));
  }
  // Where all chips run a program for one device, they share its gradients too.
  const double own_bytes = tasks.roles.gradient_bytes * tasks.program->devices / result.slice.chips;
  const Seconds crossing = time_between_slices(
      result.context.machine(), result.slice.chips,
      sharding::bytes_sent_on_ring(sharding::CollectiveKind::kAllReduce, own_bytes, job.spec.slices),
      2 * (job.spec.slices - 1));
  result.communication.push_back({"between slices", crossing, crossing});
  result.time = result.time + crossing;
}

// Between slices the hosts take part, and all wait for the latest. Their delays are taken to have a heavy tail, so that
// the longest grows with the square root of their number.
void add_stragglers(StepResult& result, Seconds step) {
  const Machine& machine = result.context.machine();
  const auto hosts = static_cast<double>(ceil_div(result.slice.chips, machine.host_shape.chips()) * result.slices);
  const Seconds late = step * (machine.host_lateness * std::sqrt(hosts));
  if (late > Seconds{}) result.communication.push_back({"the latest host", late, late});
  result.time = result.time + late;
}

double transfer_penalty(const StepSpec& spec, const Machine& machine) {
  return spec.numa == Numa::kBound ? 1 : machine.numa_penalty;
}

// The next step's input arrives during this one.
void add_arguments(const StepJob& job, const std::vector<StepResult::Argument>& arguments, StepResult& result) {
  const Machine& machine = result.context.machine();
  double input_bytes = 0;
  for (const StepResult::Argument& argument : arguments) {
    if (argument.is_on_host) continue;
    result.state_bytes += argument.bytes;
    result.hbm_bytes += argument.padded_bytes;
    if (argument.role == name_of(sharding::Role::kInput)) input_bytes += argument.bytes;
  }
  if (const Bytes input = job.spec.input_bytes.value_or(Bytes{std::llround(input_bytes)}); input > Bytes{})
    result.input_time = machine.host_dma_setup + input / machine.host_dma_rate * transfer_penalty(job.spec, machine);
  result.exposed_input = std::max(Seconds{}, result.input_time - result.time);
  result.time = result.time + result.exposed_input;
  if (!job.model) result.roles = arguments;
}

std::set<sharding::Sizes> weights_of(const sharding::TaskProgram& tasks) {
  std::set<sharding::Sizes> outlines;
  for (size_t index = 0; const int argument : tasks.program->functions[0].body.arguments) {
    const sharding::Sizes& shape = tasks.program->type_of(argument).shape;
    if (tasks.roles.roles[index++] != sharding::Role::kParameter || shape.empty()) continue;
    outlines.insert(outline_of(shape));
    outlines.insert(outline_of({shape.begin() + 1, shape.end()}));
  }
  return outlines;
}

double slowest_clock(const System& system) {
  double share = 1;
  for (const faults::Fault& fault : system.faults()) {
    if (fault.needs_cores()) share = std::min(share, fault.factor);
  }
  return share;
}

// Of the chips' power and peak rate, and how many tokens or examples that buys.
void add_use(const StepJob& job, const models::TrainingStep& step, const StepTotals& totals, StepResult& result) {
  const Machine& machine = result.context.machine();
  const auto share = [&](double seconds) { return result.time > Seconds{} ? seconds / result.time.value : 0; };
  result.hardware_use = share(totals.flops / machine.peak_flops_per_chip());
  result.mfu =
      job.model ? share(step.model_flops / result.slice.chips / machine.peak_flops_per_chip()) : result.hardware_use;
  result.joules = result.time.value * job.spec.slices * result.slice.chips *
                  machine.chip_watts(result.hardware_use, share(totals.hbm_busy.value), share(result.vector.value));
  if (!job.model) return;
  result.arguments = job.model->values;
  (job.model->is_decoder ? result.tokens : result.examples) = step.samples * job.spec.slices;
}

}  // namespace

Result<StepJob> read_step_job(const StepSpec& spec, const Files& files) {
  StepJob job{spec};
  if (lower(spec.workload).ends_with(".toml") || !files.is_meant(spec.workload)) {
    PODSIM_ASSIGN(job.model, models::load_model(spec.workload, spec.arguments, files));
  } else {
    if (!spec.arguments.empty())
      return bad_input("{} is a program, so it has no place for {}; a model's file ends in .toml", spec.workload,
                       quote(spec.arguments[0]));
    PODSIM_ASSIGN(job.program, sharding::read_program_text(spec.workload, files));
  }
  if (job.model && (spec.inputs || spec.trips))
    return bad_input("{} is for a program, and {} is a model; leave it out", spec.inputs ? "--inputs" : "--trips",
                     spec.workload);
  if (spec.inputs && spec.input_bytes)
    return bad_input("--inputs and --input-bytes both say what the host sends; give one");
  return job;
}

std::string misfit_warning(const StepResult& step) {
  return fmt::format(
      "{} does not fit in the HBM of {}, so its time is only what it would be if it did; see `podsim step`",
      step.spec.workload, step.slice.name);
}

std::vector<std::string> slices_with(const Machine& machine, int chips) {
  std::vector<std::string> names;
  for (const topology::Grid& grid : topology::rentable_slices(machine, chips))
    names.push_back(slice_name(machine, grid));
  return names;
}

Result<StepBrief> brief_step(const std::string& workload, const topology::MeshAxes& mesh, const System& system,
                             Context& context) {
  const Invocation invocation = split_invocation(workload, context.files());
  PODSIM_ASSIGN(const StepJob job,
                about("workload", read_step_job({invocation.name, invocation.arguments}, context.files())));
  OpTimer ops(context.machine());
  PODSIM_ASSIGN(StepResult step, time_step(job, system, mesh, context, ops));
  if (!step.fits()) step.context.warnings.push_back(misfit_warning(step));
  for (const std::string& warning : step.context.warnings) {
    if (std::count(context.warnings.begin(), context.warnings.end(), warning) == 0) context.warnings.push_back(warning);
  }
  return StepBrief{workload, step.mesh, step.time, step.exposed_communication(), step.mfu, step.fits()};
}

Result<StepResult> time_step(const StepJob& job, const System& system, const topology::MeshAxes& mesh, Context context,
                             OpTimer& ops) {
  const StepSpec& spec = job.spec;
  StepResult result{.context = std::move(context),
                    .spec = spec,
                    .slice = state_of(system.network()),
                    .routing = system.router().name(),
                    .mesh = layout_text(mesh),
                    .slices = spec.slices};
  const Machine& machine = result.context.machine();
  Warnings& warnings = result.context.warnings;
  models::TrainingStep step{job.program};
  models::Skew skew;
  if (job.model) {
    PODSIM_ASSIGN(const models::MeshSizes sizes, chosen_mesh(*job.model, machine, system.network(), mesh));
    PODSIM_TRY(result.context.start_work());
    step = training_step(*job.model, sizes);
    skew = skew_of(*job.model, sizes);
  }
  Warnings of_sharding;
  Result<sharding::Analysis> analysis = sharding::analyse(
      job.spec.workload, std::move(step.program), {.trips = job.spec.trips}, job.model ? of_sharding : warnings);
  if (!analysis.ok())
    return job.model
               ? bad_input("{}: its tensors are too large to count; lower the batch or the sizes", job.spec.workload)
               : analysis.status();
  const bool has_whole_shapes = analysis->propagated.has_value();
  PODSIM_ASSIGN(const sharding::TaskProgram tasks, to_tasks(*std::move(analysis), job.spec.trips));
  const sharding::Program& program = *tasks.program;
  // A model's program has the mesh that was asked for, and needs only to be told where its axes lie.
  const bool is_placed = !mesh.empty() && mesh[0].is_placed;
  if (const sharding::Mesh& own = program.meshes[program.main_mesh()]; !own.axes.empty() && !is_placed)
    result.mesh = layout_text(axes_of(own.axes));
  PODSIM_ASSIGN(const DeviceOrder order,
                DeviceOrder::read(spec.device_order, system.network(), result.context.files()));
  const LayoutOptions placing{job.model && !is_placed ? topology::MeshAxes() : mesh, spec.allow_split_physical_axes,
                              spec.slices, order};
  PODSIM_ASSIGN(DeviceLayout layout, lay_devices(system.network(), program, placing, warnings));
  PODSIM_ASSIGN(const std::vector<StepResult::Argument> arguments, arguments_of(job, tasks));
  PODSIM_ASSIGN(const auto model, NetworkModel::make(spec.model, system, spec.simulation, result.context));
  PODSIM_TRY(result.context.start_work());

  const TimedPhase phase("scheduling the step");
  const KernelTimes kernels = time_kernels(program, &system, layout.chips, result.context);
  add_kernels(tasks, kernels, result);
  const bool spans_slices = layout.slices_spanned > 1;
  ExchangeTimer exchanges(system, *model, program, std::move(layout), spec.algorithm);
  exchanges.set_skew(std::move(skew));
  PODSIM_ASSIGN(const Timetable table,
                schedule({&machine, &program, &tasks.fused, &tasks.tally, &ops, &kernels, &exchanges, result.overlap(),
                          transfer_penalty(spec, machine), weights_of(tasks), slowest_clock(system)}));
  const StepTotals totals = summarise(table, program, result);
  if (spec.slices > 1 && !spans_slices) add_gradient_sum(job, tasks, result);
  if (spec.slices > 1) add_stragglers(result, table.time);
  add_arguments(job, arguments, result);
  add_use(job, step, totals, result);
  if (spec.is_traced || result.context.detail)
    result.trace = std::make_shared<const Trace>(trace_of(table, result.time, machine.clock));

  result.hbm_bytes += table.peak_bytes;
  result.has_unknown_trips =
      std::any_of(tasks.tally.loops.begin(), tasks.tally.loops.end(), [](const auto& loop) { return !loop.trips; });
  if (has_whole_shapes) result.parameters = job.model ? step.parameters : tasks.roles.parameters;
  return result;
}

}  // namespace podsim::sim
