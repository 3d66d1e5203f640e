#include "sim/step/step.h"

#include <algorithm>
#include <mutex>
#include <ostream>

#include "base/limits.h"
#include "base/text.h"
#include "sharding/pipeline.h"
#include "sim/commands.h"
#include "sim/step/meshes.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

std::vector<std::string> slices_with(const Machine& machine, int chips) {
  std::vector<std::string> names;
  for (const topology::Grid& grid : topology::rentable_slices(machine)) {
    if (grid.shape.chips() == chips) names.push_back(slice_name(machine, grid));
  }
  return names;
}

// Without a slice, a program takes the usual one of its size.
Result<Scenario> slice_for(const StepJob& job, Context& context) {
  if (job.model || !job.request.slice.empty()) return open_slice(context, job.request.slice, Depth::kSteps);
  Warnings none;
  PODSIM_ASSIGN(const sharding::Analysis analysis, sharding::analyse(job.request.workload, job.program, {}, none));
  const sharding::Program& program = analysis.partitioned;
  const auto& axes = program.meshes[program.main_mesh()].axes;
  const bool spans_slices = std::any_of(axes.begin(), axes.end(), [&](const auto& axis) {
    return is_named_for_slices(axis.first) && axis.second % job.slices == 0;
  });
  const int chips = program.devices / (spans_slices ? job.slices : 1);
  const std::vector<std::string> names = slices_with(context.machine, chips);
  context.any_shape |= chips == 1;
  return open_slice(context, chips == 1 ? "1_mesh" : names.empty() ? "" : names[0], Depth::kSteps);
}

Result<StepResult> step(const StepRequest& request, Context& context) {
  PODSIM_ASSIGN(StepJob job, read_step_job(request));
  PODSIM_ASSIGN(const Scenario scenario, slice_for(job, context));
  PODSIM_ASSIGN(interconnect::Router router, open_router(context, *scenario.network, request.routing));
  OpTimer ops(context.machine);
  PODSIM_ASSIGN(StepResult result, time_step(job, context, scenario, router, request.mesh, ops));
  if (!scenario.healthy) return result;
  job.request.trace.clear();
  PODSIM_ASSIGN(interconnect::Router healthy, healthy_router(scenario, router));
  if (const Result<StepResult> spared = time_step(job, context, {}, healthy, request.mesh, ops); spared.ok())
    result.healthy_time = spared->time;
  return result;
}

// JAX's own, which needs no text, and then the others.
Result<std::vector<std::string>> layouts_to_try(const StepJob& job, const Network& network) {
  constexpr size_t kMostLayouts = 64;
  Warnings none;
  PODSIM_ASSIGN(const sharding::Analysis analysis, sharding::analyse(job.request.workload, job.program, {}, none));
  PODSIM_ASSIGN(const DeviceLayout usual, lay_devices(network, analysis.partitioned, {.slices = job.slices}, none));
  std::vector<std::string> layouts;
  if (const std::optional<Shape>& shape = network.slice().shape; shape && !usual.laid.axes.empty())
    layouts = other_layouts(*shape, usual.laid, job.request.allow_split_physical_axes);
  layouts.insert(layouts.begin(), "");
  layouts.resize(std::min(layouts.size(), kMostLayouts));
  return layouts;
}

// Those that JAX lays as they are, if there are any.
Result<std::vector<std::string>> meshes_to_try(const StepJob& job, const Machine& machine, const Network& network) {
  if (!job.model) return layouts_to_try(job, network);
  PODSIM_ASSIGN(const std::vector<workloads::MeshSizes> all, meshes_for(*job.model, machine, network));
  std::vector<std::string> meshes;
  for (const bool splits : {job.request.allow_split_physical_axes, true}) {
    for (const workloads::MeshSizes& mesh : meshes.empty() ? all : std::vector<workloads::MeshSizes>()) {
      if (splits || !needs_split_axes(network, mesh)) meshes.push_back(mesh_text(mesh));
    }
  }
  return meshes;
}

