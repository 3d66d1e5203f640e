#include "interconnect/packets/phases.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>

#include "base/random.h"

namespace podsim::interconnect {
namespace {

// Up, so that no fewer bytes move than the kernel counts.
std::int64_t whole_bytes(double bytes) { return static_cast<std::int64_t>(std::ceil(bytes * (1 - 1e-13))); }

// Parallel links share a transfer in proportion to their speeds.
Phase phase_on_links(const Network& network, const std::vector<Demand>& demands, double message_bytes) {
  Phase phase;
  for (const Demand& demand : demands) {
    double speed = 0;
    for (const Arc& arc : network.arcs(demand.src)) speed += arc.to == demand.dst ? network.speed(arc.channel) : 0;
    for (const Arc& arc : network.arcs(demand.src)) {
      if (arc.to != demand.dst) continue;
      const double bytes = demand.messages * message_bytes * network.speed(arc.channel) / speed;
      phase.sends.push_back({demand.src, demand.dst, whole_bytes(bytes), arc.channel});
    }
  }
  return phase;
}

class PhaseSource final : public DmaSource {
 public:
  PhaseSource(const Network& network, std::vector<Phase> phases, Bytes packet, std::uint64_t seed,
              std::vector<Time>* ends)
      : network_(&network), ends_(ends), phases_(std::move(phases)), packet_(packet.value), receipts_(phases_.size()) {
    const auto others = static_cast<double>(network.live_chips().size() - 1);
    for (size_t index = 0; index < phases_.size(); ++index) {
      const Phase& phase = phases_[index];
      total_bytes_ += phase.steps * static_cast<double>(phase.between_all_pairs) * others * (others + 1);
      for (const Phase::Send& send : phase.sends) {
        receipts_[index].emplace_back(send.dst, dmas_for(phase, send.bytes));
        total_bytes_ += phase.steps * static_cast<double>(send.bytes);
      }
      std::sort(receipts_[index].begin(), receipts_[index].end());
    }
    for (const Phase::Send& send : ends != nullptr ? phases_[0].sends : std::vector<Phase::Send>()) {
      missing_.resize(ends->size());
      missing_[send.row] = dmas_for(phases_[0], send.bytes);
      (*ends)[send.row] = kEndOfTime;
    }
    Random seeds(seed);
    for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
      chips_.push_back({Random(seeds.next())});
      if (network.is_alive(chip) && !phases_.empty()) begin_step(chip);
    }
  }

  std::optional<RemoteDma> next(ChipId chip) override {
    Place& place = chips_[chip];
    while (place.phase < count_of(phases_)) {
      if (place.turn == count_of(place.order)) begin_round(place);
      if (!place.order.empty()) return next_of_round(chip, place);
      if (!end_step(chip)) break;
    }
    return std::nullopt;
  }

  // The tag is the step, or the row if ends are wanted.
  bool arrived(ChipId chip, std::int64_t tag, Time time) override {
    if (ends_ != nullptr && --missing_[tag] == 0) (*ends_)[tag] = time;
    const std::int64_t step = ends_ != nullptr ? 0 : tag;
    if (step + 1 == steps_) return false;
    Arrivals& arrivals = chips_[chip].arrivals[step];
    arrivals.last = std::max(arrivals.last, time);
    return ++arrivals.dmas == chips_[chip].dmas_due && step == chips_[chip].step;
  }

  bool allows_threads() const override { return true; }

  double share_done() const override {
    double bytes = 0;
    for (const Place& place : chips_) bytes += place.started_bytes;
    return bytes / total_bytes_;
  }

 private:
  struct Arrivals {
    std::int64_t dmas = 0;
    Time last = 0;
  };

  struct Place {
    Random random;
    int phase = 0;
    int step_of_phase = 0;
    std::int64_t step = 0;
    Time since = 0;
    std::int64_t dmas_due = 0;
    std::vector<int> order;  // of this round: places in the phase's list, or chips
    int turn = 0;
    std::int64_t offset = 0;  // the bytes that earlier rounds sent to each
    double started_bytes = 0;
    absl::flat_hash_map<std::int64_t, Arrivals> arrivals;  // by step
  };

  std::int64_t dmas_for(const Phase& phase, std::int64_t bytes) const {
    return phase.goes_in_rounds ? (bytes + packet_ - 1) / packet_ : 1;
  }

  void begin_step(ChipId chip) {
    Place& place = chips_[chip];
    const Phase& phase = phases_[place.phase];
    place.turn = 0;
    place.offset = 0;
    place.dmas_due = 0;
    if (phase.between_all_pairs > 0) {
      for (const ChipId other : network_->live_chips()) {
        if (other != chip) place.order.push_back(other);
      }
      place.dmas_due = count_of(place.order) * dmas_for(phase, phase.between_all_pairs);
    }
    const auto is_earlier = [&](const Phase::Send& send) { return send.src < chip; };
    for (auto send = std::partition_point(phase.sends.begin(), phase.sends.end(), is_earlier);
         send != phase.sends.end() && send->src == chip; ++send)
      place.order.push_back(static_cast<int>(send - phase.sends.begin()));
    const std::vector<Receipt>& receipts = receipts_[place.phase];
    for (auto receipt = std::lower_bound(receipts.begin(), receipts.end(), Receipt{chip, 0});
         receipt != receipts.end() && receipt->first == chip; ++receipt)
      place.dmas_due += receipt->second;
    if (phase.goes_in_rounds) place.random.shuffle(place.order);
  }

