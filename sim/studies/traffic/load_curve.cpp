#include "sim/studies/traffic/load_curve.h"

#include <algorithm>
#include <numeric>

#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/packets/open_loop.h"

namespace podsim::sim {
namespace {

struct Windows {
  Seconds warm_up;
  Seconds measured;

  Seconds span() const { return warm_up + measured; }
};

// A queue that grows steadily makes the last quarter's messages wait 7/3 as long as the second's, where in a steady
// state they wait alike. Near saturation a steady queue also wanders, by about the root of the time that it has had.
bool queues_grow(const interconnect::OpenLoop& source, Seconds unloaded, Seconds each, Seconds span) {
  constexpr double kFewestMessages = 30;
  constexpr double kLeastRatio = 1.5;
  constexpr double kStandardErrors = 4;
  constexpr double kWandering = 0.2;
  const auto& early = source.quarters()[1];
  const auto& late = source.quarters()[3];
  if (std::min(early.count, late.count) < kFewestMessages) return false;
  const double growth = late.mean() - early.mean();
  return late.mean() - unloaded.value > kLeastRatio * (early.mean() - unloaded.value) &&
         growth > kStandardErrors * std::sqrt(std::max(0.0, early.variance_of_mean() + late.variance_of_mean())) &&
         growth > kWandering * std::sqrt(span.value * each.value);
}

LoadCurve::Point point_of(double load, interconnect::OpenLoop& source) {
  std::vector<Time>& latencies = source.latencies();
  const auto count = static_cast<double>(latencies.size());
  LoadCurve::Point point{
      .offered = load, .accepted = source.accepted(), .messages = static_cast<std::int64_t>(latencies.size())};
  if (latencies.empty()) return point;
  std::sort(latencies.begin(), latencies.end());
  const auto quantile = [&](double share) {
    return seconds_of(latencies[static_cast<size_t>(std::ceil(share * count)) - 1]);
  };
  point.mean = Seconds{1e-12 * std::accumulate(latencies.begin(), latencies.end(), 0.0) / count};
  point.median = quantile(0.5);
  point.p99 = quantile(0.99);
  point.worst = quantile(1);
  return point;
}

}  // namespace

Result<double> parse_load(std::string_view text) {
  constexpr double kLeast = 1e-4;
  constexpr double kMost = 100;
  const double load = to_number(text).value_or(0);
  if (load >= kLeast && load <= kMost) return load;
  return bad_input("{} is not a share of one link's rate from {} to {}; give a list such as 0.1,0.5,1", quote(text),
                   kLeast, kMost);
}

Result<Delivery> measure_load_curve(const TrafficSpec& spec, const System& system, const RoutedTraffic& routed,
                                    const Context& context, LoadCurve& curve) {
  constexpr double kMostTimed = 2e8;
  constexpr double kNearlyAll = 0.95;
  const topology::Network& network = system.network();
  const std::vector<double>& loads = spec.loads;
  const Bytes message = routed.message;
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(system, spec.simulation, context));
  if (routed.flow.longest_route == 0)
    return bad_option("load", "on this slice the pattern sends nothing; choose another pattern or slice");
  if (loads.size() > 1 && spec.simulation.is_traced) return bad_input("--trace shows one simulation; give one --load");
  const Seconds each = std::max(message, context.machine().packet_size) / network.slice().link_rate;
  const Windows usual{each * 1000, each * 2000};
  const Windows given{spec.warm_up.value_or(usual.warm_up), spec.measured.value_or(usual.measured)};
  if (time_of(given.measured) == 0) return bad_option("measure", "give a time above zero, such as 200us");
  curve = {given.warm_up, given.measured};

  const interconnect::Traffic offered = interconnect::one_message_a_sender(network, routed.traffic);
  const auto source_for = [&](double load, Windows windows) {
    return interconnect::OpenLoop(network, offered,
                                  {load, message, time_of(windows.warm_up), time_of(windows.measured)}, context.seed);
  };

  const interconnect::Loads per_unit = system.router().carry(offered).loads;
  curve.kernel_limit = 1 / interconnect::find_bottleneck(network, per_unit).load;
  const double hops = std::accumulate(per_unit.begin(), per_unit.end(), 0.0);
  const double hops_of_all = hops * std::ceil(message / context.machine().packet_size);
  const Seconds unloaded = context.machine().remote_dma_setup + message / network.slice().link_rate +
                           context.machine().link_latency * (hops / source_for(1, given).senders());
  const Seconds span = curve.warm_up + curve.measured * 2;
  Effort effort;
  for (const double load : loads) {
    effort.packet_hops += hops_of_all * load * (span / (message / network.slice().link_rate));
    effort.simulated = std::max(effort.simulated, span * std::max(1.0, load / curve.kernel_limit));
  }
  PODSIM_TRY(check_effort(context, spec.simulation, effort, "--model kernel without --load"));
  if (source_for(*std::max_element(loads.begin(), loads.end()), given).expected_messages() > kMostTimed)
    return bad_option("load", "over {} messages would be timed; shorten --measure", format_number(kMostTimed));

  PODSIM_TRY(context.start_work());

  Delivery outcome;
  for (const double load : loads) {
    interconnect::OpenLoop source = source_for(load, given);
    outcome = setup.run(source);
    if (ended_early(outcome.packets)) break;
    LoadCurve::Point& point = curve.points.emplace_back(point_of(load, source));
    const bool overfills_a_link = load >= curve.kernel_limit;
    point.is_saturated = overfills_a_link || queues_grow(source, unloaded, each, given.span());
    // For a while, queues that only fill up to their steady length, or wander, grow too.
    const bool is_in_doubt = given.span() < usual.span() || point.accepted > kNearlyAll * load;
    if (point.is_saturated && !overfills_a_link && is_in_doubt && !spec.simulation.is_traced) {
      const Windows longer = given.span() < usual.span() ? usual : Windows{given.warm_up * 4, given.measured * 4};
      interconnect::OpenLoop again = source_for(load, longer);
      point.is_saturated = ended_early(setup.run(again).packets) || queues_grow(again, unloaded, each, longer.span());
    }
  }
  return outcome;
}

}  // namespace podsim::sim
