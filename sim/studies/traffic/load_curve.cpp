#include "sim/studies/traffic/load_curve.h"

#include <algorithm>
#include <numeric>

#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"
#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/packets/open_loop.h"
#include "sim/sweep/grid.h"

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

// Messages that meet the same queues are not independent, so the interval comes from the means of long batches.
std::optional<Interval> interval_of_mean(const std::vector<Time>& in_order) {
  constexpr size_t kBatches = 10;
  const size_t size = in_order.size() / kBatches;
  if (size == 0) return std::nullopt;
  std::vector<double> means(kBatches);
  for (size_t index = 0; index < size * kBatches; ++index)
    means[index / size] += seconds_of(in_order[index]).value / static_cast<double>(size);
  return summary_of(means).interval;
}

LoadCurve::Point point_of(double load, interconnect::OpenLoop& source) {
  std::vector<Time>& latencies = source.latencies();
  const auto count = static_cast<double>(latencies.size());
  LoadCurve::Point point{
      .offered = load, .accepted = source.accepted(), .messages = static_cast<std::int64_t>(latencies.size())};
  if (latencies.empty() || source.was_cut_short()) return point;
  point.mean_interval = interval_of_mean(latencies);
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

class CurveRunner {
 public:
  CurveRunner(const TrafficSpec& spec, const PacketSetup& setup, const RoutedTraffic& routed, const Context& context)
      : spec_(&spec),
        setup_(&setup),
        context_(&context),
        network_(&setup.system().network()),
        message_(routed.message),
        offered_(interconnect::one_message_a_sender(*network_, routed.traffic)),
        each_(std::max(message_, context.machine().packet_size) / network_->slice().link_rate),
        usual_{each_ * 1000, each_ * 2000},
        given_{spec.warm_up.value_or(usual_.warm_up), spec.measured.value_or(usual_.measured)} {
    const interconnect::Router& router = setup.system().router();
    const interconnect::Loads per_unit = router.carry(offered_).loads;
    limit_ = 1 / (router.is_adaptive() ? interconnect::route_optimally(*network_, offered_).lower_bound.value_or(1)
                                       : interconnect::find_bottleneck(*network_, per_unit).load);
    Seconds latency;
    for (const topology::ChannelId channel : Ids<topology::ChannelId>(network_->channel_count())) {
      hops_ += per_unit[channel];
      latency = latency + network_->latency(channel, context.machine().link_latency) * per_unit[channel];
    }
    unloaded_ = context.machine().remote_dma_setup + message_ / network_->slice().link_rate +
                latency * (1.0 / source_for(1, given_).senders());
    // A DMA holds one of its chip's places for at least its fixed cost.
    dma_limit_ = context.machine().most_dmas_in_flight() *
                 (message_ / network_->slice().link_rate / context.machine().remote_dma_setup);
    setup.routes().expect(offered_);
  }

  LoadCurve empty_curve() const {
    return {.warm_up = given_.warm_up,
            .measured = given_.measured,
            .kernel_limit = limit_,
            .is_adaptive = setup_->system().router().is_adaptive()};
  }

  Status afford(const OfferedLoads& wanted) const {
    constexpr double kMostTimed = 2e8;
    constexpr int kRunsOfSearch = 10;
    if (time_of(given_.measured) == 0) return bad_option("measure", "give a time above zero, such as 200us");
    std::vector<double> loads = wanted.listed;
    if (wanted.seeks_saturation) loads.insert(loads.end(), kRunsOfSearch, limit_);
    for (double& load : loads) load = std::min(load, 2 * dma_limit_);
    const Seconds span = given_.warm_up + given_.measured * 2;
    Effort effort;
    for (const double load : loads) {
      effort.packet_hops += hops_ * std::ceil(message_ / context_->machine().packet_size) * load *
                            (span / (message_ / network_->slice().link_rate));
      effort.simulated = std::max(effort.simulated, span * std::max(1.0, load / limit_));
    }
    const double timed = source_for(std::ranges::max(loads), given_).expected_messages();
    effort.memory = 2 * sizeof(Time) * timed;
    effort.less_memory = "shorten --measure";
    PODSIM_TRY(check_effort(*context_, spec_->simulation, effort, "--model kernel without --load"));
    if (timed > kMostTimed)
      return bad_option("load", "over {} messages would be timed; shorten --measure", format_number(kMostTimed));
    return ok();
  }

  // None if the simulation halted or hung.
  std::optional<LoadCurve::Point> measure(double load, Delivery& outcome) const {
    constexpr double kNearlyAll = 0.95;
    interconnect::OpenLoop source = source_for(load, given_);
    outcome = setup_->run(source);
    if (ended_early(outcome.packets)) return std::nullopt;
    LoadCurve::Point point = point_of(load, source);
    point.escapes = outcome.packets ? outcome.packets->escapes : 0;
    const bool is_past_a_limit = load >= std::min(limit_, dma_limit_);
    point.is_saturated = is_past_a_limit || is_overloaded(source, load, given_);
    // For a while, queues that only fill up to their steady length, or wander, grow too.
    const bool is_in_doubt = given_.span() < usual_.span() || point.accepted > kNearlyAll * load;
    if (point.is_saturated && !is_past_a_limit && is_in_doubt && !spec_->simulation.is_traced) {
      const Windows longer = given_.span() < usual_.span() ? usual_ : Windows{given_.warm_up * 4, given_.measured * 4};
      interconnect::OpenLoop again = source_for(load, longer);
      point.is_saturated = ended_early(setup_->run(again).packets) || is_overloaded(again, load, longer);
    }
    return point;
  }

  // Halves the gap between a steady load and a saturated one. Most routings come close to their limit, so it looks
  // there first.
  Interval find_saturation(const std::vector<LoadCurve::Point>& known) const {
    constexpr double kCloseEnough = 0.96;
    constexpr int kMostRuns = 12;
    Interval gap{0, std::min(limit_, dma_limit_)};
    for (const LoadCurve::Point& point : known)
      gap.high = point.is_saturated ? std::min(gap.high, point.offered) : gap.high;
    for (const LoadCurve::Point& point : known)
      gap.low = point.offered < gap.high ? std::max(gap.low, point.offered) : gap.low;
    for (int run = 0; run < kMostRuns && gap.low < kCloseEnough * gap.high; ++run) {
      const double load = run == 0 ? kCloseEnough * gap.high : gap.middle();
      Delivery outcome;
      const std::optional<LoadCurve::Point> point = measure(load, outcome);
      (!point || point->is_saturated ? gap.high : gap.low) = load;
    }
    return gap;
  }

 private:
  // A load that the network cannot take is simulated for at most as long as this one would be, in whole packets.
  static constexpr double kMostOverload = 7;

  // Far past saturation the latest messages never arise, so their latency does not show it, but what arrives does.
  bool is_overloaded(const interconnect::OpenLoop& source, double load, Windows windows) const {
    constexpr double kLeastShortfall = 0.05;
    constexpr double kStandardErrors = 5;
    constexpr double kLatenciesToFill = 4;
    const double offered = source.expected_messages() * (windows.measured / windows.span());
    const bool falls_short =
        windows.warm_up > unloaded_ * kLatenciesToFill &&
        source.accepted() < load * (1 - std::max(kLeastShortfall, kStandardErrors / std::sqrt(offered)));
    return source.was_cut_short() || falls_short || queues_grow(source, unloaded_, each_, windows.span());
  }

  interconnect::OpenLoop source_for(double load, Windows windows) const {
    return {*network_,
            offered_,
            {load, message_, time_of(windows.warm_up), time_of(windows.measured),
             kMostOverload * (std::max(windows.span(), usual_.span()) / each_)},
            static_cast<std::uint64_t>(context_->seed)};
  }

  const TrafficSpec* spec_;
  const PacketSetup* setup_;
  const Context* context_;
  const topology::Network* network_;
  Bytes message_;
  interconnect::Traffic offered_;
  Seconds each_;
  Windows usual_;
  Windows given_;
  double limit_ = 0;
  double dma_limit_ = 0;  // the load that chips can start
  double hops_ = 0;       // of one message from each sender
  Seconds unloaded_;
};

}  // namespace

