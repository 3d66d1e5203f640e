#include <algorithm>
#include <array>

#include "base/files/text_file.h"
#include "base/text.h"
#include "interconnect/kernel/patterns.h"
#include "interconnect/kernel/traffic_file.h"
#include "interconnect/packet/phases.h"
#include "interconnect/routing/route_file.h"
#include "sim/commands.h"
#include "sim/evidence.h"
#include "sim/load_curve.h"
#include "sim/scenario.h"
#include "topology/measures/bisection.h"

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
  std::vector<Demand> rows;  // of a file
  bool simulates = false;
};

Status choose_traffic(const TrafficRequest& request, Context& context, TrafficJob& job) {
  const Network& network = *job.scenario.network;
  const Result<const Pattern*> pattern = find_pattern(request.pattern);
  if (!pattern.ok() && !context.files.is_meant(request.pattern)) return pattern.status();
  job.pattern = pattern.value_or(nullptr);
  if (!request.hotspot.empty()) {
    if (job.pattern == nullptr || job.pattern->name != "hotspot")
      return bad_input("--hotspot goes with the pattern hotspot; leave it out");
    PODSIM_ASSIGN(job.options.hotspot, at("--hotspot", network.slice().parse_chip(request.hotspot)));
  }
  if (job.pattern == nullptr) {
    if (!request.message_bytes.empty() && request.loads.empty())
      return bad_input("--message-bytes goes with a pattern; a file gives its own bytes, so leave it out");
    PODSIM_ASSIGN(job.rows, read_traffic(network, request.pattern, context.warnings, context.files));
    job.traffic = Traffic::of(network, job.rows);
    if (request.loads.empty()) return ok();
  } else {
    PODSIM_ASSIGN(job.traffic, job.pattern->make(network, job.options));
  }
  job.message = request.loads.empty() ? Bytes{1 << 20} : context.machine.packet_size;
  if (request.message_bytes.empty()) return ok();
  PODSIM_ASSIGN(job.message, at("--message-bytes", parse_bytes(request.message_bytes)));
  return ok();
}

Result<TrafficJob> prepare(const TrafficRequest& request, Context& context) {
  PODSIM_ASSIGN(const bool simulates, asks_for_simulation(request.model, request.simulation));
  if (!simulates && !request.loads.empty())
    return bad_input("--load needs queues, which the kernel model lacks; add --model sim");
  if (request.loads.empty() && !(request.warm_up + request.measure).empty())
    return bad_input("--warm-up and --measure go with --load; add it, or leave them out");
  PODSIM_ASSIGN(Scenario scenario, open_slice(context, request.slice, simulates ? Depth::kPackets : Depth::kLoads));
  PODSIM_ASSIGN(Router router, open_router(context, *scenario.network, request.routing));
  TrafficJob job{.scenario = std::move(scenario),
                 .router = std::move(router),
                 .options = {static_cast<std::uint64_t>(context.seed)},
                 .simulates = simulates};
  if (!job.scenario.network->is_alive(job.options.hotspot)) job.options.hotspot = job.scenario.network->live_chips()[0];
  PODSIM_TRY(choose_traffic(request, context, job));
  return job;
}

Result<TrafficResult> carry(const Machine& machine, Router& router, const Traffic& traffic, Bytes message) {
  const Network& network = router.network();
  const Flow flow = router.carry(traffic);
  const auto bytes = static_cast<double>(message.value);
  TrafficResult result{.load_lower_bound = flow.lower_bound, .longest_route = flow.longest_route};
  PODSIM_ASSIGN(result.links, link_use(network, flow.loads));
  for (const double load : flow.loads) result.max_link_bytes = std::max(result.max_link_bytes, load * bytes);
  result.bandwidth_time = message / network.slice().link_rate * result.links.max_load;
  result.time =
      interconnect::Estimate(router, traffic, flow).time(message / network.slice().link_rate, latencies_of(machine));
  result.kernel_time = result.time;

  const std::int64_t chips = count_of(network.live_chips());
  result.pairs = traffic.is_all_to_all() ? chips * (chips - 1) : count_of(traffic.demands);
  result.total_bytes = traffic.between_all_pairs * static_cast<double>(result.pairs) * bytes;
  for (const Demand& demand : traffic.demands) result.total_bytes += demand.messages * bytes;
  return result;
}

// A pair that shares no link with another moves in runs, at no cost.
double packet_hops_of(const Context& context, Router& router, Traffic traffic, Bytes message, bool moves_runs) {
  const Loads loads = router.carry(traffic).loads;
  const bool all_count = !moves_runs || needs_rounds(traffic);
  for (Demand& demand : traffic.demands) demand.messages = 1;
  const Loads pairs = router.carry(traffic.is_all_to_all() ? Traffic::all_to_all() : traffic).loads;
  double hops = 0;
  for (size_t channel = 0; channel < loads.size(); ++channel) {
    if (all_count || pairs[channel] > 1)
      hops += std::max(pairs[channel], loads[channel] * (message / context.machine.packet_size));
  }
  return hops;
}

struct Carried {
  TrafficResult result;
  std::vector<ChannelUse> uses;  // with the simulation
};

