#include "sim/network/collective_planner.h"

#include <algorithm>
#include <bit>

#include <sstream>
#include "base/files/text_file.h"
#include "base/job.h"
#include "base/text.h"
#include "core/program.h"
#include "interconnect/collectives/algorithms/trees.h"
#include "interconnect/collectives/bound.h"
#include "interconnect/collectives/schedule_file.h"
#include "interconnect/packets/phases.h"
#include "sim/network/collective_overhead.h"
#include "sim/network/evidence.h"
#include "sim/system.h"

namespace podsim::sim {

using namespace interconnect;

Latencies latencies_of(const Machine& machine) { return {machine.remote_dma_setup, machine.link_latency}; }

CollectiveRow PlannedCollective::row_with(Seconds time, std::optional<PacketRecord> packets) const {
  CollectiveRow timed = row;
  timed.time = time;
  timed.packets = std::move(packets);
  timed.limit = limit_of(row.kernel_time, row.bandwidth_time, timed.packets, time);
  timed.algorithm_bandwidth = time > Seconds{} ? row.bytes / time : row.algorithm_bandwidth;
  timed.bus_bandwidth = timed.algorithm_bandwidth * bus_factor;
  return timed;
}

CollectivePlanner::CollectivePlanner(System system, Collective collective)
    : system_(std::move(system)),
      collective_(std::move(collective)),
      latencies_(latencies_of(system_.machine())),
      link_rate_(system_.slice().link_rate) {
  // An algorithm that uses every link is also tried without those that are slower than each of these shares.
  constexpr std::array kSlowSpeeds{0.1, 0.3, 0.7};
  const Network& network = system_.network();
  if (network.is_uniform()) return;
  int links = network.live_link_count();
  for (const double speed : kSlowSpeeds) {
    Result<Network> fewer = network.without_links_slower_than(speed);
    if (!fewer.ok() || fewer->live_link_count() == links) continue;
    links = fewer->live_link_count();
    without_slow_links_.push_back(std::make_unique<const Network>(*std::move(fewer)));
  }
}

Result<CollectivePlanner> CollectivePlanner::make(const System& system, Collective collective,
                                                  const std::string& algorithm, const Files& files,
                                                  Warnings& warnings) {
  const TimedPhase phase("planning a collective");
  CollectivePlanner planner(system, std::move(collective));
  if (same_name(algorithm, kFastest)) {
    // XLA's broadcast and exchanges are schedules that other algorithms have too, so it is not tried for those.
    const bool has_own = planner.collective_.op != CollectiveKind::kBroadcast && !is_exchange(planner.collective_.op);
    for (const Algorithm& any : algorithms()) {
      if ((any.name != kXla || has_own) && any.name != kTrees && !any.is_baseline)
        planner.add_built_in(any).IgnoreError();
    }
    if (!is_exchange(planner.collective_.op) && planner.collective_.ranks() > 1)
      planner.most_bandwidth_of_trees_ = most_bandwidth_of_trees(system.network(), planner.collective_);
    return planner;
  }
  const Result<AlgorithmEntry> named =
      system.environment()->services.registries->algorithms.find("algorithm", algorithm);
  if (named.ok()) {
    PODSIM_TRY(about("algorithm", named->built_in != nullptr ? planner.add_built_in(*named->built_in)
                                                             : planner.add_users(*named, files)));
    return planner;
  }
  if (!files.is_meant(algorithm)) return about("algorithm", named.status());
  PODSIM_ASSIGN(const SchedulePointer schedule,
                read_schedule(system.network(), planner.collective_, algorithm, warnings, files));
  planner.planned_.push_back({algorithm, schedule});
  return planner;
}

Result<CollectivePlanner> CollectivePlanner::built_in(const System& system, Collective collective,
                                                      std::string_view algorithm) {
  Warnings none;
  return make(system, std::move(collective), std::string(algorithm), {}, none);
}

// More pieces fill a pipeline sooner, but little is gained below what a link carries in one step's latency.
int CollectivePlanner::most_pieces(Bytes bytes) const {
  constexpr double kMostDmas = 16'384;  // of a chip, so that its plan fits in SMEM
  const bool is_on_trees = planned_[0].algorithm == kTrees;
  if (!is_built_in_ || (collective_.op != CollectiveKind::kBroadcast && !is_on_trees)) return 1;
  double most = 1024;
  for (const SchedulePointer& variant :
       is_on_trees ? planned_[0].schedule->variants(1) : std::vector<SchedulePointer>())
    most = std::clamp(kMostDmas / variant->blocks_per_chip(), 1.0, most);
  return static_cast<int>(std::bit_floor(
      static_cast<unsigned>(std::clamp(bytes / link_rate_ / (latencies_.setup + latencies_.hop), 1.0, most))));
}

Status CollectivePlanner::add_built_in(const Algorithm& algorithm) {
  is_built_in_ = true;
  const auto add_on = [&](const Network& network) -> Status {
    PODSIM_ASSIGN(SchedulePointer schedule, algorithm.schedule(network, collective_));
    if (SchedulePointer other = algorithm.short_schedule(network, collective_))
      planned_.push_back({std::string(algorithm.name), std::move(other)});
    planned_.push_back({std::string(algorithm.name), std::move(schedule)});
    return ok();
  };
  Status added = add_on(system_.network());
  for (const auto& network : without_slow_links_) {
    if (algorithm.needs_every_link) add_on(*network).IgnoreError();
  }
  return added;
}

Status CollectivePlanner::add_users(const AlgorithmEntry& entry, const Files& files) {
  const auto maker = entry.users.find(collective_.op);
  if (maker == entry.users.end())
    return bad_input("{} has no {}; register one, or choose another algorithm", entry.name,
                     operation(collective_.op).name);
  std::vector<ListedTransfer> transfers;
  for (const Group& group : collective_.groups.members) {
    const std::vector<ListedTransfer> own = maker->second(system_, group);
    transfers.insert(transfers.end(), own.begin(), own.end());
  }
  PODSIM_ASSIGN(SchedulePointer schedule,
                at(entry.name, schedule_of(system_.network(), collective_, std::move(transfers))));
  std::ostringstream rows;
  write_schedule(*schedule, rows);
  files.note("the algorithm " + entry.name, rows.str());
  planned_.push_back({entry.name, std::move(schedule)});
  return ok();
}

const std::vector<CollectivePlanner::Costed>& CollectivePlanner::candidates(int pieces) {
  std::vector<Costed>& costed = costed_[pieces];
  if (!costed.empty()) return costed;
  for (const Costed& planned : planned_) {
    std::vector<SchedulePointer> variants = planned.schedule->variants(pieces);
    if (variants.empty()) variants.push_back(planned.schedule);
    for (const SchedulePointer& schedule : variants)
      costed.push_back({planned.algorithm, schedule, cost_of(*schedule, system_.router(), latencies_)});
  }
  return costed;
}

// XLA cannot scatter shards that are smaller than a register.
const CollectivePlanner::Costed* CollectivePlanner::as_all_reduce(Bytes bytes) {
  if (collective_.op != CollectiveKind::kReduceScatter || planned_[0].algorithm != kXla ||
      bytes.value >= std::int64_t{core::kVectorBytes} * collective_.ranks())
    return nullptr;
  if (!all_reduce_) {
    const Algorithm* xla = *find_named(algorithms(), "algorithm", kXla);
    const Collective sum{CollectiveKind::kAllReduce, collective_.groups};
    SchedulePointer schedule = xla->short_schedule(system_.network(), sum);
    if (schedule == nullptr) schedule = *xla->schedule(system_.network(), sum);
    all_reduce_ = {std::string(kXla), schedule, cost_of(*schedule, system_.router(), latencies_)};
  }
  return &*all_reduce_;
}

Seconds CollectivePlanner::overhead_of(const Costed& costed, Bytes bytes, bool as_xla) const {
  const bool sums_all = all_reduce_ && &costed == &*all_reduce_;
  return overhead_on_cores(system_.machine(), sums_all ? CollectiveKind::kAllReduce : collective_.op,
                           collective_.ranks(), costed.cost, costed.schedule->chunks_per_buffer(), bytes,
                           bytes / link_rate_ * costed.cost.buffers) +
         (as_xla ? overhead_of_xla(system_.machine(), collective_) : Seconds{});
}

Seconds CollectivePlanner::time_on_links(const Costed& costed, Bytes bytes) const {
  if (!costed.cost.single_step) return bytes / link_rate_ * costed.cost.buffers + costed.cost.latency;
  return costed.cost.single_step->time(bytes / link_rate_ * (1.0 / costed.schedule->chunks_per_buffer()));
}

const CollectivePlanner::Costed& CollectivePlanner::fastest(Bytes bytes) {
  constexpr double kFaster = 1 - 1e-9;
  if (const Costed* all_reduce = as_all_reduce(bytes)) return *all_reduce;
  const Costed* best = nullptr;
  Seconds best_time;
  // Each piece adds a step's latency, so pieces are halved while that helps some algorithm.
  std::vector<Seconds> times;
  for (int pieces = most_pieces(bytes), gains = 1; pieces > 0 && gains > 0; pieces /= 2) {
    const std::vector<Costed>& all = candidates(pieces);
    times.resize(all.size(), Seconds{HUGE_VAL});
    gains = 0;
    for (size_t index = 0; index < all.size(); ++index) {
      const Seconds own =
          time_on_links(all[index], bytes) + overhead_of(all[index], bytes, all[index].algorithm == kXla);
      if (own < std::exchange(times[index], own)) ++gains;
      if (best == nullptr || own < best_time * kFaster) std::tie(best, best_time) = std::pair(&all[index], own);
    }
  }
  PODSIM_CHECK(best != nullptr);
  return *best;
}

// A pipeline of p pieces loses a few of them while it fills, and p times a step's latency.
bool CollectivePlanner::trees_may_beat(Seconds time, Bytes bytes) const {
  constexpr double kFewestPiecesLost = 2;
  if (most_bandwidth_of_trees_ == 0) return false;
  const Seconds least =
      bytes / link_rate_ * (operation(collective_.op).bus_factor(collective_.ranks()) / most_bandwidth_of_trees_);
  return least + Seconds{2 * std::sqrt(kFewestPiecesLost * least.value * (latencies_.setup + latencies_.hop).value)} <
         time;
}

Result<PlannedCollective> CollectivePlanner::plan(Bytes bytes) {
  PODSIM_ASSIGN(PlannedCollective planned, plan_own(bytes));
  if (!trees_may_beat(planned.row.bandwidth_time, bytes)) return planned;
  if (trees_ == nullptr) {
    Result<CollectivePlanner> planner = built_in(system_, collective_, kTrees);
    if (!planner.ok()) return planned;
    trees_ = std::make_unique<CollectivePlanner>(*std::move(planner));
  }
  PODSIM_ASSIGN(PlannedCollective on_trees, trees_->plan(bytes));
  return on_trees.row.time < planned.row.time ? on_trees : planned;
}

Result<PlannedCollective> CollectivePlanner::plan_own(Bytes bytes) {
  const Costed& best = fastest(bytes);
  const bool is_xla = best.algorithm == kXla;
  const Seconds overhead = overhead_of(best, bytes, is_xla);
  CollectiveRow row{.operation = std::string(operation(collective_.op).name),
                    .bytes = bytes,
                    .algorithm = best.algorithm,
                    .steps = best.cost.steps,
                    .bandwidth_time = bytes / link_rate_ * best.cost.buffers,
                    .routed = best.cost.routed,
                    .optimality_gap = best.cost.optimality_gap,
                    .kernel_time = time_on_links(best, bytes) + overhead};
  PODSIM_ASSIGN(row.links, link_use(system_.network(), best.cost.loads));
  PlannedCollective planned{std::move(row), best.schedule,
                            &best.cost,     operation(collective_.op).bus_factor(collective_.ranks()),
                            overhead,       is_xla ? overhead_of_xla(system_.machine(), collective_) : Seconds{}};
  planned.row = planned.row_with(planned.row.kernel_time, std::nullopt);
  return planned;
}

// What has been costed here is not costed again: routing an all-to-all may take seconds.
Result<Seconds> CollectivePlanner::time_of_xla(Bytes bytes) {
  if (is_exchange(collective_.op) && is_built_in_) {
    const Costed& direct = candidates(1)[0];
    return time_on_links(direct, bytes) + overhead_of(direct, bytes, true);
  }
  if (xla_ == nullptr) {
    PODSIM_ASSIGN(CollectivePlanner planner, built_in(system_, collective_, kXla));
    xla_ = std::make_unique<CollectivePlanner>(std::move(planner));
  }
  PODSIM_ASSIGN(const PlannedCollective planned, xla_->plan(bytes));
  return planned.row.time;
}

Rate CollectivePlanner::bus_bandwidth_bound() const {
  return link_rate_ * interconnect::bus_bandwidth_bound(system_.network(), collective_);
}

}  // namespace podsim::sim