Result<OfferedLoads> parse_loads(std::string_view text) {
  constexpr double kLeast = 1e-4;
  constexpr double kMost = 100;
  if (same_name(text, "auto")) return OfferedLoads{.seeks_saturation = true};
  std::vector<std::string> values;
  for (const std::string_view item : split(text, ',')) PODSIM_TRY(at(item, add_values(std::string(item), values)));
  OfferedLoads loads{.seeks_saturation = text.find("..") != std::string_view::npos};
  for (const std::string& value : values) {
    const double load = loads.listed.emplace_back(to_number(value).value_or(0));
    if (load < kLeast || load > kMost)
      return bad_input(
          "{} is not a share of one link's rate from {} to {}; give a list such as 0.1,0.5,1, a range such as "
          "0.1..1:0.1, or auto",
          quote(value), kLeast, kMost);
  }
  return loads;
}

Result<Delivery> measure_load_curve(const TrafficSpec& spec, const System& system, const RoutedTraffic& routed,
                                    const Context& context, LoadCurve& curve) {
  OfferedLoads wanted = spec.loads.value_or(OfferedLoads{});
  PODSIM_ASSIGN(const PacketSetup setup, PacketSetup::make(system, spec.simulation, context));
  if (routed.flow.longest_route == 0)
    return bad_option("load", "on this slice the pattern sends nothing; choose another pattern or slice");
  if ((wanted.listed.size() > 1 || wanted.seeks_saturation) && spec.simulation.is_traced)
    return bad_input("--trace shows one simulation; give one --load");
  const CurveRunner runner(spec, setup, routed, context);
  PODSIM_TRY(runner.afford(wanted));
  PODSIM_TRY(context.start_work());

  curve = runner.empty_curve();
  if (wanted.listed.empty()) {
    const Interval gap = curve.saturation.emplace(runner.find_saturation({}));
    const double unit = std::pow(10, std::floor(std::log10(gap.high)) - 2);
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1.1})
      wanted.listed.push_back(round_to_reported_digits(std::round(share * gap.high / unit) * unit));
  }
  Delivery outcome;
  for (const double load : wanted.listed) {
    const std::optional<LoadCurve::Point> point = runner.measure(load, outcome);
    if (!point) return outcome;
    curve.points.push_back(*point);
  }
  if (wanted.seeks_saturation && !curve.saturation) curve.saturation = runner.find_saturation(curve.points);
  return outcome;
}

}  // namespace podsim::sim
