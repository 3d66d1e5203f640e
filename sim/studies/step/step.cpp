#include "sim/studies/step/step.h"

#include <algorithm>
#include "base/text.h"
#include "programs/sharding/pipeline.h"
#include "sim/studies/step/meshes.h"
#include "sim/studies/step/step_timing.h"
#include "sim/study/workload.h"

namespace podsim::sim {
namespace {

// "arg3,arg4", or "none"
Result<std::vector<int>> parse_inputs(std::string_view text) {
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

Result<Bytes> parse_input_bytes(std::string_view text) { return text == "0" ? Bytes{} : parse_bytes(text); }

// Without a slice, a program takes the usual one of its size.
Result<SystemChoice> with_usual_slice(const StepJob& job, const Machine& machine) {
  SystemChoice choice = job.spec.system;
  if (job.model || choice.has_slice()) return choice;
  Warnings none;
  PODSIM_ASSIGN(const sharding::Analysis analysis, sharding::analyse(job.spec.workload, job.program, {}, none));
  const sharding::Program& program = analysis.partitioned;
  const auto& axes = program.meshes[program.main_mesh()].axes;
  const bool spans_slices = std::any_of(axes.begin(), axes.end(), [&](const auto& axis) {
    return is_named_for_slices(axis.first) && axis.second % job.spec.slices == 0;
  });
  const int chips = program.devices / (spans_slices ? job.spec.slices : 1);
  if (chips == 1) {
    choice.slice = "1_mesh";
    choice.any_shape = true;
  } else if (const std::vector<std::string> names = slices_with(machine, chips); !names.empty()) {
    choice.slice = names[0];
  }
  return choice;
}

class StepWorkload final : public WorkloadOf<StepSpec> {
  Depth depth() const override { return Depth::kSteps; }

  Result<Ending> run(const System& system, Context& context) const override {
    PODSIM_ASSIGN(const StepResult result, run_study(spec_on(system), context));
    if (!result.fits()) context.warnings.push_back(misfit_warning(result));
    return Ending{result.time};
  }
};

}  // namespace

Option step_mesh_option(topology::MeshAxes& mesh) {
  return mesh_option(mesh, "A model's mesh, such as data=2,fsdp=16,model=4, or the order of HLO's devices");
}

Option trips_option(std::optional<std::int64_t>& trips) {
  return option("trips", "N", "Of each loop whose length depends on data (default: it counts once)", trips,
                whole_number<std::int64_t>(0, sharding::kMostTrips));
}

Options workload_options(StepSpec& spec) {
  constexpr int kMostSlices = 100'000;
  return {option("workload", "MODEL|FILE", "One of `list models`, a TOML file of one, or a program as `shard` reads it",
                 spec.workload)
              .positional(),
          option("arguments", "KEY=VALUE", "Changes to the model, such as batch=512", spec.arguments).positional(),
          split_axes_option(spec.allow_split_physical_axes),
          option("slices", "N", "So many such slices, with gradients summed over the hosts' network (default: 1)",
                 spec.slices, whole_number(1, kMostSlices)),
          option("overlap", "WHAT",
                 "What runs beside compute: gathers (with permutes; the default up to v4), all collectives, or none",
                 spec.overlap, one_of<Overlap>("choice", kOverlapNames)),
          option("input-bytes", "SIZE", "What each chip takes from its host in a step (default: the program's inputs)",
                 spec.input_bytes, parse_input_bytes),
          option("inputs", "ARGUMENTS", "Those that come from the host in each step, such as arg3,arg4, or none",
                 spec.inputs, parse_inputs),
          trips_option(spec.trips),
          option("numa", "bound|unbound", "Whether the input process is bound to its NUMA node (default: bound)",
                 spec.numa, one_of<Numa>("choice", kNumaNames)),
          algorithm_option(spec.algorithm),
          routing_option(spec.system)};
}

Options options_of(StepSpec& spec) {
  return workload_options(spec) +
         Options{slice_option(spec.system), step_mesh_option(spec.mesh), device_order_option(spec.device_order),
                 trace_option(spec.is_traced), model_option(spec.model)} +
         shared_simulation_options(spec.simulation) + fault_options(spec.system);
}

Uses uses_of(const StepSpec& spec) {
  return network_uses(spec.model, spec.simulation).with({ParameterGroup::kChip, ParameterGroup::kSteps});
}

Result<StepResult> run_study(const StepSpec& spec, Context& context) {
  PODSIM_ASSIGN(StepJob job, read_step_job(spec, context.files()));
  PODSIM_ASSIGN(const SystemChoice choice, with_usual_slice(job, context.machine()));
  PODSIM_ASSIGN(const System system, open_system(choice, context, Depth::kSteps));
  OpTimer ops(context.machine());
  PODSIM_ASSIGN(StepResult result, time_step(job, system, spec.mesh, context, ops));
  if (const std::optional<System> healthy = healthy_baseline(system, context)) {
    job.spec.is_traced = false;
    if (const Result<StepResult> spared = time_step(job, *healthy, spec.mesh, context, ops); spared.ok())
      result.healthy_time = spared->time;
  }
  return result;
}

Status emit(const StepSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  if (!same_name(what, "model") && !same_name(what, "mlir"))
    return about("emit", unknown_name("file", what, {"model", "mlir"}));
  PODSIM_ASSIGN(const StepJob job, read_step_job(spec, context.files()));
  if (!job.model) return bad_option("emit", "{} is a program already; `shard` prints it partitioned", spec.workload);
  if (same_name(what, "model")) {
    if (!spec.arguments.empty())
      return bad_input("--emit model prints the file as it is; leave out {}, and edit that", quote(spec.arguments[0]));
    out << job.model->text;
    return ok();
  }
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, Depth::kSteps));
  PODSIM_ASSIGN(const models::MeshSizes mesh, chosen_mesh(*job.model, context.machine(), system.network(), spec.mesh));
  out << training_step(*job.model, mesh).program;
  return ok();
}

std::unique_ptr<Workload> step_workload() { return std::make_unique<StepWorkload>(); }

}  // namespace podsim::sim
