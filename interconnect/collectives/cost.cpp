#include "interconnect/collectives/cost.h"
#include "base/job.h"

#include <algorithm>
#include <bit>

namespace podsim::interconnect {
namespace {

// The longest chain of dependent transfers so far, up to each chip and each link.
class Chains {
 public:
  // `queue` is where transfers wait for each other: a channel, or kNoChannel for nowhere.
  struct Leg {
    ChipId src;
    ChipId dst;
    ChannelId queue;
    double time;
  };

  explicit Chains(const Network& network) : ready_(network.chip_count()), free_(network.channel_count() + 1) {}

  double longest() const { return *std::max_element(ready_.begin(), ready_.end()); }

  // Once a step delays all that it touches by the same time, so will the rest, which are then skipped.
  void run_steps(const std::vector<Leg>& legs, int steps) {
    for (int step = 1; step <= steps; ++step) {
      const bool look = std::has_single_bit(static_cast<unsigned>(step)) && step < steps;
      const std::vector<double> before = look ? touched_by(legs) : std::vector<double>();
      run_step(legs);
      if (!look || legs.empty()) continue;
      const std::vector<double> after = touched_by(legs);
      const double delay = after[0] - before[0];
      const auto same_delay = [&](double then, double now) { return std::abs(now - then - delay) <= 1e-12 * now; };
      if (!std::equal(before.begin(), before.end(), after.begin(), same_delay)) continue;
      for (size_t i = 0, next = 0; i < legs.size(); ++i) {
        for_each_time(legs[i], [&](double& time) { time = after[next++] + delay * (steps - step); });
      }
      return;
    }
  }

  // Steps that start together and end together.
  void run_in_lock_step(const Network& network, const Traffic& traffic, const Loads& loads, double time) {
    double start = traffic.is_all_to_all() ? longest() : 0;
    for (const Demand& demand : traffic.demands) start = std::max(start, ready_[demand.src]);
    for (size_t channel = 0; channel < loads.size(); ++channel)
      start = std::max(start, loads[channel] > 0 ? free_[channel + 1] : 0);
    for (const Demand& demand : traffic.demands) ready_[demand.dst] = std::max(ready_[demand.dst], start + time);
    for (size_t channel = 0; channel < loads.size(); ++channel) {
      if (loads[channel] > 0) free_[channel + 1] = start + time;
    }
    if (!traffic.is_all_to_all()) return;
    for (const ChipId chip : network.live_chips()) ready_[chip] = start + time;
  }

 private:
  template <typename Visit>
  void for_each_time(const Leg& leg, Visit visit) {
    visit(ready_[leg.src]);
    visit(ready_[leg.dst]);
    if (leg.queue != topology::kNoChannel) visit(free_[leg.queue + 1]);
  }

  std::vector<double> touched_by(const std::vector<Leg>& legs) {
    std::vector<double> times;
    for (const Leg& leg : legs) for_each_time(leg, [&](double time) { times.push_back(time); });
    return times;
  }

  void run_step(const std::vector<Leg>& legs) {
    arrivals_.resize(legs.size());
    for (size_t i = 0; i < legs.size(); ++i) {
      const Leg& leg = legs[i];
      arrivals_[i] = std::max(ready_[leg.src], free_[leg.queue + 1]) + leg.time;
      if (leg.queue != topology::kNoChannel) free_[leg.queue + 1] = arrivals_[i];
    }
    for (size_t i = 0; i < legs.size(); ++i) ready_[legs[i].dst] = std::max(ready_[legs[i].dst], arrivals_[i]);
  }

  std::vector<double> ready_;
  std::vector<double> free_;  // by channel + 1, so that kNoChannel is always free
  std::vector<double> arrivals_;
};

class Costing {
 public:
  Costing(const Schedule& schedule, const Router& router, const Latencies& latencies)
      : network_(&router.network()),
        router_(&router),
        latencies_(latencies),
        chunk_(1.0 / schedule.chunks_per_buffer()),
        on_links_(*network_),
        in_latency_(*network_),
        cost_{.steps = schedule.steps(),
              .blocks = schedule.blocks_per_chip(),
              .loads = Loads(network_->channel_count())} {}

  void add(const Stretch& stretch) {
    const int steps = stretch.last - stretch.first;
    cost_.routed_stretches.push_back(takes_routes(stretch.traffic));
    if (cost_.routed_stretches.back()) {
      add_routed(stretch.traffic, steps);
    } else {
      add_neighbourly(stretch.traffic.demands, steps);
    }
  }

