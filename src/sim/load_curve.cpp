#include "sim/load_curve.h"

#include <algorithm>
#include <numeric>

#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/packet/open_loop.h"

namespace podsim::sim {
namespace {

Result<std::vector<double>> parse_loads(const std::string& text) {
  constexpr double kLeast = 1e-4;
  constexpr double kMost = 100;
  std::vector<double> loads;
  for (const std::string_view item : split(text, ',')) {
    const double load = loads.emplace_back(to_number(item).value_or(0));
    if (load >= kLeast && load <= kMost) continue;
    return bad_input("--load: {} is not a share of one link's rate from {} to {}; give a list such as 0.1,0.5,1",
                     quote(item), kLeast, kMost);
  }
  return loads;
}

// By default, as long as a link takes for so many messages.
Result<Seconds> window_of(const char* option, const std::string& text, Seconds each, int messages) {
  if (text.empty()) return each * messages;
  return at(option, parse_time(text));
}

// The network has fallen behind if less arrives than arose, by more than chance and the messages under way explain.
LoadCurve::Point point_of(double load, interconnect::OpenLoop& source) {
  std::vector<Time>& latencies = source.latencies();
  const auto count = static_cast<double>(latencies.size());
  LoadCurve::Point point{.offered = load,
                         .accepted = source.accepted(),
                         .is_saturated = source.accepted() < source.generated() * (0.98 - 2 / (count + 1)),
                         .messages = static_cast<std::int64_t>(latencies.size())};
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

Result<PacketSetup::Outcome> measure_load_curve(const TrafficRequest& request, const Context& context,
                                                const PacketSetup& setup, const interconnect::Traffic& traffic,
                                                Bytes message, TrafficResult& result) {
  constexpr double kMostTimed = 2e8;
  const topology::Network& network = setup.routes().network();
  if (result.pairs == 0)
    return bad_input("--load: on this slice the pattern sends nothing; choose another pattern or slice");
  PODSIM_ASSIGN(const std::vector<double> loads, parse_loads(request.loads));
  if (loads.size() > 1 && !request.simulation.trace.empty())
    return bad_input("--trace shows one simulation; give one --load");
  const Seconds each = std::max(message, context.machine.packet_size) / network.slice().link_rate;
  LoadCurve& curve = result.curve.emplace();
  PODSIM_ASSIGN(curve.warm_up, window_of("--warm-up", request.warm_up, each, 1000));
  PODSIM_ASSIGN(curve.measured, window_of("--measure", request.measure, each, 2000));
  if (time_of(curve.measured) == 0) return bad_input("--measure: give a time above zero, such as 200us");
  const auto source_for = [&](double load) {
    return interconnect::OpenLoop(network, traffic, {load, message, time_of(curve.warm_up), time_of(curve.measured)},
                                  context.seed);
  };

  // Every sender offers the same, whatever its share of the traffic.
  const interconnect::Loads per_unit =
      setup.router().carry(interconnect::shares_of_each_sender(network, traffic)).loads;
  curve.kernel_limit = 1 / interconnect::find_bottleneck(network, per_unit).load;
  const double packets = std::ceil(message / context.machine.packet_size);
  const double hops_of_all = std::accumulate(per_unit.begin(), per_unit.end(), 0.0) * packets;
  const Seconds span = curve.warm_up + curve.measured * 2;
  Effort effort;
  for (const double load : loads) {
    effort.packet_hops += hops_of_all * load * (span / (message / network.slice().link_rate));
    effort.simulated = std::max(effort.simulated, span * std::max(1.0, load / curve.kernel_limit));
  }
  PODSIM_TRY(check_effort(context, request.simulation, effort, "--model kernel without --load"));
  if (source_for(*std::max_element(loads.begin(), loads.end())).expected_messages() > kMostTimed)
    return bad_input("--load: over {} messages would be timed; shorten --measure", format_number(kMostTimed));

  PacketSetup::Outcome outcome;
  for (const double load : loads) {
    interconnect::OpenLoop source = source_for(load);
    outcome = setup.run(source);
    if (outcome.packets.halt || !outcome.packets.deadlock.empty()) break;
    curve.points.push_back(point_of(load, source));
  }
  return outcome;
}

}  // namespace podsim::sim
