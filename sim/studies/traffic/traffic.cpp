#include "sim/studies/traffic/traffic.h"

#include <algorithm>
#include <array>
#include "base/text.h"
#include "interconnect/loads/patterns.h"
#include "interconnect/loads/spread/lattice_spread.h"
#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/route_file.h"
#include "sim/network/evidence.h"
#include "sim/studies/traffic/jobs.h"
#include "sim/studies/traffic/load_curve.h"
#include "sim/studies/traffic/messages.h"
#include "sim/study/workload.h"
#include "topology/measures/bisection.h"

namespace podsim::sim {
namespace {

using namespace interconnect;

struct Carried {
  RoutedTraffic routed;
  Delivery delivery;  // with a curve, of its last point
  std::optional<LoadCurve> curve;
};

// No sooner than if all started with the first, or than those that start last.
Seconds estimate_with_starts(const System& system, const RoutedTraffic& routed) {
  const TrafficRows& rows = routed.rows;
  if (rows.starts.empty()) return routed.estimate;
  const auto [first, last] = std::minmax_element(rows.starts.begin(), rows.starts.end());
  std::vector<Demand> latest;
  for (size_t row = 0; row < rows.demands.size(); ++row) {
    if (rows.starts[row] == *last) latest.push_back(rows.demands[row]);
  }
  const Seconds of_latest = route(system, Traffic::of(system.network(), latest), routed.message).estimate;
  return std::max(seconds_of(*first) + routed.estimate,
                  of_latest > Seconds{} ? seconds_of(*last) + of_latest : Seconds{});
}

// An adaptive routing's loads are those that its packets made.
void take_loads_of_packets(const System& system, const Delivery& delivery, RoutedTraffic& routed) {
  for (size_t channel = 0; channel < delivery.uses.size(); ++channel)
    routed.flow.loads[channel] = delivery.uses[channel].bytes / static_cast<double>(routed.message.value);
  routed.estimate = route(system, routed.traffic, routed.message, routed.flow).estimate;
}

// Refuses traffic that would take too long to deliver so many times.
Result<Carried> carry(const TrafficSpec& spec, const System& system, const Messages& messages, int deliveries,
                      const Context& context, bool wants_ends = false) {
  if (spec.model == NetworkModelKind::kLoads && !messages.rows.starts.empty())
    return bad_input("{} has start times, and the kernel model sends all at once; add --model sim", spec.pattern);
  PODSIM_ASSIGN(Traffic traffic, messages.traffic_on(system.network()));
  if (spec.model == NetworkModelKind::kLoads) PODSIM_TRY(context.start_work());
  Carried carried{route(system, std::move(traffic), messages.size)};
  if (spec.loads.has_value()) {
    PODSIM_ASSIGN(carried.delivery, measure_load_curve(spec, system, carried.routed, context, carried.curve.emplace()));
    return carried;
  }

  carried.routed.rows = messages.rows;
  carried.routed.wants_ends = wants_ends;
  PODSIM_ASSIGN(const std::unique_ptr<NetworkModel> model,
                NetworkModel::make(spec.model, system, spec.simulation, context));
  Effort effort;
  if (deliveries > 0) effort.add(model->effort_of(carried.routed), deliveries);
  PODSIM_TRY(model->afford(effort));
  PODSIM_TRY(context.start_work());
  carried.delivery = model->deliver(carried.routed);
  if (system.router().is_adaptive() && !ended_early(carried.delivery.packets))
    take_loads_of_packets(system, carried.delivery, carried.routed);
  carried.routed.estimate = estimate_with_starts(system, carried.routed);
  return carried;
}

// All that follows from the loads alone.
Result<TrafficResult> result_of(const System& system, const RoutedTraffic& routed) {
  const Network& network = system.network();
  const Traffic& traffic = routed.traffic;
  const auto bytes = static_cast<double>(routed.message.value);
  TrafficResult result{.slice = state_of(network),
                       .routing = system.router().name(),
                       .load_lower_bound = routed.flow.lower_bound,
                       .longest_route = routed.flow.longest_route,
                       .routes = check_routes(system.router()),
                       .kernel_time = routed.estimate};
  PODSIM_ASSIGN(result.links, link_use(network, routed.flow.loads));
  for (const double load : routed.flow.loads) result.max_link_bytes = std::max(result.max_link_bytes, load * bytes);
  result.bandwidth_time = routed.message / network.slice().link_rate * result.links.max_load;

  const std::int64_t chips = count_of(network.live_chips());
  result.pairs = traffic.is_all_to_all() ? chips * (chips - 1) : count_of(traffic.demands);
  result.total_bytes = traffic.between_all_pairs * static_cast<double>(result.pairs) * bytes;
  for (const Demand& demand : traffic.demands) result.total_bytes += demand.messages * bytes;
  return result;
}

void mark_cut_and_timed_faults(const System& system, Wiring& wiring) {
  wiring.cut_side = topology::find_bisection(system.network()).side;
  for (const faults::Fault& fault : system.faults()) {
    if (!fault.from) continue;
    std::vector<topology::LinkId> links = fault.parts.links;
    for (const ChipId chip : fault.parts.chips) {
      for (const topology::Arc& arc : system.network().arcs(chip)) links.push_back(link_of(arc.channel));
    }
    for (const topology::LinkId link : links)
      wiring.links[link].struck = std::min(wiring.links[link].struck, fault.factor);
  }
}

// A trial on the loads takes microseconds, so it works out the time and nothing else.
class TrafficWorkload final : public WorkloadOf<TrafficSpec> {
  Depth depth() const override { return depth_of(spec().model); }
  bool is_random() const override { return is_random_pattern(spec()); }

