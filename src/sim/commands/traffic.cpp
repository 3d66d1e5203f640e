#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/text_file.h"
#include "interconnect/kernel/patterns.h"
#include "interconnect/kernel/traffic_file.h"
#include "interconnect/routing/route_file.h"
#include "sim/commands.h"
#include "sim/evidence.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

using namespace interconnect;

struct TrafficJob {
  Scenario scenario;
  Router router;
  const Pattern* pattern = nullptr;  // null for a file
  PatternOptions options;
  Traffic traffic;
  Bytes message{1};
};

Status choose_traffic(const TrafficRequest& request, Context& context, TrafficJob& job) {
  const Network& network = *job.scenario.network;
  const Result<const Pattern*> pattern = find_pattern(request.pattern);
  if (!pattern.ok() && !is_meant_as_file(request.pattern)) return pattern.status();
  job.pattern = pattern.value_or(nullptr);
  if (!request.hotspot.empty()) {
    if (job.pattern == nullptr || job.pattern->name != "hotspot")
      return bad_input("--hotspot goes with the pattern hotspot; leave it out");
    PODSIM_ASSIGN(job.options.hotspot, at("--hotspot", network.slice().parse_chip(request.hotspot)));
  }
  if (job.pattern == nullptr) {
    if (!request.message_bytes.empty())
      return bad_input("--message-bytes goes with a pattern; a file gives its own bytes, so leave it out");
    PODSIM_ASSIGN(job.traffic, read_traffic(network, request.pattern, context.warnings));
    return ok();
  }
  PODSIM_ASSIGN(job.message,
                at("--message-bytes", parse_bytes(request.message_bytes.empty() ? "1MiB" : request.message_bytes)));
  PODSIM_ASSIGN(job.traffic, job.pattern->make(network, job.options));
  return ok();
}

Result<TrafficJob> prepare(const TrafficRequest& request, Context& context) {
  PODSIM_TRY(check_model(request.model));
  PODSIM_ASSIGN(Scenario scenario, open_slice(context, request.slice));
  PODSIM_ASSIGN(Router router, Router::make(*scenario.network, request.routing, context.warnings));
  TrafficJob job{.scenario = std::move(scenario),
                 .router = std::move(router),
                 .options = {static_cast<std::uint64_t>(context.seed)}};
  if (!job.scenario.network->is_alive(job.options.hotspot)) job.options.hotspot = job.scenario.network->live_chips()[0];
  PODSIM_TRY(choose_traffic(request, context, job));
  return job;
}

// The busiest link's time, and the latency of the longest route.
Result<TrafficResult> carry(const Machine& machine, Router& router, const Traffic& traffic, Bytes message) {
  const Network& network = router.network();
  const Flow flow = router.carry(traffic);
  const auto bytes = static_cast<double>(message.value);
  TrafficResult result{.load_lower_bound = flow.lower_bound, .longest_route = flow.longest_route};
  PODSIM_ASSIGN(result.links, link_use(network, flow.loads));
  for (const double load : flow.loads) result.max_link_bytes = std::max(result.max_link_bytes, load * bytes);
  result.bandwidth_time = message / network.slice().link_rate * result.links.max_load;
  if (flow.longest_route > 0) result.time = result.bandwidth_time + latencies_of(machine).over(flow.longest_route);

  const std::int64_t chips = count_of(network.live_chips());
  result.pairs = traffic.is_all_to_all() ? chips * (chips - 1) : count_of(traffic.demands);
  result.total_bytes = traffic.between_all_pairs * static_cast<double>(result.pairs) * bytes;
  for (const Demand& demand : traffic.demands) result.total_bytes += demand.messages * bytes;
  return result;
}

// A pattern takes in the chips that are alive again; a file's traffic stays as it is.
Result<TrafficResult> carry_on_healthy_slice(const Machine& machine, const TrafficJob& job) {
  const Network& network = *job.scenario.healthy;
  PODSIM_ASSIGN(Router router, healthy_router(job.scenario, job.router));
  PODSIM_ASSIGN(const Traffic traffic, job.pattern != nullptr
                                           ? job.pattern->make(network, job.options)
                                           : Traffic::of(network, job.traffic.listed(*job.scenario.network)));
  return carry(machine, router, traffic, job.message);
}

struct TrafficFormat {
  std::string_view name;
  Status (*write)(TrafficJob&, std::ostream&);
};

constexpr std::array kTrafficFormats{
    TrafficFormat{"links",
                  [](TrafficJob& job, std::ostream& out) {
                    const Loads loads = job.router.carry(job.traffic).loads;
                    PODSIM_TRY(link_use(job.router.network(), loads).status());
                    write_link_loads(job.router.network(), loads, job.message, out);
                    return ok();
                  }},
    TrafficFormat{"routes",
                  [](TrafficJob& job, std::ostream& out) {
                    if (job.router.routes() == nullptr) {
                      return bad_input(
                          "--emit routes: {} splits messages over many paths, so it has no table; use --routing "
                          "static, or --emit links",
                          job.router.name());
                    }
                    write_routes(*job.router.routes(), out);
                    return ok();
                  }},
    TrafficFormat{"traffic",
                  [](TrafficJob& job, std::ostream& out) {
                    write_traffic(job.router.network(), job.traffic, job.message, out);
                    return ok();
                  }},
};

}  // namespace

Result<TrafficResult> answer(const TrafficRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) -> Result<TrafficResult> {
    PODSIM_ASSIGN(TrafficJob job, prepare(request, context));
    PODSIM_ASSIGN(TrafficResult result, carry(context.machine, job.router, job.traffic, job.message));
    result.context = context;
    result.slice = state_of(*job.scenario.network);
    result.routing = job.router.name();
    result.routes = check_routes(job.router);
    result.pattern = job.pattern == nullptr ? request.pattern : std::string(job.pattern->name);
    if (job.pattern != nullptr) result.message = job.message;
    if (result.pattern == "hotspot") result.hotspot = job.options.hotspot;
    if (job.scenario.healthy) {
      PODSIM_ASSIGN(const TrafficResult healthy, carry_on_healthy_slice(context.machine, job));
      result.healthy_time = healthy.time;
      result.healthy_load = healthy.links.max_load;
    }
    return result;
  });
}

Result<Warnings> emit(const TrafficRequest& request, std::string_view what, std::ostream& out) {
  PODSIM_ASSIGN(const TrafficFormat* format, at("--emit", find_named(kTrafficFormats, "file", what)));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(TrafficJob job, prepare(request, context));
    PODSIM_TRY(format->write(job, out));
    return context.warnings;
  });
}

}  // namespace podsim::sim
