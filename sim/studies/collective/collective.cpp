#include "sim/studies/collective/collective.h"

#include "base/text.h"
#include "interconnect/collectives/schedule_file.h"
#include "sim/network/evidence.h"
#include "sim/network/network_model.h"
#include "sim/study/workload.h"

namespace podsim::sim {
namespace {

using namespace interconnect;

constexpr const char* kUsualSizes = "1MiB..1GiB";

std::vector<Bytes> sizes_of(const CollectiveSpec& spec) {
  return spec.sizes.empty() ? *parse_byte_list(kUsualSizes) : spec.sizes;
}

Result<Groups> groups_for(const CollectiveSpec& spec, const Network& network, const Context& context) {
  PODSIM_ASSIGN(const DeviceOrder order, DeviceOrder::read(spec.device_order, network, context.files()));
  if (spec.mesh.empty() && spec.axes.empty() && !spec.allow_split_physical_axes)
    return order.arrange(network, order.is_listed() ? Groups{{order.apply(network, {}).chips}} : whole_slice(network));
  if (spec.mesh.empty() || spec.axes.empty()) {
    return bad_input("groups need both a mesh and its axes, as in --mesh data=16,model=8 --axis model");
  }
  PODSIM_ASSIGN(const topology::DeviceMesh mesh,
                about("mesh", lay_mesh(network, spec.mesh, spec.allow_split_physical_axes || order.is_listed())));
  PODSIM_ASSIGN(Groups groups,
                about("axis", (order.is_listed() ? order.apply(network, mesh) : mesh).groups_along(spec.axes)));
  return order.arrange(network, std::move(groups));
}

struct CollectiveJob {
  Groups groups;
  CollectivePlanner planner;
  std::unique_ptr<NetworkModel> model;
};

Result<CollectiveJob> job_on(const System& system, const CollectiveSpec& spec, Context& context) {
  PODSIM_ASSIGN(Groups groups, groups_for(spec, system.network(), context));
  PODSIM_ASSIGN(CollectivePlanner planner, CollectivePlanner::make(system, {spec.kind, groups}, spec.algorithm,
                                                                   context.files(), context.warnings));
  PODSIM_ASSIGN(std::unique_ptr<NetworkModel> model, NetworkModel::make(spec.model, system, spec.simulation, context));
  return CollectiveJob{std::move(groups), std::move(planner), std::move(model)};
}

// Refuses sizes that would take too long to deliver so many times.
Result<std::vector<PlannedCollective>> plan_all(CollectiveJob& job, const std::vector<Bytes>& sizes, int deliveries,
                                                const Context& context) {
  std::vector<PlannedCollective> plans;
  Effort effort;
  for (const Bytes bytes : sizes) {
    PODSIM_ASSIGN(plans.emplace_back(), job.planner.plan(bytes));
    effort.add(job.model->effort_of(plans.back()), deliveries);
  }
  PODSIM_TRY(job.model->afford(effort));
  PODSIM_TRY(context.start_work());
  return plans;
}

// A schedule file written for the live chips does not fit the healthy slice, which then takes its fastest algorithm.
// Nor does a list of them.
Status add_healthy_times(CollectiveSpec spec, const System& healthy, Context context,
                         std::vector<CollectiveRow>& rows) {
  spec.simulation = spec.simulation.untraced();
  Result<CollectiveJob> job = job_on(healthy, spec, context);
  spec.algorithm = CollectivePlanner::kFastest;
  if (!job.ok()) job = job_on(healthy, spec, context);
  spec.device_order = DeviceOrder::kAsJax;
  if (!job.ok()) job = job_on(healthy, spec, context);
  PODSIM_TRY(job.status());
  for (CollectiveRow& row : rows) {
    if (ended_early(row.packets)) break;
    PODSIM_ASSIGN(const PlannedCollective planned, job->planner.plan(row.bytes));
    if (const Delivery delivery = job->model->deliver(planned); !ended_early(delivery.packets))
      row.healthy_time = delivery.time;
  }
  return ok();
}

void describe_groups(const Network& network, const Groups& groups, CollectiveResult& result) {
  result.ranks = groups.size();
  result.groups = count_of(groups.members);
  for (int digit = 0; digit < count_of(groups.radices); ++digit) {
    result.spans.push_back(
        fmt::format("{} of {}", closeness_name(closeness(network, groups, digit)), groups.radices[digit]));
  }
}

class CollectiveWorkload final : public WorkloadOf<CollectiveSpec> {
  Depth depth() const override { return depth_of(spec().model); }
  Givens defaults(const FaultEffects& /*effects*/) const override { return {{"bytes", "64MiB"}}; }