  bool is_same_everywhere() const override { return is_same_everywhere_; }

  Result<Givens> prepare(const System& healthy, Seconds /*time*/, const FaultEffects& /*effects*/,
                         Context& context) override {
    const Network& network = healthy.network();
    if (healthy.router().name() != "spread" || !healthy.slice().is_lattice()) return Givens();
    lattice_.emplace(healthy.slice());
    PODSIM_ASSIGN(const Messages messages, choose_messages(spec(), network, context));
    is_same_everywhere_ = spec().model != NetworkModelKind::kPackets && messages.name == "all-to-all" &&
                          messages.pattern != nullptr && network.is_regular() && !network.has_own_latencies();
    return Givens();
  }

  Result<Ending> run(const System& system, Context& context) const override {
    const Network& network = system.network();
    PODSIM_ASSIGN(const Messages messages, choose_messages(spec(), network, context));
    if (spec().model == NetworkModelKind::kPackets || !messages.rows.starts.empty()) {
      PODSIM_ASSIGN(const Carried carried, carry(spec(), system, messages, 1, context));
      return ending_of(carried.delivery.time, carried.delivery.packets);
    }
    PODSIM_ASSIGN(Traffic traffic, messages.traffic_on(network));
    const bool has_only_dead_links = !network.is_intact() && count_of(network.live_chips()) == network.chip_count();
    if (!lattice_ || !traffic.is_all_to_all() || !has_only_dead_links)
      return Ending{route(system, std::move(traffic), messages.size).estimate};
    Flow flow = lattice_->all_to_all(network);
    for (double& load : flow.loads) load *= traffic.between_all_pairs;
    return Ending{route(system, std::move(traffic), messages.size, std::move(flow)).estimate};
  }

