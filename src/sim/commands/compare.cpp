#include "base/text.h"
#include "sim/collective_timer.h"
#include "sim/commands.h"
#include "sim/evidence.h"
#include "sim/measures.h"
#include "sim/step/step.h"

namespace podsim::sim {
namespace {

using interconnect::Op;
using interconnect::Router;

// Null options stand for the kernel model.
Result<CollectiveRow> fastest(Context& context, Router& router, Op op, Bytes bytes, const SimulationOptions* options) {
  PODSIM_ASSIGN(
      CollectiveTimer timer,
      CollectiveTimer::make(context.machine, router, {op, whole_slice(router.network())}, "auto", context.warnings));
  PODSIM_ASSIGN(CollectiveTimer::Timed timed, timer.time(bytes));
  timed.row.bus_bandwidth_bound = timer.bus_bandwidth_bound();
  if (options == nullptr) return timed.row;
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(context, router, *options));
  timer.simulate(context, setup, timed);
  return timed.row;
}

// All-to-all is nearly all of it.
Status check_total_effort(Context& context, std::vector<Router>& routers, Bytes bytes,
                          const SimulationOptions& options) {
  Effort effort;
  for (Router& router : routers) {
    PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(context, router, options));
    PODSIM_ASSIGN(const CollectiveRow row, fastest(context, router, Op::kAllToAll, bytes, nullptr));
    add_effort(context, setup, row, effort);
  }
  if (!context.faults.empty()) effort.packet_hops *= 2;
  return check_effort(context, options, effort);
}

Result<CompareResult::Contender> contender(Context& context, const Scenario& scenario, Router& router, Bytes bytes,
                                           const SimulationOptions* options) {
  CompareResult::Contender result{.routing = router.name()};
  PODSIM_ASSIGN(Router optimal, optimal_router(*scenario.network));
  PODSIM_ASSIGN(result.measures,
                measure(context.machine, scenario, router.name() == optimal.name() ? router : optimal));
  PODSIM_ASSIGN(result.all_to_all, fastest(context, router, Op::kAllToAll, bytes, options));
  PODSIM_ASSIGN(result.all_reduce, fastest(context, router, Op::kAllReduce, bytes, options));
  result.routes = check_routes(router);
  result.wiring = wiring_under(context, router, interconnect::Traffic::all_to_all());
  if (scenario.healthy) {
    PODSIM_ASSIGN(Router healthy, healthy_router(scenario, router));
    PODSIM_ASSIGN(const CollectiveRow all_to_all, fastest(context, healthy, Op::kAllToAll, bytes, options));
    PODSIM_ASSIGN(const CollectiveRow all_reduce, fastest(context, healthy, Op::kAllReduce, bytes, options));
    result.all_to_all.healthy_time = all_to_all.time;
    result.all_reduce.healthy_time = all_reduce.time;
  }
  return result;
}

Result<std::vector<std::string>> routing_of_each(const CompareRequest& request) {
  const size_t given = request.routings.size();
  if (given <= 1) return std::vector(request.slices.size(), given == 0 ? "static" : request.routings[0]);
  if (given == request.slices.size()) return request.routings;
  return bad_input("--routing is given {} times for {} slices; give it once, or once for each", given,
                   request.slices.size());
}

}  // namespace

Result<CompareResult> answer(const CompareRequest& request) {
  if (request.slices.size() < 2) {
    return bad_input("compare needs two or more slices, as in `compare 4x4x8 4x4x8_twisted`; `topology` describes one");
  }
  if (request.workload.empty() && !request.mesh.empty())
    return bad_input("--mesh goes with --workload; add one, or leave it out");
  PODSIM_ASSIGN(const bool simulates, asks_for_simulation(request.model, request.simulation));
  const char* usual_bytes = simulates ? "64MiB" : "1GiB";
  PODSIM_ASSIGN(const Bytes bytes, at("--bytes", parse_bytes(request.bytes.empty() ? usual_bytes : request.bytes)));
  PODSIM_ASSIGN(const std::vector<std::string> routings, routing_of_each(request));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<CompareResult> {
    // All input is checked before the first slice is worked on.
    std::vector<Scenario> scenarios;
    std::vector<Router> routers;
    for (size_t i = 0; i < request.slices.size(); ++i) {
      PODSIM_ASSIGN(scenarios.emplace_back(), open_slice(context, request.slices[i]));
      const Network& network = *scenarios.back().network;
      if (network.live_chips().size() == 1)
        return bad_input("{} has one chip, so no network to compare; give a larger slice", network.slice().name);
      PODSIM_ASSIGN(Router router, open_router(context, network, routings[i]));
      routers.push_back(std::move(router));
    }
    if (simulates) PODSIM_TRY(check_total_effort(context, routers, bytes, request.simulation));
    CompareResult result{.bytes = bytes};
    for (size_t i = 0; i < scenarios.size(); ++i) {
      Router router = std::move(routers[i]);  // so that only one slice's tables are in memory at a time
      PODSIM_ASSIGN(result.slices.emplace_back(),
                    contender(context, scenarios[i], router, bytes, simulates ? &request.simulation : nullptr));
      if (request.workload.empty()) continue;
      PODSIM_ASSIGN(result.slices.back().step, brief_step(request.workload, request.mesh, context, router));
    }
    result.context = context;
    return result;
  });
}

}  // namespace podsim::sim
