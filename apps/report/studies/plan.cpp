#include "sim/studies/plan/plan.h"
#include <algorithm>
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/step_fields.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using sim::StepResult;

Field plan_row(const StepResult& step, const StepResult& best) {
  Fields fields{field("slice", step.slice.name).shown("slice"),
                field("mesh", step.mesh).shown("mesh"),
                field("time_s", step.time).shown("step"),
                field("slowdown", step.time / best.time).shown("against the best", times(step.time / best.time)),
                field("mfu", step.mfu).shown("MFU", format_percent(step.mfu)),
                field("", step.exposed_communication()).shown("waits for collectives"),
                field("hbm_bytes", step.hbm_bytes).shown("HBM", format_bytes(step.hbm_bytes))};
  append(fields, part_fields(step));
  return record("", fields);
}

// Against the best plan with another mesh, and that on another slice.
void explain_winner(const std::vector<StepResult>& plans, Document& document) {
  const StepResult& best = plans[0];
  const auto other_mesh =
      std::find_if(plans.begin(), plans.end(), [&](const StepResult& one) { return one.mesh != best.mesh; });
  const auto other_slice = std::find_if(plans.begin(), plans.end(),
                                        [&](const StepResult& one) { return one.slice.name != best.slice.name; });
  for (const auto rival : {other_mesh, other_slice == other_mesh ? plans.end() : other_slice}) {
    if (rival == plans.end()) continue;
    const std::vector<TimePart> own = parts_of(best);
    const std::vector<TimePart> its = parts_of(*rival);
    size_t most = 0;
    for (size_t part = 0; part < own.size(); ++part)
      most = its[part].time - own[part].time > its[most].time - own[most].time ? part : most;
    const std::string name = fmt::format("{} with {}", rival->slice.name, rival->mesh);
    document.notes.push_back(
        rival->time / best.time < 1.001
            ? fmt::format("{} is within 0.1% of it, which is less than the model can tell apart.", name)
            : fmt::format("It beats {} by {}, above all by spending {} {}, against {}.", name,
                          format_time(rival->time - best.time), format_time(own[most].time), own[most].words,
                          format_time(its[most].time)));
  }
}

Document describe_plan(const sim::PlanResult& result) {
  constexpr size_t kShown = 12;
  const StepResult& first = result.plans.empty() ? result.dropped[0] : result.plans[0];
  Fields inputs = step_inputs(first);
  append(inputs, {field("chips", result.chips), field("slices", first.slices)});
  Document document = start("plan", result.context, inputs);
  document.figures = {"time_s", "mfu", "hbm_bytes"};
  document.title = result.plans.empty()
                       ? fmt::format("{} fits on no slice of {}", result.spec.workload, counted(result.chips, "chip"))
                       : fmt::format("The {} for {} on {} is {} with {}",
                                     result.plans.size() > 1  ? "fastest plan"
                                     : result.dropped.empty() ? "only plan"
                                                              : "only plan that fits",
                                     result.spec.workload, counted(result.chips, "chip"), first.slice.name,
                                     first.mesh.empty() ? "its devices in order" : first.mesh);
  Fields plans;
  Fields dropped;
  for (const StepResult& step : result.plans) plans.push_back(plan_row(step, first));
  for (const StepResult& step : result.dropped)
    dropped.push_back(
        record("", {field("slice", step.slice.name), field("mesh", step.mesh), field("hbm_bytes", step.hbm_bytes)}));
  add_main_table(document, group("plans", Field::Kind::kValues, plans));
  plans.resize(std::min(plans.size(), kShown));
  append(document.fields, {group("dropped", Field::Kind::kValues, dropped), group("", Field::Kind::kRows, plans)});
  if (!plans.empty()) explain_winner(result.plans, document);
  if (!first.roles.empty() && !first.mesh.empty())
    document.notes.emplace_back(
        "A mesh with sizes alone lies as JAX lays it. In one like data=1x4x8, each axis has its chips along x, y and "
        "z; "
        "`step --mesh` takes that.");
  if (first.is_lower_bound())
    document.notes.emplace_back("These are the least times, since not all of the program can be timed.");
  if (!result.spec.allow_split_physical_axes && !first.examples && !first.mesh.empty())
    document.notes.emplace_back("--allow-split-physical-axes also tries meshes that split a side of the slice.");
  if (result.plans.size() > kShown)
    document.notes.push_back(fmt::format("--csv has all {} plans that fit.", result.plans.size()));
  if (!dropped.empty())
    document.notes.push_back(fmt::format("Dropped for want of HBM: {}. The smallest, {} with {}, needs {}.",
                                         counted(count_of(dropped), "plan"), result.dropped[0].slice.name,
                                         result.dropped[0].mesh, format_bytes(result.dropped[0].hbm_bytes)));
  return document;
}

}  // namespace

Command plan_command() { return command_of<sim::PlanSpec, describe_plan>(); }

}  // namespace podsim::report