  Result<Ending> run(const System& system, Context& context) const override {
    if (spec().sizes.size() != 1)
      return bad_option("bytes", "a trial takes one size; to try several, give a list, as in [\"1MiB\", \"4MiB\"]");
    CollectiveSpec own = spec_on(system);
    own.wants_xla_time = false;
    PODSIM_ASSIGN(const CollectiveResult result, run_study(own, context));
    Ending ending = ending_of(result.rows[0].time, result.rows[0].packets);
    ending.bus_bandwidth = result.rows[0].bus_bandwidth;
    return ending;
  }
};

}  // namespace

Result<CollectiveKind> parse_collective(std::string_view name) {
  PODSIM_ASSIGN(const Operation* operation, find_named(operations(), "collective", name));
  return operation->op;
}

Options options_of(CollectiveSpec& spec) {
  return Options{
             option("operation", "OP", listing(names_of(operations())), spec.kind, parse_collective).positional(),
             slice_option(spec.system),
             option("bytes", "SIZES",
                    fmt::format("The whole array in all-gather and reduce-scatter, else a chip's buffer; 1MiB,4MiB or "
                                "a doubling range (default: {})",
                                kUsualSizes),
                    spec.sizes, parse_byte_list),
             option("algorithm", "NAME|FILE",
                    "auto (the default: the fastest), one of `list algorithms`, or a schedule file", spec.algorithm),
             mesh_option(spec.mesh, "A device mesh, such as data=16,model=8"),
             option("axis", "NAME[,NAME]", "Run in all groups along these mesh axes at once", spec.axes),
             split_axes_option(spec.allow_split_physical_axes),
             device_order_option(spec.device_order),
             routing_option(spec.system),
             model_option(spec.model)} +
         simulation_options(spec.simulation) + fault_options(spec.system);
}

Uses uses_of(const CollectiveSpec& spec) {
  return network_uses(spec.model, spec.simulation).with({ParameterGroup::kCollectives});
}

Result<CollectiveResult> run_study(const CollectiveSpec& spec, Context& context) {
  const std::vector<Bytes> sizes = sizes_of(spec);
  if (sizes.size() > 1 && spec.simulation.is_traced)
    return bad_input("--trace shows one simulation; give one size, as in --bytes 1MiB");
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, depth_of(spec.model)));
  PODSIM_ASSIGN(CollectiveJob job, job_on(system, spec, context));
  const std::optional<System> healthy = healthy_baseline(system, context);
  PODSIM_ASSIGN(const std::vector<PlannedCollective> plans, plan_all(job, sizes, healthy ? 2 : 1, context));

  CollectiveResult result{.context = context,
                          .slice = state_of(system.network()),
                          .operation = std::string(operation(spec.kind).name),
                          .algorithm = spec.algorithm,
                          .routing = system.router().name(),
                          .mesh = layout_text(spec.mesh),
                          .axes = spec.axes,
                          .allow_split_physical_axes = spec.allow_split_physical_axes,
                          .device_order = spec.device_order};
  describe_groups(system.network(), job.groups, result);
  const Rate bound = job.planner.bus_bandwidth_bound();
  for (const PlannedCollective& planned : plans) {
    Delivery delivery = job.model->deliver(planned);
    CollectiveRow& row = result.rows.emplace_back(planned.row_with(delivery.time, std::move(delivery.packets)));
    row.bus_bandwidth_bound = bound;
    PODSIM_ASSIGN(row.xla_time, spec.wants_xla_time ? job.planner.time_of_xla(row.bytes) : Seconds{});
    result.link_loads = link_loads(system.network(), delivery.uses);
    if (row.routed && !result.routes) result.routes = check_routes(system.router());
    if (ended_early(row.packets)) break;
  }
  if (healthy) PODSIM_TRY(add_healthy_times(spec, *healthy, context, result.rows));
  return result;
}

Status emit(const CollectiveSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  const bool of_links = same_name(what, "links");
  if (!of_links && !same_name(what, "schedule"))
    return about("emit", unknown_name("file", what, {"schedule", "links"}));
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, depth_of(spec.model)));
  PODSIM_ASSIGN(CollectiveJob job, job_on(system, spec, context));
  PODSIM_ASSIGN(const std::vector<PlannedCollective> plans,
                plan_all(job, {sizes_of(spec).back()}, of_links ? 1 : 0, context));
  if (of_links) {
    write_link_file(system.network(), job.model->deliver(plans[0]), context, out);
  } else {
    write_schedule(*plans[0].schedule, out);
  }
  return ok();
}

std::unique_ptr<Workload> collective_workload() { return std::make_unique<CollectiveWorkload>(); }

}  // namespace podsim::sim