Result<Carried> carry_by_model(const TrafficRequest& request, const Context& context, const TrafficJob& job,
                               Router& router, const Traffic& traffic) {
  const bool is_healthy_twin = &router != &job.router;
  std::optional<PacketSetup> setup;
  if (job.simulates) {
    PODSIM_ASSIGN(setup, is_healthy_twin ? PacketSetup::make(context, router, untraced(request.simulation))
                                         : PacketSetup::make(context, router, request.simulation, job.scenario.faults));
  }
  PODSIM_ASSIGN(TrafficResult result, carry(context.machine, router, traffic, job.message));
  if (!setup) return Carried{std::move(result)};
  PacketSetup::Outcome outcome;
  if (request.loads.empty()) {
    const double hops = packet_hops_of(context, router, traffic, job.message, setup->options().moves_runs);
    if (!is_healthy_twin)
      PODSIM_TRY(check_effort(context, request.simulation,
                              {.packet_hops = hops * (job.scenario.healthy ? 2 : 1), .simulated = result.time}));
    const Phase phase = job.pattern == nullptr
                            ? phase_of_rows(job.rows)
                            : phase_of(setup->routes(), traffic, static_cast<double>(job.message.value));
    outcome = setup->run(*phase_source(router.network(), {phase}, context.machine.packet_size, context.seed));
  } else {
    PODSIM_ASSIGN(outcome, measure_load_curve(request, context, *setup, traffic, job.message, result));
  }
  result.time = outcome.time;
  result.packets = std::move(outcome.packets);
  return Carried{std::move(result), std::move(outcome.uses)};
}

// A pattern takes in the chips that are alive again; a file's traffic stays as it is.
Result<Carried> carry_on_healthy_slice(const TrafficRequest& request, const Context& context, const TrafficJob& job) {
  const Network& network = *job.scenario.healthy;
  PODSIM_ASSIGN(Router router, healthy_router(job.scenario, job.router));
  PODSIM_ASSIGN(const Traffic traffic,
                job.pattern != nullptr ? job.pattern->make(network, job.options) : Traffic::of(network, job.rows));
  return carry_by_model(request, context, job, router, traffic);
}

Status write_link_file(const TrafficRequest& request, Context& context, TrafficJob& job, std::ostream& out) {
  const Network& network = job.router.network();
  if (job.simulates) {
    PODSIM_ASSIGN(const Carried carried, carry_by_model(request, context, job, job.router, job.traffic));
    write_simulated_links(context, network, *carried.result.packets, carried.uses, out);
    return ok();
  }
  const Loads loads = job.router.carry(job.traffic).loads;
  PODSIM_TRY(link_use(network, loads).status());
  write_links(network, use_under(network, loads, job.message), false, out);
  return ok();
}

struct TrafficFormat {
  std::string_view name;
  Status (*write)(const TrafficRequest&, Context&, TrafficJob&, std::ostream&);
};

constexpr std::array kTrafficFormats{
    TrafficFormat{"links", write_link_file},
    TrafficFormat{"routes",
                  [](const TrafficRequest&, Context&, TrafficJob& job, std::ostream& out) {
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
                  [](const TrafficRequest&, Context&, TrafficJob& job, std::ostream& out) {
                    write_traffic(job.router.network(), job.traffic, job.message, out);
                    return ok();
                  }},
};

void mark_cut_and_timed_faults(const Scenario& scenario, Wiring& wiring) {
  wiring.cut_side = topology::find_bisection(*scenario.network).side;
  for (const faults::Fault& fault : scenario.faults) {
    if (!fault.from) continue;
    std::vector<topology::LinkId> links = fault.parts.links;
    for (const ChipId chip : fault.parts.chips) {
      for (const topology::Arc& arc : scenario.network->arcs(chip)) links.push_back(link_of(arc.channel));
    }
    for (const topology::LinkId link : links)
      wiring.links[link].struck = std::min(wiring.links[link].struck, fault.factor);
  }
}

}  // namespace

Result<TrafficResult> answer(const TrafficRequest& request) {
  return in_context(request.settings, request.options, [&](Context& context) -> Result<TrafficResult> {
    PODSIM_ASSIGN(TrafficJob job, prepare(request, context));
    PODSIM_ASSIGN(Carried carried, carry_by_model(request, context, job, job.router, job.traffic));
    TrafficResult& result = carried.result;
    result.context = context;
    result.limit = limit_of(result.kernel_time, result.bandwidth_time, result.packets, result.time);
    result.slice = state_of(*job.scenario.network);
    result.routing = job.router.name();
    result.routes = check_routes(job.router);
    result.wiring = wiring_under(context, job.router, job.traffic);
    if (result.wiring) mark_cut_and_timed_faults(job.scenario, *result.wiring);
    result.pattern = job.pattern == nullptr ? request.pattern : std::string(job.pattern->name);
    if (job.pattern != nullptr || result.curve) result.message = job.message;
    if (result.pattern == "hotspot") result.hotspot = job.options.hotspot;
    if (job.scenario.healthy && !result.curve && !ended_early(result.packets)) {
      PODSIM_ASSIGN(const Carried healthy, carry_on_healthy_slice(request, context, job));
      if (!ended_early(healthy.result.packets)) result.healthy_time = healthy.result.time;
      result.healthy_load = healthy.result.links.max_load;
    }
    return std::move(result);
  });
}

Result<Warnings> emit(const TrafficRequest& request, std::string_view what, std::ostream& out) {
  PODSIM_ASSIGN(const TrafficFormat* format, at("--emit", find_named(kTrafficFormats, "file", what)));
  return in_context(request.settings, request.options, [&](Context& context) -> Result<Warnings> {
    PODSIM_ASSIGN(TrafficJob job, prepare(request, context));
    PODSIM_TRY(format->write(request, context, job, out));
    return context.warnings;
  });
}

}  // namespace podsim::sim