Result<PlanResult> plan(const PlanRequest& request, Context& context) {
  if (request.chips.empty())
    return bad_input("say how many chips, as in `podsim plan {} --chips 256`", request.workload);
  PODSIM_ASSIGN(const auto chips, at("--chips", parse_integer(request.chips, 1, kMaxChips)));
  PODSIM_ASSIGN(const StepJob job, read_step_job(request));
  context.detail = false;
  PlanResult result{.request = request, .chips = static_cast<int>(chips)};
  const std::vector<std::string> slices = slices_with(context.machine, result.chips);
  if (slices.empty()) return at(fmt::format("--chips {}", chips), topology::no_slice_of(context.machine, result.chips));
  std::vector<Scenario> scenarios;
  std::vector<std::pair<size_t, std::string>> trials;
  for (const std::string& slice : slices) {
    PODSIM_ASSIGN(scenarios.emplace_back(), open_slice(context, slice, Depth::kSteps));
    PODSIM_ASSIGN(const std::vector<std::string> meshes,
                  meshes_to_try(job, context.machine, *scenarios.back().network));
    for (const std::string& mesh : meshes) trials.emplace_back(scenarios.size() - 1, mesh);
  }
  OpTimer ops(context.machine);
  std::vector<Result<StepResult>> steps(trials.size());
  const auto try_one = [&](const Scenario& scenario, const std::string& mesh) -> Result<StepResult> {
    Warnings none;
    PODSIM_ASSIGN(interconnect::Router router,
                  interconnect::Router::make(*scenario.network, request.routing, none, context.files));
    return time_step(job, context, scenario, router, mesh, ops);
  };
  std::mutex reporting;
  double done = 0;
  parallel_for(count_of(trials), [&](int index) {
    steps[index] = try_one(scenarios[trials[index].first], trials[index].second);
    const std::lock_guard lock(reporting);
    context.monitor.show({++done / count_of(trials)});
  });
  context.monitor.finish();
  for (Result<StepResult>& own : steps) {
    PODSIM_TRY(own.status());
    (own->fits() ? result.plans : result.dropped).push_back(*std::move(own));
  }
  std::stable_sort(result.plans.begin(), result.plans.end(), [](auto& a, auto& b) { return a.time < b.time; });
  std::stable_sort(result.dropped.begin(), result.dropped.end(),
                   [](auto& a, auto& b) { return a.hbm_bytes < b.hbm_bytes; });
  result.context = result.plans.empty() ? context : result.plans[0].context;
  return result;
}

}  // namespace

Result<StepResult> answer(const StepRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) { return step(request, context); });
}

Result<PlanResult> answer(const PlanRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) { return plan(request, context); });
}

Result<Warnings> emit(const StepRequest& request, std::string_view what, std::ostream& out) {
  if (!same_name(what, "model") && !same_name(what, "mlir"))
    return at("--emit", unknown_name("file", what, {"model", "mlir"}));
  PODSIM_ASSIGN(const StepJob job, read_step_job(request));
  if (!job.model) return bad_input("--emit: {} is a program already; `shard` prints it partitioned", request.workload);
  return in_context(request.settings, request.options, [&, &model = *job.model](Context& context) -> Result<Warnings> {
    if (same_name(what, "model")) {
      if (!request.arguments.empty())
        return bad_input("--emit model prints the file as it is; leave out {}, and edit that",
                         quote(request.arguments[0]));
      out << model.text;
      return context.warnings;
    }
    PODSIM_ASSIGN(const Scenario scenario, open_slice(context, request.slice, Depth::kSteps));
    PODSIM_ASSIGN(const workloads::MeshSizes mesh,
                  chosen_mesh(model, context.machine, *scenario.network, request.mesh));
    out << training_step(model, mesh).program;
    return context.warnings;
  });
}

}  // namespace podsim::sim
