#include "interconnect/packets/open_loop.h"

#include <algorithm>

namespace podsim::interconnect {

Traffic one_message_a_sender(const Network& network, Traffic traffic) {
  if (traffic.is_all_to_all()) return Traffic::all_to_all(1.0 / (count_of(network.live_chips()) - 1));
  double total = 0;
  int senders = 0;
  for (size_t i = 0; i < traffic.demands.size(); ++i) {
    total += traffic.demands[i].messages;
    if (i == 0 || traffic.demands[i].src != traffic.demands[i - 1].src) ++senders;
  }
  for (Demand& demand : traffic.demands) demand.messages *= senders / total;
  return traffic;
}

OpenLoop::OpenLoop(const Network& network, const Traffic& traffic, const OfferedLoad& offer, std::uint64_t seed)
    : network_(&network),
      traffic_(&traffic),
      offer_(offer),
      end_(offer.warm_up + offer.measured),
      mean_gap_(1e12 * (offer.message / network.slice().link_rate).value / offer.load) {
  Random seeds(seed);
  const std::vector<Demand>& demands = traffic.demands;
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
    Source source{Random(seeds.next()), 0, running_totals_.size(), running_totals_.size()};
    for (double total = 0; source.last < demands.size() && demands[source.last].src == chip; ++source.last)
      running_totals_.push_back(total += demands[source.last].messages);
    if (source.last > source.first || (traffic.is_all_to_all() && network.is_alive(chip))) ++senders_;
    sources_.push_back(source);
  }
}

ChipId OpenLoop::draw_destination(ChipId chip, Source& source) const {
  if (traffic_->is_all_to_all()) {
    const std::vector<ChipId>& live = network_->live_chips();
    const ChipId drawn = live[source.random.below(count_of(live) - 1)];
    return drawn == chip ? live.back() : drawn;
  }
  const double* const totals = running_totals_.data();
  const double drawn = source.random.fraction() * totals[source.last - 1];
  return traffic_->demands[std::upper_bound(totals + source.first, totals + source.last - 1, drawn) - totals].dst;
}

std::optional<RemoteDma> OpenLoop::next(ChipId chip) {
  Source& source = sources_[chip];
  if (was_cut_short_ || (!traffic_->is_all_to_all() && source.first == source.last)) return std::nullopt;
  const auto end = static_cast<double>(end_);
  const bool was_before_end = source.time < end;
  const double share = traffic_->is_all_to_all() ? 1 : running_totals_[source.last - 1];
  source.time -= mean_gap_ / share * std::log(1 - source.random.fraction());
  if (was_before_end && source.time >= end) ++senders_past_end_;
  const bool all_timed = senders_past_end_ == senders_ && static_cast<std::int64_t>(latencies_.size()) == timed_ &&
                         source.time >= static_cast<double>(last_timed_arrival_);
  if (all_timed || source.time >= end + static_cast<double>(offer_.measured)) return std::nullopt;
  const auto time = static_cast<Time>(source.time);
  if (is_measured(time)) ++timed_;
  return RemoteDma{chip, draw_destination(chip, source), offer_.message.value, time, time};
}

bool OpenLoop::arrived(ChipId /*chip*/, std::int64_t tag, Time time) {
  ++arrivals_;
  was_cut_short_ |= time > end_ + offer_.measured && tag < offer_.warm_up + offer_.measured / 2 &&
                    static_cast<double>(arrivals_) > offer_.most_messages * senders_;
  if (tag < end_) {
    Moments& quarter = quarters_[static_cast<size_t>(4 * static_cast<double>(tag) / static_cast<double>(end_ + 1))];
    const double latency = seconds_of(time - tag).value;
    quarter = {quarter.count + 1, quarter.sum + latency, quarter.squares + latency * latency};
  }
  if (is_measured(time)) ++counted_;
  if (!is_measured(tag)) return false;
  latencies_.push_back(time - tag);
  last_timed_arrival_ = std::max(last_timed_arrival_, time);
  return false;
}

double OpenLoop::expected_messages() const { return senders_ * static_cast<double>(end_) / mean_gap_; }

double OpenLoop::share_of_link(std::int64_t messages) const {
  return offer_.load * static_cast<double>(messages) * mean_gap_ / (senders_ * static_cast<double>(offer_.measured));
}

}  // namespace podsim::interconnect
