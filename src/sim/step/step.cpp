#include "sim/step/step.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/files/text_file.h"
#include "base/text.h"
#include "sharding/origins.h"
#include "sharding/pipeline.h"
#include "sim/step/meshes.h"
#include "sim/step/summary.h"

namespace podsim::sim {
namespace {

Result<int> place_among(const char* option, const std::string& text, const std::vector<std::string>& words) {
  const auto found =
      std::find_if(words.begin(), words.end(), [&](const std::string& word) { return same_name(word, text); });
  if (found == words.end()) return at(option, unknown_name("choice", text, words));
  return static_cast<int>(found - words.begin());
}

void warn_of_untimed(const sharding::TaskProgram& tasks, Warnings& warnings) {
  std::set<std::string> named;
  for (const sharding::Op* op : tasks.fused.untimed) {
    const std::string name(trim(fmt::format("{} {}", op->spelling->name, op->spelling->target())));
    if (named.insert(name).second)
      warnings.push_back(fmt::format("{}:{}: {} cannot be timed, so it is costed by its bytes alone",
                                     tasks.program->source->path, op->spelling->line, quote(name)));
  }
}

// "arg3,arg4", or "none"
Result<std::vector<int>> parse_arguments(std::string_view text) {
  std::vector<int> numbers;
  if (same_name(text, "none")) return numbers;
  for (const std::string_view item : split(text, ',')) {
    const std::string name = lower(item.substr(item.starts_with('%') ? 1 : 0));
    const std::int64_t number = to_integer(name.substr(name.starts_with("arg") ? 3 : 0)).value_or(-1);
    if (number < 0 || number > sharding::kMostOps)
      return bad_input("{} is not an argument; name them by their places, as in arg0,arg3", quote(item));
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

Result<std::vector<StepResult::Argument>> arguments_of(const StepJob& job, const sharding::TaskProgram& tasks) {
  using sharding::Role;
  std::vector<Role> roles = tasks.roles.roles;
  if (job.inputs) {
    std::replace(roles.begin(), roles.end(), Role::kInput, Role::kReadOnly);
    for (const int input : *job.inputs) {
      if (input >= count_of(roles))
        return bad_input("--inputs: there is no arg{}; {} has {}, counted from arg0", input, job.request.workload,
                         counted(count_of(roles), "argument"));
      roles[input] = Role::kInput;
    }
  }
  std::vector<StepResult::Argument> arguments;
  for (const int argument : tasks.program->functions[0].body.arguments) {
    const sharding::Value& value = tasks.program->values[argument];
    arguments.push_back({python_name_of(*tasks.program->source, value), value.type.text(), value.type.bytes(),
                         std::string(name_of(roles[arguments.size()])), value.is_donated, value.is_on_host});
  }
  return arguments;
}

// Gradients go over PCIe and round a ring of hosts, one in each slice, after the backward pass.
void add_gradient_sum(const StepJob& job, const sharding::TaskProgram& tasks, StepResult& result) {
  if (tasks.roles.gradient_bytes == 0) {
    return result.context.warnings.push_back(
        fmt::format("--slices: no result of {} has the type of a weight, so no gradients cross between slices",
                    job.request.workload));
  }
  // Where all chips run a program for one device, they share its gradients too.
  const double own_bytes = tasks.roles.gradient_bytes * tasks.program->devices / result.slice.chips;
  const Seconds crossing =
      time_between_slices(result.context.machine, result.slice.chips,
                          bytes_sent_on_ring(sharding::CollectiveKind::kAllReduce, own_bytes, job.slices));
  result.communication.push_back({"between slices", crossing, crossing});
  result.time = result.time + crossing;
}

// The next step's input arrives during this one.
void add_arguments(const StepJob& job, const std::vector<StepResult::Argument>& arguments, StepResult& result) {
  const Machine& machine = result.context.machine;
  double input_bytes = 0;
  for (const StepResult::Argument& argument : arguments) {
    if (argument.is_on_host) continue;
    result.state_bytes += argument.bytes;
    if (argument.role == name_of(sharding::Role::kInput)) input_bytes += argument.bytes;
  }
  if (const Bytes input = job.input_bytes.value_or(Bytes{std::llround(input_bytes)}); input > Bytes{})
    result.input_time =
        machine.host_dma_setup + input / machine.host_dma_rate * (job.is_bound ? 1 : machine.numa_penalty);
  result.exposed_input = std::max(Seconds{}, result.input_time - result.time);
  result.time = result.time + result.exposed_input;
  if (!job.model) result.roles = arguments;
}

double slowest_clock(const Scenario& scenario) {
  double share = 1;
  for (const faults::Fault& fault : scenario.faults)
    share = fault.needs_cores() ? std::min(share, fault.factor) : share;
  return share;
}

}  // namespace

Result<StepJob> read_step_job(const StepRequest& request) {
  constexpr int kMostSlices = 100'000;
  const Files& files = request.settings.files;
  StepJob job{request};
  if (lower(request.workload).ends_with(".toml") || !files.is_meant(request.workload)) {
    PODSIM_ASSIGN(job.model, workloads::load_model(request.workload, request.arguments, files));
  } else {
    if (!request.arguments.empty())
      return bad_input("{} is a program, so it has no place for {}; a model's file ends in .toml", request.workload,
                       quote(request.arguments[0]));
    PODSIM_ASSIGN(job.program, sharding::read_program_text(request.workload, files));
  }
  PODSIM_ASSIGN(const auto slices, at("--slices", parse_integer(request.slices, 1, kMostSlices)));
  PODSIM_ASSIGN(const int overlap, place_among("--overlap", request.overlap, {"none", "gathers", "all"}));
  PODSIM_ASSIGN(const int numa, place_among("--numa", request.numa, {"bound", "unbound"}));
  std::tie(job.slices, job.overlap, job.is_bound) =
      std::tuple(static_cast<int>(slices), static_cast<Overlap>(overlap), numa == 0);
  if (job.model && (!request.inputs.empty() || !request.trips.empty()))
    return bad_input("{} is for a program, and {} is a model; leave it out",
                     request.inputs.empty() ? "--trips" : "--inputs", request.workload);
  if (!request.trips.empty()) {
    PODSIM_ASSIGN(job.trips, at("--trips", parse_integer(request.trips, 0, sharding::kMostTrips)));
  }
  if (!request.inputs.empty()) {
    if (!request.input_bytes.empty())
      return bad_input("--inputs and --input-bytes both say what the host sends; give one");
    PODSIM_ASSIGN(job.inputs, at("--inputs", parse_arguments(request.inputs)));
  }
  if (request.input_bytes == "0") {
    job.input_bytes = Bytes{};
  } else if (!request.input_bytes.empty()) {
    PODSIM_ASSIGN(job.input_bytes, at("--input-bytes", parse_bytes(request.input_bytes)));
  }
  return job;
}

StepRequest step_request_for(const std::string& workload, const std::string& mesh) {
  std::error_code missing;
  const std::vector<std::string_view> parts = trim(workload).empty() || std::filesystem::exists(workload, missing)
                                                  ? std::vector<std::string_view>{workload}
                                                  : words(workload);
  return {.workload = std::string(parts[0]), .arguments = {parts.begin() + 1, parts.end()}, .mesh = mesh};
}

std::string misfit_warning(const StepResult& step) {
  return fmt::format(
      "{} does not fit in the HBM of {}, so its time is only what it would be if it did; see `podsim step`",
      step.request.workload, step.slice.name);
}

Result<StepBrief> brief_step(const std::string& workload, const std::string& mesh, Context& context,
                             interconnect::Router& router) {
  PODSIM_ASSIGN(const StepJob job, at("--workload", read_step_job(step_request_for(workload, mesh))));
  OpTimer ops(context.machine);
  PODSIM_ASSIGN(StepResult step, time_step(job, context, {}, router, mesh, ops));
  if (!step.fits()) step.context.warnings.push_back(misfit_warning(step));
  for (const std::string& warning : step.context.warnings) {
    if (std::count(context.warnings.begin(), context.warnings.end(), warning) == 0) context.warnings.push_back(warning);
  }
  return StepBrief{workload, step.mesh, step.time, step.exposed_communication(), step.mfu, step.fits()};
}

Result<StepResult> time_step(const StepJob& job, Context context, const Scenario& scenario,
                             interconnect::Router& router, const std::string& mesh, OpTimer& ops) {
  StepResult result{.context = std::move(context),
                    .request = job.request,
                    .slice = state_of(router.network()),
                    .mesh = mesh,
                    .slices = job.slices};
  const Machine& machine = result.context.machine;
  Warnings& warnings = result.context.warnings;
  workloads::TrainingStep step{job.program};
  if (job.model) {
    PODSIM_ASSIGN(const workloads::MeshSizes sizes, chosen_mesh(*job.model, machine, router.network(), mesh));
    step = training_step(*job.model, sizes);
  }
  Warnings of_sharding;
  Result<sharding::Analysis> analysis = sharding::analyse(job.request.workload, std::move(step.program),
                                                          {.trips = job.trips}, job.model ? of_sharding : warnings);
  if (!analysis.ok())
    return job.model
               ? bad_input("{}: its tensors are too large to count; lower the batch or the sizes", job.request.workload)
               : analysis.status();
  const bool has_whole_shapes = analysis->propagated.has_value();
  PODSIM_ASSIGN(const sharding::TaskProgram tasks, to_tasks(*std::move(analysis), job.trips));
  const sharding::Program& program = *tasks.program;
  warn_of_untimed(tasks, warnings);
  // A model's program has the mesh that was asked for, and needs only to be told where its axes lie.
  const Result<std::vector<topology::MeshAxis>> given = topology::parse_axes(mesh);
  const bool is_placed = given.ok() && given->front().is_placed;
  if (const sharding::Mesh& own = program.meshes[program.main_mesh()]; !own.axes.empty() && !is_placed)
    result.mesh = mesh_text(own.axes);
  PODSIM_ASSIGN(
      DeviceLayout layout,
      lay_devices(router.network(), program,
                  {job.model && !is_placed ? "" : mesh, job.request.allow_split_physical_axes, job.slices}, warnings));
  const bool spans_slices = layout.slices_spanned > 1;
  ExchangeTimer exchanges(machine, router, program, std::move(layout));
  PODSIM_ASSIGN(const Timetable table, schedule({&machine, &tasks.fused, &tasks.tally, &ops, &exchanges, job.overlap,
                                                 job.is_bound ? 1 : machine.numa_penalty, slowest_clock(scenario)}));
  const auto [hbm_busy, flops] = summarise(table, program, result);
  if (job.slices > 1 && !spans_slices) add_gradient_sum(job, tasks, result);
  PODSIM_ASSIGN(const std::vector<StepResult::Argument> arguments, arguments_of(job, tasks));
  add_arguments(job, arguments, result);
  if (!job.request.trace.empty() || result.context.detail)
    result.trace = std::make_shared<const Trace>(trace_of(table, result.time, machine.clock));

  const auto share = [&](double seconds) { return result.time > Seconds{} ? seconds / result.time.value : 0; };
  result.hardware_use = share(flops / machine.peak_flops_per_chip());
  result.mfu =
      job.model ? share(step.model_flops / result.slice.chips / machine.peak_flops_per_chip()) : result.hardware_use;
  result.joules = result.time.value * job.slices * result.slice.chips *
                  machine.chip_watts(result.hardware_use, share(hbm_busy.value), share(result.vector.value));
  result.has_untimed_ops = !tasks.fused.untimed.empty();
  result.hbm_bytes = result.state_bytes + table.peak_bytes;
  result.has_unknown_trips =
      std::any_of(tasks.tally.loops.begin(), tasks.tally.loops.end(), [](const auto& loop) { return !loop.trips; });
  if (has_whole_shapes) result.parameters = job.model ? step.parameters : tasks.roles.parameters;
  if (job.model) {
    result.arguments = job.model->values;
    (job.model->is_decoder ? result.tokens : result.examples) = step.samples * job.slices;
  }
  return result;
}

}  // namespace podsim::sim