  ScheduleCost finish() {
    cost_.buffers = on_links_.longest();
    cost_.latency = Seconds{in_latency_.longest()};
    return std::move(cost_);
  }

 private:
  bool takes_routes(const Traffic& traffic) {
    if (router_->has_users_routes() || traffic.is_all_to_all() || cost_.steps == 1) return true;
    double on_slow_links = 0;
    double on_others = 0;
    for (const Demand& demand : traffic.demands) {
      const ChannelId channel = network_->channel_between(demand.src, demand.dst);
      if (channel == topology::kNoChannel) return true;
      double& busiest = network_->speed(channel) < 1 ? on_slow_links : on_others;
      busiest = std::max(busiest, demand.messages / network_->speed(channel));
    }
    constexpr double kClearly = 1.5;
    return on_slow_links > kClearly * on_others &&
           on_slow_links > kClearly * find_bottleneck(*network_, router_->carry(traffic).loads).load;
  }

  // Parallel links share a transfer in proportion to their speeds.
  void add_neighbourly(const std::vector<Demand>& demands, int steps) {
    std::vector<Chains::Leg> legs;
    legs.reserve(demands.size());
    for (const Demand& demand : demands) {
      const std::span<const Arc> arcs = network_->arcs(demand.src);
      double speed = 0;
      for (const Arc& arc : arcs) speed += arc.to == demand.dst ? network_->speed(arc.channel) : 0;
      const double time = demand.messages * chunk_ / speed;
      for (const Arc& arc : arcs) {
        if (arc.to == demand.dst) cost_.loads[arc.channel] += steps * time * network_->speed(arc.channel);
      }
      legs.push_back({demand.src, demand.dst, network_->channel_between(demand.src, demand.dst), time});
    }
    on_links_.run_steps(legs, steps);
    for (Chains::Leg& leg : legs) {
      const Seconds latency = network_->latency(leg.queue, latencies_.hop);
      cost_.farthest = std::max(cost_.farthest, latency);
      leg = {leg.src, leg.dst, topology::kNoChannel, (latencies_.setup + latency).value};
    }
    in_latency_.run_steps(legs, steps);
  }

  void add_routed(const Traffic& traffic, int steps) {
    cost_.routed = true;
    const Flow flow = router_->carry(traffic);
    const RouteLatencies routes = route_latencies(*router_, traffic, flow, latencies_.hop);
    cost_.farthest = std::max(cost_.farthest, routes.longest);
    if (cost_.steps == 1) cost_.single_step.emplace(*router_, traffic, flow, latencies_);
    for (size_t channel = 0; channel < flow.loads.size(); ++channel)
      cost_.loads[channel] += steps * chunk_ * flow.loads[channel];
    const double load = find_bottleneck(*network_, flow.loads).load;
    if (flow.lower_bound)
      cost_.optimality_gap = std::max(cost_.optimality_gap.value_or(0), load / *flow.lower_bound - 1);
    on_links_.run_in_lock_step(*network_, traffic, flow.loads, steps * chunk_ * load);
    if (traffic.is_all_to_all())
      return in_latency_.run_in_lock_step(*network_, traffic, {}, steps * (latencies_.setup + routes.longest).value);
    std::vector<Chains::Leg> legs;
    legs.reserve(traffic.demands.size());
    for (size_t i = 0; i < traffic.demands.size(); ++i) {
      legs.push_back({traffic.demands[i].src, traffic.demands[i].dst, topology::kNoChannel,
                      (latencies_.setup + routes.of_demands[i]).value});
    }
    in_latency_.run_steps(legs, steps);
  }

  const Network* network_;
  const Router* router_;
  Latencies latencies_;
  double chunk_;
  Chains on_links_;
  Chains in_latency_;
  ScheduleCost cost_;
};

}  // namespace

ScheduleCost cost_of(const Schedule& schedule, const Router& router, const Latencies& latencies) {
  Costing costing(schedule, router, latencies);
  for (int step = 0; step < schedule.steps();) {
    stop_if_cancelled();
    const Stretch stretch = schedule.stretch_at(step);
    PODSIM_CHECK(stretch.first == step);
    costing.add(stretch);
    step = stretch.last;
  }
  return costing.finish();
}

}  // namespace podsim::interconnect
