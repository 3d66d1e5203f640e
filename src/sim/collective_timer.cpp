#include "sim/collective_timer.h"

#include <algorithm>
#include <bit>

#include "base/files/text_file.h"
#include "base/text.h"
#include "interconnect/collectives/bound.h"
#include "interconnect/collectives/schedule_file.h"
#include "interconnect/packet/phases.h"
#include "sim/evidence.h"
#include "sim/scenario.h"

namespace podsim::sim {

using namespace interconnect;

CollectiveTimer::CollectiveTimer(const Machine& machine, Router& router, Collective collective)
    : router_(&router),
      collective_(std::move(collective)),
      latencies_(latencies_of(machine)),
      link_rate_(router.network().slice().link_rate) {
  const Network& network = router.network();
  if (network.is_uniform()) return;
  int links = network.live_link_count();
  for (const double speed : {0.1, 0.3, 0.7}) {
    Result<Network> fewer = network.without_links_slower_than(speed);
    if (!fewer.ok() || fewer->live_link_count() == links) continue;
    links = fewer->live_link_count();
    without_slow_links_.push_back(std::make_unique<const Network>(*std::move(fewer)));
  }
}

Result<CollectiveTimer> CollectiveTimer::make(const Machine& machine, Router& router, Collective collective,
                                              const std::string& algorithm, Warnings& warnings, const Files& files) {
  CollectiveTimer timer(machine, router, std::move(collective));
  const auto named = find_named(algorithms(), "algorithm", algorithm);
  if (same_name(algorithm, "auto")) {
    for (const Algorithm& any : algorithms()) timer.algorithms_.push_back(&any);
  } else if (named.ok()) {
    timer.algorithms_.push_back(*named);
  } else if (files.is_meant(algorithm)) {
    PODSIM_ASSIGN(const SchedulePointer schedule,
                  read_schedule(router.network(), timer.collective_, algorithm, warnings, files));
    timer.planned_.push_back({algorithm, schedule});
  } else {
    return at("--algorithm", named.status());
  }
  PODSIM_TRY(timer.plan());
  return timer;
}

// More pieces fill a broadcast's pipeline sooner, but little is gained below what a link carries in one step's latency.
int CollectiveTimer::most_pieces(Bytes bytes) const {
  constexpr double kMostPieces = 1024;
  if (collective_.op != Op::kBroadcast || algorithms_.empty()) return 1;
  return static_cast<int>(
      std::bit_floor(static_cast<unsigned>(std::clamp(bytes / link_rate_ / latencies_.over(1), 1.0, kMostPieces))));
}

Status CollectiveTimer::plan() {
  for (const Algorithm* algorithm : algorithms_) {
    const auto plan_on = [&](const Network& network) -> Status {
      PODSIM_ASSIGN(SchedulePointer schedule, algorithm->schedule(network, collective_));
      planned_.push_back({std::string(algorithm->name), std::move(schedule)});
      return ok();
    };
    if (const Status planned = plan_on(router_->network()); !planned.ok() && algorithms_.size() == 1)
      return at("--algorithm", planned);
    for (const auto& network : without_slow_links_) {
      if (algorithm->needs_every_link) plan_on(*network).IgnoreError();
    }
  }
  return ok();
}

const std::vector<CollectiveTimer::Costed>& CollectiveTimer::candidates(int pieces) {
  std::vector<Costed>& costed = costed_[pieces];
  if (!costed.empty()) return costed;
  for (const Costed& planned : planned_) {
    std::vector<SchedulePointer> variants = planned.schedule->variants(pieces);
    if (variants.empty()) variants.push_back(planned.schedule);
    for (const SchedulePointer& schedule : variants)
      costed.push_back({planned.algorithm, schedule, cost_of(*schedule, *router_, latencies_)});
  }
  return costed;
}

Result<CollectiveTimer::Timed> CollectiveTimer::time(Bytes bytes, Seconds each_block) {
  constexpr double kFaster = 1 - 1e-9;
  const auto bandwidth_time = [&](const Costed& costed) { return bytes / link_rate_ * costed.cost.buffers; };
  const auto total_time = [&](const Costed& costed) {
    if (!costed.cost.single_step) return bandwidth_time(costed) + costed.cost.latency;
    return costed.cost.single_step->time(bytes / link_rate_ * (1.0 / costed.schedule->chunks_per_buffer()), latencies_);
  };
  const auto price = [&](const Costed& costed) {
    return total_time(costed) + each_block * costed.schedule->blocks_per_chip();
  };
  const Costed* fastest = nullptr;
  // Each piece adds a step's latency, so pieces are halved while that helps some algorithm.
  std::vector<Seconds> prices;
  for (int pieces = most_pieces(bytes), gains = 1; pieces > 0 && gains > 0; pieces /= 2) {
    const std::vector<Costed>* all = &candidates(pieces);
    prices.resize(all->size(), Seconds{HUGE_VAL});
    gains = 0;
    for (size_t index = 0; index < all->size(); ++index) {
      const Seconds own = price((*all)[index]);
      if (own < prices[index]) ++gains;
      prices[index] = own;
      if (fastest == nullptr || own < price(*fastest) * kFaster) fastest = &(*all)[index];
    }
  }
  PODSIM_CHECK(fastest != nullptr);
  const Costed& best = *fastest;

  CollectiveRow row{.operation = std::string(operation(collective_.op).name),
                    .bytes = bytes,
                    .algorithm = best.algorithm,
                    .steps = best.cost.steps,
                    .bandwidth_time = bandwidth_time(best),
                    .routed = best.cost.routed,
                    .optimality_gap = best.cost.optimality_gap,
                    .kernel_time = total_time(best)};
  set_time(row, row.kernel_time);
  PODSIM_ASSIGN(row.links, link_use(router_->network(), best.cost.loads));
  return Timed{std::move(row), best.schedule, &best.cost};
}

Rate CollectiveTimer::bus_bandwidth_bound() const {
  return link_rate_ * interconnect::bus_bandwidth_bound(router_->network(), collective_);
}

void CollectiveTimer::set_time(CollectiveRow& row, Seconds time) const {
  row.time = time;
  row.limit = limit_of(row.kernel_time, row.bandwidth_time, row.packets, time);
  if (time > Seconds{}) row.algorithm_bandwidth = row.bytes / time;
  row.bus_bandwidth = row.algorithm_bandwidth * operation(collective_.op).bus_factor(collective_.ranks());
}

std::vector<ChannelUse> CollectiveTimer::simulate(const Context& context, const PacketSetup& setup,
                                                  Timed& timed) const {
  std::vector<Phase> phases = phases_of(setup.routes(), *timed.schedule, *timed.cost, timed.row.bytes);
  PacketSetup::Outcome outcome =
      setup.run(*phase_source(router_->network(), std::move(phases), context.machine.packet_size, context.seed));
  timed.row.packets = std::move(outcome.packets);
  set_time(timed.row, outcome.time);
  return std::move(outcome.uses);
}

// Steps between neighbours move in runs, of which only a few packets cost anything.
double packet_hops_of(const Machine& machine, const CollectiveRow& row, bool moves_runs) {
  constexpr double kCostOfRun = 16;
  const double hops = row.links.total_load * (row.bytes / machine.packet_size);
  return row.routed || !moves_runs ? hops : std::min(hops, kCostOfRun * row.steps * row.links.all.count);
}

void add_effort(const Context& context, const PacketSetup& setup, const CollectiveRow& row, Effort& effort) {
  effort.packet_hops += packet_hops_of(context.machine, row, setup.options().moves_runs);
  effort.simulated = std::max(effort.simulated, row.kernel_time);
}

}  // namespace podsim::sim