  std::optional<LatticeSpread> lattice_;  // what `spread` can work out once for all damage to a torus
  bool is_same_everywhere_ = false;
};

}  // namespace

Options options_of(TrafficSpec& spec) {
  return Options{
             option("pattern", "PATTERN|FILE", "A pattern (see `list patterns`), or a table of src,dst,bytes",
                    spec.pattern)
                 .positional(),
             slice_option(spec.system),
             option("message-bytes", "SIZE", "Of each message of a pattern (default: 1MiB; with --load, one packet)",
                    spec.message, parse_bytes)} +
         pattern_options(spec) +
         Options{
             routing_option(spec.system), model_option(spec.model),
             option("load", "SHARES",
                    "Latency against load: the mean sender offers these shares of a link's rate, such as 0.1,0.5; a "
                    "range such as 0.1..1:0.1, or auto, also finds the saturation point",
                    spec.loads, parse_loads)
                 .for_one_run(),
             option("warm-up", "TIME", "With --load, before timing starts (default: a link's time for 1,000 messages)",
                    spec.warm_up, parse_time)
                 .for_one_run(),
             option("measure", "TIME", "With --load, for how long messages are timed (default: that for 2,000)",
                    spec.measured, parse_time)
                 .for_one_run()} +
         simulation_options(spec.simulation) + fault_options(spec.system);
}

Uses uses_of(const TrafficSpec& spec) {
  Uses uses = with_pattern_uses(network_uses(spec.model, spec.simulation), spec);
  if (spec.loads) return uses;
  return uses.refusing({{"warm-up", spec.warm_up.has_value()}, {"measure", spec.measured.has_value()}},
                       "goes with --load; add that, or leave it out");
}

Result<TrafficResult> run_study(const TrafficSpec& spec, Context& context) {
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, depth_of(spec.model)));
  PODSIM_ASSIGN(const Messages messages, choose_messages(spec, system.network(), context));
  const std::optional<System> healthy = !spec.loads ? healthy_baseline(system, context) : std::nullopt;
  const bool has_jobs = !messages.rows.jobs.empty() && !spec.loads;
  PODSIM_ASSIGN(Carried carried,
                carry(spec, system, messages, 1 + (healthy ? 1 : 0) + (has_jobs ? 1 : 0), context, has_jobs));
  PODSIM_ASSIGN(TrafficResult result, result_of(system, carried.routed));

  if (has_jobs) {
    PODSIM_ASSIGN(const auto model, NetworkModel::make(spec.model, system, spec.simulation.untraced(), context));
    PODSIM_ASSIGN(result.jobs, at(spec.pattern, time_jobs(system, carried.routed, carried.delivery, *model)));
  }
  result.context = context;
  result.pattern = messages.name;
  if (messages.pattern != nullptr || carried.curve) result.message = messages.size;
  if (result.pattern == "hotspot") result.hotspot = messages.options.hotspot;
  if (result.pattern == "zipf") result.skew = messages.options.skew;
  result.time = carried.delivery.time;
  result.packets = std::move(carried.delivery.packets);
  result.curve = std::move(carried.curve);
  result.limit = limit_of(result.kernel_time, result.bandwidth_time, result.packets, result.time);
  const std::vector<Time>& starts = messages.rows.starts;
  result.has_start_times = !starts.empty();
  if (result.limit == Limit::kLatency && result.has_start_times &&
      seconds_of(*std::max_element(starts.begin(), starts.end())) * 2 > result.time)
    result.limit = Limit::kStarts;
  result.link_loads = link_loads(system.network(), carried.delivery.uses);
  result.wiring = wiring_under(result.context, system.router(), carried.routed.traffic);
  if (result.wiring) mark_cut_and_timed_faults(system, *result.wiring);
  if (!healthy || ended_early(result.packets)) return result;

  TrafficSpec untraced = spec;
  untraced.simulation = spec.simulation.untraced();
  PODSIM_ASSIGN(const Carried spared, carry(untraced, *healthy, messages, 0, context));
  if (!ended_early(spared.delivery.packets)) result.healthy_time = spared.delivery.time;
  if (result.wiring)
    add_healthy_loads(system.slice(),
                      healthy->router().is_adaptive() ? spread(healthy->network(), spared.routed.traffic).loads
                                                      : spared.routed.flow.loads,
                      *result.wiring);
  result.healthy_load = find_bottleneck(healthy->network(), spared.routed.flow.loads).load;
  return result;
}

Status emit(const TrafficSpec& spec, std::string_view what, Context& context, std::ostream& out) {
  enum class File : std::uint8_t { kLinks, kRoutes, kTraffic, kFlows };
  static constexpr std::array<std::string_view, 4> kFiles{"links", "routes", "traffic", "flows"};
  PODSIM_ASSIGN(const File file, about("emit", one_of<File>("file", kFiles)(what)));
  PODSIM_ASSIGN(const System system, open_system(spec.system, context, depth_of(spec.model)));
  const Network& network = system.network();
  PODSIM_ASSIGN(const Messages messages, choose_messages(spec, network, context));

  if (file == File::kLinks) {
    PODSIM_ASSIGN(const Carried carried, carry(spec, system, messages, 1, context));
    PODSIM_TRY(link_use(network, carried.routed.flow.loads).status());
    write_link_file(network, carried.delivery, context, out);
  } else if (file == File::kFlows) {
    if (spec.model == NetworkModelKind::kLoads || spec.loads)
      return bad_option("emit", "flows have their times from one simulation; give --model sim, and no --load");
    PODSIM_ASSIGN(const Carried carried, carry(spec, system, messages, 1, context, true));
    if (ended_early(carried.delivery.packets))
      context.warnings.push_back(fmt::format("the job {}, so some flows have no end; leave out --emit to see why",
                                             outcome_of(carried.delivery.packets)));
    write_flows(messages.pattern != nullptr ? TrafficRows{carried.routed.traffic.listed(network)} : messages.rows,
                messages.size, carried.delivery.ends, out);
  } else if (file == File::kTraffic) {
    PODSIM_ASSIGN(const Traffic traffic, messages.traffic_on(network));
    write_traffic(network, traffic, messages.size, out);
  } else if (const Routes* routes = system.router().routes()) {
    write_routes(*routes, system.router().deadlock_check(), out);
  } else {
    return bad_input(
        "--emit routes: {} splits messages over many paths, so it has no table; use --routing static, or --emit links",
        system.router().name());
  }
  return ok();
}

std::unique_ptr<Workload> traffic_workload() { return std::make_unique<TrafficWorkload>(); }

}  // namespace podsim::sim