  void begin_round(Place& place) const {
    const Phase& phase = phases_[place.phase];
    place.turn = 0;
    place.offset += packet_;
    if (!phase.goes_in_rounds) return place.order.clear();
    std::erase_if(place.order, [&](int index) {
      return (phase.between_all_pairs > 0 ? phase.between_all_pairs : phase.sends[index].bytes) <= place.offset;
    });
    place.random.shuffle(place.order);
  }

  RemoteDma next_of_round(ChipId chip, Place& place) {
    const Phase& phase = phases_[place.phase];
    const int index = place.order[place.turn++];
    Phase::Send send =
        phase.between_all_pairs > 0 ? Phase::Send{chip, ChipId{index}, phase.between_all_pairs} : phase.sends[index];
    if (phase.goes_in_rounds) send.bytes = std::min(packet_, send.bytes - place.offset);
    place.started_bytes += static_cast<double>(send.bytes);
    return {chip,     send.dst, send.bytes, std::max(place.since, send.start), ends_ != nullptr ? send.row : place.step,
            send.link};
  }

  // Returns false if receives are missing, or nothing follows.
  bool end_step(ChipId chip) {
    Place& place = chips_[chip];
    if (place.step + 1 == steps_) return false;
    if (place.dmas_due > 0) {
      const auto arrivals = place.arrivals.find(place.step);
      if (arrivals == place.arrivals.end() || arrivals->second.dmas < place.dmas_due) return false;
      place.since = std::max(place.since, arrivals->second.last);
      place.arrivals.erase(arrivals);
    }
    ++place.step;
    if (++place.step_of_phase == phases_[place.phase].steps) {
      place.step_of_phase = 0;
      ++place.phase;
    }
    begin_step(chip);
    return true;
  }

  using Receipt = std::pair<ChipId, std::int64_t>;

  const Network* network_;
  std::vector<Time>* ends_;
  std::vector<std::int64_t> missing_;  // DMAs of each row, if its end is wanted
  std::vector<Phase> phases_;
  std::int64_t packet_;
  std::int64_t steps_ = std::accumulate(phases_.begin(), phases_.end(), std::int64_t{0},
                                        [](std::int64_t sum, const Phase& phase) { return sum + phase.steps; });
  std::vector<std::vector<Receipt>> receipts_;  // for each phase: a destination, and the DMAs of one send to it
  std::vector<Place> chips_;
  double total_bytes_ = 0;
};

}  // namespace

bool needs_rounds(const Traffic& traffic) {
  const std::vector<Demand>& demands = traffic.demands;
  for (size_t i = topology::kPorts; i < demands.size(); ++i) {
    if (demands[i].src == demands[i - topology::kPorts].src) return true;
  }
  return traffic.is_all_to_all();
}

Phase phase_of(LaneRoutes& routes, const Traffic& traffic, double message_bytes) {
  Phase phase{.between_all_pairs = whole_bytes(traffic.between_all_pairs * message_bytes),
              .goes_in_rounds = needs_rounds(traffic)};
  std::vector<std::tuple<ChipId, int, size_t>> order;
  for (const Demand& demand : traffic.demands)
    order.emplace_back(demand.src, phase.goes_in_rounds ? 0 : routes.hops(demand.src, demand.dst), order.size());
  std::sort(order.begin(), order.end());
  for (const auto& [src, hops, index] : order) {
    const Demand& demand = traffic.demands[index];
    phase.sends.push_back(
        {src, demand.dst, whole_bytes(demand.messages * message_bytes), topology::kNoChannel, static_cast<int>(index)});
  }
  return phase;
}

Phase phase_of_rows(const TrafficRows& rows) {
  Phase phase;
  for (int index = 0; const Demand& row : rows.demands) {
    if (row.src != row.dst && row.messages > 0)
      phase.sends.push_back(
          {row.src, row.dst, whole_bytes(row.messages), topology::kNoChannel, index, rows.start_of(index)});
    ++index;
  }
  std::stable_sort(phase.sends.begin(), phase.sends.end(),
                   [](auto& a, auto& b) { return std::tie(a.src, a.start) < std::tie(b.src, b.start); });
  return phase;
}

Traffic routed_traffic(const Network& network, const std::vector<Phase>& phases) {
  std::vector<Demand> demands;
  for (const Phase& phase : phases) {
    if (phase.between_all_pairs > 0) return Traffic::all_to_all();
    for (const Phase::Send& send : phase.sends) {
      if (send.link == topology::kNoChannel)
        demands.push_back({send.src, send.dst, phase.steps * static_cast<double>(send.bytes)});
    }
  }
  return Traffic::of(network, std::move(demands));
}

std::vector<Phase> phases_of(LaneRoutes& routes, const Schedule& schedule, const ScheduleCost& cost, Bytes buffer) {
  const double chunk = static_cast<double>(buffer.value) / schedule.chunks_per_buffer();
  std::vector<Phase> phases;
  for (int step = 0; step < schedule.steps(); step += phases.back().steps) {
    const Stretch stretch = schedule.stretch_at(step);
    phases.push_back(cost.routed_stretches[phases.size()]
                         ? phase_of(routes, stretch.traffic, chunk)
                         : phase_on_links(routes.network(), stretch.traffic.demands, chunk));
    phases.back().steps = stretch.last - step;
  }
  return phases;
}

std::unique_ptr<DmaSource> phase_source(const Network& network, std::vector<Phase> phases, Bytes packet,
                                        std::uint64_t seed, std::vector<Time>* ends) {
  return std::make_unique<PhaseSource>(network, std::move(phases), packet, seed, ends);
}

}  // namespace podsim::interconnect
