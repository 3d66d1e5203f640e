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
};

Result<CollectiveJob> prepare(const CollectiveRequest& request, Context& context) {
  PODSIM_TRY(check_model(request.model));
  PODSIM_ASSIGN(const Operation* operation, find_named(operations(), "collective", request.operation));
  PODSIM_ASSIGN(std::vector<Bytes> sizes, at("--bytes", parse_byte_list(request.bytes)));
  PODSIM_ASSIGN(Scenario scenario, open_slice(context, request.slice));
  PODSIM_ASSIGN(Groups groups, groups_for(request, *scenario.network));
  PODSIM_ASSIGN(Router router, Router::make(*scenario.network, request.routing, context.warnings));
  return CollectiveJob{std::move(scenario), std::move(router), {operation->op, std::move(groups)}, std::move(sizes)};
}

// A schedule file written for the live chips does not fit the healthy slice, which then takes its fastest algorithm.
Status add_healthy_times(const CollectiveRequest& request, const CollectiveJob& job, CollectiveResult& result) {
  PODSIM_ASSIGN(Router router, healthy_router(job.scenario, job.router));
  PODSIM_ASSIGN(const Groups groups, groups_for(request, *job.scenario.healthy));
  Warnings repeated;
  const auto timer_for = [&](const std::string& algorithm) {
    return CollectiveTimer::make(result.context.machine, router, {job.collective.op, groups}, algorithm, repeated);
  };
  Result<CollectiveTimer> timer = timer_for(request.algorithm);
  if (!timer.ok()) timer = timer_for("auto");
  PODSIM_TRY(timer.status());
  for (CollectiveRow& row : result.rows) {
    PODSIM_ASSIGN(const CollectiveTimer::Timed healthy, timer->time(row.bytes));
    row.healthy_time = healthy.row.time;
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
                                                               request.algorithm, context.warnings));
    CollectiveResult result{.context = context,
                            .slice = state_of(*job.scenario.network),
                            .operation = std::string(operation(job.collective.op).name),
                            .algorithm = request.algorithm,
                            .routing = job.router.name(),
                            .mesh = request.mesh,
                            .axes = request.axes,
                            .allow_split_physical_axes = request.allow_split_physical_axes};
    describe_groups(*job.scenario.network, job.collective.groups, result);
    for (const Bytes bytes : job.sizes) {
      PODSIM_ASSIGN(const CollectiveTimer::Timed timed, timer.time(bytes));
      result.rows.push_back(timed.row);
    }
    if (std::any_of(result.rows.begin(), result.rows.end(), [](const CollectiveRow& row) { return row.routed; })) {
      result.routes = check_routes(job.router);
    }
    if (job.scenario.healthy) PODSIM_TRY(add_healthy_times(request, job, result));
    return result;
  });
}

Result<Warnings> emit(const CollectiveRequest& request, std::string_view what, std::ostream& out) {
  if (!same_name(what, "schedule")) return at("--emit", unknown_name("file", what, {"schedule"}));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(CollectiveJob job, prepare(request, context));
    PODSIM_ASSIGN(CollectiveTimer timer, CollectiveTimer::make(context.machine, job.router, job.collective,
                                                               request.algorithm, context.warnings));
    PODSIM_ASSIGN(const CollectiveTimer::Timed timed, timer.time(job.sizes.back()));
    write_schedule(*timed.schedule, out);
    return context.warnings;
  });
}

}  // namespace podsim::sim
