#include <algorithm>

#include "base/text.h"
#include "interconnect/collectives/schedule_file.h"
#include "sim/collective_timer.h"
#include "sim/commands.h"
#include "sim/evidence.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

using namespace interconnect;

Result<Groups> groups_for(const CollectiveRequest& request, const Network& network) {
  if (request.mesh.empty() && request.axes.empty() && !request.allow_split_physical_axes) return whole_slice(network);
  if (request.mesh.empty() || request.axes.empty()) {
    return bad_input("groups need both a mesh and its axes, as in --mesh data=16,model=8 --axis model");
  }
  PODSIM_ASSIGN(const topology::DeviceMesh mesh,
                at("--mesh", lay_mesh(network, request.mesh, request.allow_split_physical_axes)));
  return at("--axis", mesh.groups_along(request.axes));
}

struct CollectiveJob {
  Scenario scenario;
  Router router;
  Collective collective;
  std::vector<Bytes> sizes;
  bool simulates;
};

Result<CollectiveJob> prepare(const CollectiveRequest& request, Context& context) {
  PODSIM_ASSIGN(const bool simulates, asks_for_simulation(request.model, request.simulation));
  PODSIM_ASSIGN(const Operation* operation, find_named(operations(), "collective", request.operation));
  PODSIM_ASSIGN(std::vector<Bytes> sizes, at("--bytes", parse_byte_list(request.bytes)));
  if (sizes.size() > 1 && !request.simulation.trace.empty())
    return bad_input("--trace shows one simulation; give one size, as in --bytes 1MiB");
  PODSIM_ASSIGN(Scenario scenario, open_slice(context, request.slice, simulates ? Depth::kPackets : Depth::kLoads));
  PODSIM_ASSIGN(Groups groups, groups_for(request, *scenario.network));
  PODSIM_ASSIGN(Router router, open_router(context, *scenario.network, request.routing));
  return CollectiveJob{
      std::move(scenario), std::move(router), {operation->op, std::move(groups)}, std::move(sizes), simulates};
}

// Stops at a deadlock. Returns the use of the links in the last row, if that is simulated.
Result<std::vector<ChannelUse>> add_rows(const CollectiveRequest& request, const Context& context, CollectiveJob& job,
                                         CollectiveTimer& timer, std::vector<CollectiveRow>& rows) {
  std::vector<CollectiveTimer::Timed> all;
  for (const Bytes bytes : job.sizes) {
    PODSIM_ASSIGN(all.emplace_back(), timer.time(bytes));
    if (!job.simulates) rows.push_back(all.back().row);
  }
  std::vector<ChannelUse> uses;
  if (!job.simulates) return uses;
  PODSIM_ASSIGN(const PacketSetup setup,
                PacketSetup::make(context, job.router, request.simulation, job.scenario.faults));
  Effort effort;
  for (const CollectiveTimer::Timed& timed : all) add_effort(context, setup, timed.row, effort);
  if (job.scenario.healthy) effort.packet_hops *= 2;
  PODSIM_TRY(check_effort(context, request.simulation, effort));
  for (CollectiveTimer::Timed& timed : all) {
    uses = timer.simulate(context, setup, timed);
    if (ended_early(rows.emplace_back(std::move(timed.row)).packets)) break;
  }
  return uses;
}

// A schedule file written for the live chips does not fit the healthy slice, which then takes its fastest algorithm.
Status add_healthy_times(const CollectiveRequest& request, const CollectiveJob& job, CollectiveResult& result) {
  PODSIM_ASSIGN(Router router, healthy_router(job.scenario, job.router));
  PODSIM_ASSIGN(const Groups groups, groups_for(request, *job.scenario.healthy));
  Warnings repeated;
  const auto timer_for = [&](const std::string& algorithm) {
    return CollectiveTimer::make(result.context.machine, router, {job.collective.op, groups}, algorithm, repeated,
                                 result.context.files);
  };
  Result<CollectiveTimer> timer = timer_for(request.algorithm);
  if (!timer.ok()) timer = timer_for("auto");
  PODSIM_TRY(timer.status());
  std::optional<PacketSetup> setup;
  if (job.simulates) {
    PODSIM_ASSIGN(setup, PacketSetup::make(result.context, router, untraced(request.simulation)));
  }
  for (CollectiveRow& row : result.rows) {
    PODSIM_ASSIGN(CollectiveTimer::Timed healthy, timer->time(row.bytes));
    if (setup) timer->simulate(result.context, *setup, healthy);
    if (!ended_early(row.packets) && !ended_early(healthy.row.packets)) row.healthy_time = healthy.row.time;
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

}  // namespace

Result<CollectiveResult> answer(const CollectiveRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) -> Result<CollectiveResult> {
    PODSIM_ASSIGN(CollectiveJob job, prepare(request, context));
    PODSIM_ASSIGN(CollectiveTimer timer, CollectiveTimer::make(context.machine, job.router, job.collective,
                                                               request.algorithm, context.warnings, context.files));
    CollectiveResult result{.context = context,
                            .slice = state_of(*job.scenario.network),
                            .operation = std::string(operation(job.collective.op).name),
                            .algorithm = request.algorithm,
                            .routing = job.router.name(),
                            .mesh = request.mesh,
                            .axes = request.axes,
                            .allow_split_physical_axes = request.allow_split_physical_axes};
    describe_groups(*job.scenario.network, job.collective.groups, result);
    PODSIM_TRY(add_rows(request, context, job, timer, result.rows).status());
    const Rate bound = timer.bus_bandwidth_bound();
    for (CollectiveRow& row : result.rows) row.bus_bandwidth_bound = bound;
    if (std::any_of(result.rows.begin(), result.rows.end(), [](const CollectiveRow& row) { return row.routed; })) {
      result.routes = check_routes(job.router);
    }
    if (job.scenario.healthy) PODSIM_TRY(add_healthy_times(request, job, result));
    return result;
  });
}

Result<Warnings> emit(const CollectiveRequest& request, std::string_view what, std::ostream& out) {
  const bool of_links = same_name(what, "links");
  if (!of_links && !same_name(what, "schedule")) return at("--emit", unknown_name("file", what, {"schedule", "links"}));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(CollectiveJob job, prepare(request, context));
    PODSIM_ASSIGN(CollectiveTimer timer, CollectiveTimer::make(context.machine, job.router, job.collective,
                                                               request.algorithm, context.warnings, context.files));
    PODSIM_ASSIGN(const CollectiveTimer::Timed timed, timer.time(job.sizes.back()));
    const Network& network = job.router.network();
    if (of_links && job.simulates) {
      std::vector<CollectiveRow> rows;
      job.sizes = {timed.row.bytes};
      PODSIM_ASSIGN(const std::vector<ChannelUse> uses, add_rows(request, context, job, timer, rows));
      write_simulated_links(context, network, *rows[0].packets, uses, out);
    } else if (of_links) {
      write_links(network, use_under(network, timed.cost->loads, timed.row.bytes), false, out);
    } else {
      write_schedule(*timed.schedule, out);
    }
    return context.warnings;
  });
}

}  // namespace podsim::sim
