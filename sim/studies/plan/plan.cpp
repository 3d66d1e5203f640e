#include "sim/studies/plan/plan.h"

#include <algorithm>
#include <mutex>
#include "base/limits.h"
#include "base/parallel.h"
#include "programs/sharding/pipeline.h"
#include "sim/studies/step/meshes.h"
#include "sim/studies/step/step_timing.h"
#include "topology/slice_names.h"

namespace podsim::sim {
namespace {

using topology::MeshAxes;

// Of a program, which has its own mesh: first no layout, which stands for JAX's, and then the others.
Result<std::vector<MeshAxes>> layouts_to_try(const StepJob& job, const Network& network) {
  constexpr size_t kMostLayouts = 64;
  Warnings none;
  PODSIM_ASSIGN(const sharding::Analysis analysis, sharding::analyse(job.spec.workload, job.program, {}, none));
  PODSIM_ASSIGN(const DeviceLayout usual,
                lay_devices(network, analysis.partitioned, {.slices = job.spec.slices}, none));
  std::vector<MeshAxes> layouts;
  if (const std::optional<Shape>& shape = network.slice().shape; shape && !usual.laid.axes.empty())
    layouts = other_layouts(*shape, usual.laid, job.spec.allow_split_physical_axes);
  layouts.emplace(layouts.begin());
  layouts.resize(std::min(layouts.size(), kMostLayouts));
  return layouts;
}

// Of a model: those that JAX lays without splitting an axis, if there are any.
Result<std::vector<MeshAxes>> meshes_to_try(const StepJob& job, const System& system) {
  if (!job.model) return layouts_to_try(job, system.network());
  PODSIM_ASSIGN(std::vector<models::MeshSizes> all, meshes_for(*job.model, system.machine(), system.network()));
  const auto splits = [&](const models::MeshSizes& mesh) { return needs_split_axes(system.network(), mesh); };
  if (!job.spec.allow_split_physical_axes && !std::all_of(all.begin(), all.end(), splits)) std::erase_if(all, splits);
  std::vector<MeshAxes> meshes;
  for (const models::MeshSizes& mesh : all) meshes.push_back(axes_of(mesh));
  return meshes;
}

struct Candidate {
  System system;
  MeshAxes mesh;
};

Result<std::vector<Candidate>> candidates_for(const StepJob& job, int chips, Context& context) {
  std::vector<Candidate> candidates;
  for (const std::string& slice : slices_with(context.machine(), chips)) {
    SystemChoice choice = job.spec.system;
    choice.slice = slice;
    PODSIM_ASSIGN(const System system, open_system(choice, context, Depth::kSteps));
    PODSIM_ASSIGN(const std::vector<MeshAxes> meshes, meshes_to_try(job, system));
    for (const MeshAxes& mesh : meshes) candidates.push_back({system, mesh});
  }
  if (candidates.empty()) return at(fmt::format("--chips {}", chips), topology::no_slice_of(context.machine(), chips));
  return candidates;
}

}  // namespace

Options options_of(PlanSpec& spec) {
  return workload_options(spec.step) +
         Options{option("chips", "N", "Try every slice of this many chips", spec.chips, whole_number(1, kMaxChips))} +
         fault_options(spec.step.system);
}

Uses uses_of(const PlanSpec& spec) { return uses_of(spec.step); }

Result<PlanResult> run_study(const PlanSpec& spec, Context& context) {
  if (!spec.chips) return bad_input("say how many chips, as in `podsim plan {} --chips 256`", spec.step.workload);
  context.detail = false;
  PODSIM_ASSIGN(const StepJob job, read_step_job(spec.step, context.files()));
  PODSIM_ASSIGN(const std::vector<Candidate> candidates, candidates_for(job, *spec.chips, context));
  PODSIM_TRY(context.start_work());

  OpTimer ops(context.machine());
  std::vector<Result<StepResult>> steps(candidates.size());
  std::mutex reporting;
  double done = 0;
  parallel_for(count_of(candidates), [&](int index) {
    steps[index] = time_step(job, candidates[index].system, candidates[index].mesh, context, ops);
    const std::scoped_lock lock(reporting);
    context.monitor.show({++done / count_of(candidates)});
  });
  context.monitor.finish();

  PlanResult result{.spec = spec.step, .chips = *spec.chips};
  for (Result<StepResult>& own : steps) {
    PODSIM_TRY(own.status());
    std::vector<StepResult>& list = own->fits() ? result.plans : result.dropped;
    list.push_back(*std::move(own));
  }
  std::stable_sort(result.plans.begin(), result.plans.end(), [](auto& a, auto& b) { return a.time < b.time; });
  std::stable_sort(result.dropped.begin(), result.dropped.end(),
                   [](auto& a, auto& b) { return a.hbm_bytes < b.hbm_bytes; });
  result.context = result.plans.empty() ? context : result.plans[0].context;
  return result;
}

}  // namespace podsim::sim
