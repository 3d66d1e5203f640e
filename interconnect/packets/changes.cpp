// Links that die, slow down or recover while packets move, and changes of routes.
#include <algorithm>
#include <set>

#include "interconnect/packets/packet_network.h"
#include "interconnect/packets/steering.h"

namespace podsim::interconnect {

Time PacketNetwork::next_window(bool awaits_change) {
  const Time due = std::min(next_due(), steering_ ? steering_->next_rescue() : kEndOfTime);
  if (next_changes_.empty()) return due;
  if (due == kEndOfTime && !awaits_change && (dead_ports_ == 0 || backlog().dmas == 0)) return due;
  return std::min(due, (next_changes_[0].time + window_ - 1) / window_ * window_);
}

// With empty buffers. Under a policy, new packets leave half of each to those that are under way, which keeps the
// network from filling up and getting stuck.
void PacketNetwork::adopt(LaneRoutes& routes) {
  routes_ = &routes;
  lane_bits_ = routes.lane_bits();
  splits_all_ = !routes.router().has_fixed_paths();
  PODSIM_CHECK(!splits_all_ || cut_.count() == 1);
  steering_ = routes.router().has_policy() ? std::make_unique<Steering>(*this) : nullptr;
  credits_.clear();
  for (Port& port : ports_) {
    port.queues.clear();
    port.waiting = 0;
    credits_.insert(credits_.end(), size_t{1} << lane_bits_,
                    {.at_hand = port.buffer, .reserved = steering_ ? port.buffer / 2 : 0, .latency = port.latency});
  }
  for (Region& region : regions_) region.packets = {};
  streams_ = {};
  stream_between_.clear();
  idle_streams_.clear();
  offering_streams_.assign(routes.network().chip_count(), 0);
}

void PacketNetwork::set_speed(ChannelId channel, double speed) {
  Port& port = ports_[channel];
  port.byte_time = speed == 0 ? 0 : 1e12 / (routes_->network().slice().link_rate.value * speed);
  port.packet_time = static_cast<Time>(std::ceil(static_cast<double>(packet_bytes_) * port.byte_time));
}

// What is already on a wire still arrives.
void PacketNetwork::apply(const NetworkChange& change) {
  if (change.new_routes) return reroute(change.new_routes());
  Port& port = ports_[change.channel];
  if (port.run != kNone) end_run(port.run);
  if (port.packet_time == 0) port.free_at = std::max(port.free_at, now_);
  dead_ports_ += (change.speed == 0 ? 1 : 0) - (port.packet_time == 0 ? 1 : 0);
  set_speed(change.channel, change.speed);
  wake(change.channel, now_);
  if (steering_) steering_->plan_rescue();
}

// Two sets of routes that are each safe may deadlock together, so the network starts empty. A DMA's packets are
// delivered in order, so each goes on from what has arrived.
void PacketNetwork::reroute(LaneRoutes& routes) {
  for (const Port& port : ports_) {
    if (port.run != kNone) end_run(port.run);
  }
  rerouted_.push_back(backlog());
  adopt(routes);
  std::vector<std::pair<std::int64_t, std::int32_t>> in_order;
  for (const std::int32_t number : flights_.numbers()) {
    Flight& flight = flights_[number];
    if (flight.arrived == flight.dma.bytes) continue;
    flight.reported = std::max(flight.reported, std::exchange(flight.sent, flight.arrived));
    in_order.emplace_back(flight.place, number);
  }
  std::sort(in_order.begin(), in_order.end());
  for (const auto& [place, number] : in_order) enqueue_flight(number);
}

Backlog PacketNetwork::backlog() const {
  Backlog backlog;
  std::set<ChipId> chips;
  for (const std::int32_t number : flights_.numbers()) {
    const Flight& flight = flights_[number];
    if (flight.arrived == flight.dma.bytes) continue;
    ++backlog.dmas;
    backlog.bytes += flight.sent - flight.arrived;
    chips.insert(flight.dma.src);
  }
  backlog.chips = count_of(chips);
  return backlog;
}

std::optional<Time> PacketNetwork::latency_between(ChipId src, ChipId dst) {
  if (src == dst) return 0;
  std::vector<std::int32_t> spare;
  Time latency = 0;
  for (const std::int32_t* lane = routes_->path(src, dst, spare); *lane != kEndOfPath; ++lane) {
    const Port& port = ports_[channel_of_lane(*lane)];
    if (port.packet_time == 0) return std::nullopt;
    latency += port.latency;
  }
  return latency;
}

}  // namespace podsim::interconnect
