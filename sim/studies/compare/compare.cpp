#include "sim/studies/compare/compare.h"

#include "base/text.h"
#include "sim/network/evidence.h"
#include "sim/network/network_model.h"
#include "sim/studies/step/step_timing.h"

namespace podsim::sim {
namespace {

using interconnect::CollectiveKind;

Result<std::vector<System>> open_all(const CompareSpec& spec, Context& context) {
  std::vector<SystemChoice> choices(spec.system.built ? 1 : 0, spec.system);
  for (const std::string& slice : spec.slices) choices.push_back({slice, spec.system.faults, spec.system.any_shape});
  if (choices.size() < 2)
    return bad_input("compare needs two or more slices, as in `compare 4x4x8 4x4x8_twisted`; `topology` describes one");
  if (spec.routings.size() > 1 && spec.routings.size() != choices.size())
    return bad_input("--routing is given {} times for {} slices; give it once, or once for each", spec.routings.size(),
                     choices.size());

  std::vector<System> systems;
  for (SystemChoice& choice : choices) {
    if (!spec.routings.empty()) choice.routing = spec.routings[systems.size() % spec.routings.size()];
    PODSIM_ASSIGN(System system, open_system(choice, context, Depth::kSteps));
    PODSIM_TRY(check_depth(system.faults(), Depth::kLoads));
    if (spec.model == NetworkModelKind::kLoads) PODSIM_TRY(check_loads_are_known(system));
    if (system.network().live_chips().size() == 1)
      return bad_input("{} has one chip, so no network to compare; give a larger slice", system.slice().name);
    systems.push_back(std::move(system));
  }
  return systems;
}

Result<CollectivePlanner> fastest_planner(const System& system, CollectiveKind kind) {
  return CollectivePlanner::built_in(system, {kind, whole_slice(system.network())}, CollectivePlanner::kFastest);
}

// The all-to-all takes far longer to simulate than the all-reduce, so only its effort is estimated.
Status check_total_effort(const CompareSpec& spec, const std::vector<System>& systems, Bytes bytes,
                          const Context& context) {
  Effort effort;
  for (const System& system : systems) {
    PODSIM_ASSIGN(const auto model, NetworkModel::make(spec.model, system, spec.simulation, context));
    PODSIM_ASSIGN(CollectivePlanner planner, fastest_planner(system, CollectiveKind::kAllToAll));
    PODSIM_ASSIGN(const PlannedCollective planned, planner.plan(bytes));
    effort.add(model->effort_of(planned), system.faults().empty() ? 1 : 2);
  }
  return check_effort(context, spec.simulation, effort);
}

Result<CollectiveRow> fastest(const CompareSpec& spec, const System& system, CollectiveKind kind, Bytes bytes,
                              const Context& context) {
  PODSIM_ASSIGN(const auto model, NetworkModel::make(spec.model, system, spec.simulation, context));
  PODSIM_ASSIGN(CollectivePlanner planner, fastest_planner(system, kind));
  PODSIM_ASSIGN(const PlannedCollective planned, planner.plan(bytes));
  Delivery delivery = model->deliver(planned);
  CollectiveRow row = planned.row_with(delivery.time, std::move(delivery.packets));
  row.bus_bandwidth_bound = planner.bus_bandwidth_bound();
  PODSIM_ASSIGN(row.xla_time, planner.time_of_xla(bytes));
  return row;
}

Result<CompareResult::Contender> contender(const CompareSpec& spec, const System& system, Bytes bytes,
                                           Context& context) {
  CompareResult::Contender result{.routing = system.router().name()};
  PODSIM_ASSIGN(result.measures, measure(system, context));
  const std::optional<System> healthy = healthy_baseline(system, context);
  for (const auto& [kind, row] :
       {std::pair(CollectiveKind::kAllToAll, &result.all_to_all), {CollectiveKind::kAllReduce, &result.all_reduce}}) {
    PODSIM_ASSIGN(*row, fastest(spec, system, kind, bytes, context));
    if (!healthy) continue;
    PODSIM_ASSIGN(const CollectiveRow spared, fastest(spec, *healthy, kind, bytes, context));
    row->healthy_time = spared.time;
  }
  result.routes = check_routes(system.router());
  result.wiring = wiring_under_all_to_all(context, system, healthy);
  if (!spec.workload.empty()) {
    PODSIM_ASSIGN(result.step, brief_step(spec.workload, spec.mesh, system, context));
  }
  return result;
}

}  // namespace

Options options_of(CompareSpec& spec) {
  return Options{option("slices", "SLICE", kSliceHelp, spec.slices).positional(),
                 option("bytes", "SIZE", "Each chip's buffer in the two collectives (default: 1GiB; simulated, 64MiB)",
                        spec.bytes, parse_bytes),
                 option("routing", "ROUTING", routing_help() + "; once, or once for each slice", spec.routings),
                 model_option(spec.model),
                 option("workload", "MODEL|FILE", "Also time a training step of this, as in dlrm or 'moe batch=256'",
                        spec.workload),
                 step_mesh_option(spec.mesh)} +
         shared_simulation_options(spec.simulation) + fault_options(spec.system);
}

Uses uses_of(const CompareSpec& spec) {
  const Uses uses =
      network_uses(spec.model, spec.simulation).with({ParameterGroup::kSizes, ParameterGroup::kCollectives});
  if (spec.workload.empty())
    return uses.refusing({{"mesh", !spec.mesh.empty()}}, "goes with --workload; add one, or leave it out");
  return uses.with({ParameterGroup::kChip, ParameterGroup::kSteps});
}

Result<CompareResult> run_study(const CompareSpec& spec, Context& context) {
  PODSIM_ASSIGN(std::vector<System> systems, open_all(spec, context));
  return compare_systems(spec, systems, context);
}

Result<CompareResult> compare_systems(const CompareSpec& spec, std::vector<System>& systems, Context& context) {
  constexpr Bytes kUsualSize{1 << 30};
  constexpr Bytes kUsualSimulatedSize{64 << 20};
  const bool simulates = spec.model == NetworkModelKind::kPackets;
  CompareResult result{.bytes = spec.bytes.value_or(simulates ? kUsualSimulatedSize : kUsualSize)};
  if (simulates) PODSIM_TRY(check_total_effort(spec, systems, result.bytes, context));
  for (const System& system : systems) {
    if (!context.only_checks || spec.workload.empty()) break;
    if (Status checked = brief_step(spec.workload, spec.mesh, system, context).status(); !passed_checks(checked))
      return checked;
  }
  PODSIM_TRY(context.start_work());

  for (System& next : systems) {
    const System system = std::move(next);  // so that only one slice's tables are in memory at a time
    PODSIM_ASSIGN(result.slices.emplace_back(), contender(spec, system, result.bytes, context));
  }
  result.context = context;
  return result;
}

}  // namespace podsim::sim
