#include "interconnect/packets/steering.h"

#include <algorithm>
#include <cmath>

#include "interconnect/loads/optimal/split_flow.h"

namespace podsim::interconnect {

PacketNetwork::Steering::Steering(PacketNetwork& network)
    : network_(&network),
      slice_(&network.routes_->network()),
      policy_(network.routes_->make_policy()),
      escape_channel_(network.routes_->virtual_channels() - 1),
      full_rate_(1e-12 * slice_->slice().link_rate.value),
      neighbours_(slice_->chip_count()),
      last_use_(network.ports_.size() << network.lane_bits_),
      escapes_(*slice_, up_down_order(*slice_, 1)),
      slowness_(slowness_of(*slice_)) {
  for (const ChipId own : slice_->live_chips()) {
    for (const Arc& arc : slice_->arcs(own)) neighbours_[own].push_back(arc.to);
  }
  constexpr int kEmptyings = 4;
  for (const Port& port : network.ports_) {
    const Time emptying = time_of(Bytes{network.packet_bytes_ * port.buffer} / slice_->slice().link_rate);
    patience_ = std::max(patience_, kEmptyings * (emptying + 2 * port.latency));
  }
}

double PacketNetwork::Steering::backlog(int port) const {
  constexpr double kOfDeadLink = 1e12;
  const Port& own = network_->ports_[arcs_[port].channel];
  if (own.packet_time == 0) return kOfDeadLink;
  int packets = own.waiting;
  for (int lane = 0; lane < escape_channel_; ++lane) packets += own.buffer - credits(port, lane);
  return (packets + 1) * own.byte_time * full_rate_ - 1;
}

// Ties go to a random candidate.
const std::int32_t* PacketNetwork::Steering::choose(RoutedPacket& packet, ChipId at) {
  chip_ = at;
  arcs_ = slice_->arcs(at);
  candidates_.clear();
  policy_->route(packet, *this, candidates_);
  const int count = count_of(candidates_);
  const Candidate* best = candidates_.data();
  double least = HUGE_VAL;
  for (int tried = 0, index = count > 1 ? network_->random_.below(count) : 0; count > 1 && tried < count; ++tried) {
    if (const double own = backlog(candidates_[index].port); own < least)
      std::tie(least, best) = std::pair(own, &candidates_[index]);
    if (++index == count) index = 0;
  }
  int chosen = best->virtual_channel.value_or(0);
  for (int lane = 1; lane < escape_channel_ && !best->virtual_channel; ++lane) {
    if (credits(best->port, lane) > credits(best->port, chosen)) chosen = lane;
  }
  return network_->routes_->path_starting(lane_of(best->port, chosen));
}

const std::int32_t* PacketNetwork::Steering::onward(std::int32_t number, std::int32_t lane, Time time) {
  constexpr int kHopsOfOneDraw = 12;  // each uses up some of its digits
  RoutedPacket& packet = network_->tags_[number].routed;
  const ChipId at = slice_->slice().head(ChannelId{network_->channel_of_lane(lane)});
  last_use_[lane] = time;
  if (packet.via == at) packet.via.reset();
  if (packet.goal() == at) return &kEndOfPath;
  if (++packet.hops % kHopsOfOneDraw == 0) packet.draw = network_->random_.fraction();
  if (packet.hops > 4 * slice_->chip_count()) return escape_path(number, at);
  plan_rescue();
  return choose(packet, at);
}

void PacketNetwork::Steering::plan_rescue() {
  if (next_rescue_ == kEndOfTime)
    next_rescue_ = ((network_->now_ + patience_) / network_->window_ + 1) * network_->window_;
}

const std::int32_t* PacketNetwork::Steering::escape_path(std::int32_t number, ChipId from) {
  if (std::exchange(searched_from_, from) != from) escapes_.run(from, slowness_);
  Tag& tag = network_->tags_[number];
  Path channels;
  escapes_.path_to(tag.routed.dst, channels);
  tag.own_path.clear();
  for (const ChannelId channel : channels) tag.own_path.push_back(channel << network_->lane_bits_ | escape_channel_);
  tag.own_path.push_back(kEndOfPath);
  return tag.own_path.data();
}

// A packet on its way to a `via` may be at its destination already.
void PacketNetwork::Steering::let_escape(ChannelId channel, Queue queue) {
  Region& region = network_->regions_[0];
  while (queue.head != kNone) {
    const std::int32_t number = network_->pop(region, channel, queue);
    ++network_->ports_[channel].counts.escapes;
    Packet& packet = region.packets[number];
    packet.hop = escape_path(number, slice_->slice().tail(channel));
    packet.ready = std::max(packet.ready, network_->now_);
    packet.next = kNone;
    if (*packet.hop != kEndOfPath) {
      network_->enqueue(region, {packet.ready, packet.age, *packet.hop, queue.source, number, number});
      continue;
    }
    network_->receive(number, packet.ready + network_->window_, 0);
    network_->add_credit({static_cast<std::int32_t>(queue.source), packet.ready});
    region.packets.give_back(number);
  }
}

void PacketNetwork::Steering::rescue() {
  const Time long_ago = network_->now_ - patience_;
  std::vector<std::pair<ChannelId, Queue>> stuck;
  const bool is_at_rest = network_->next_due() == kEndOfTime;
  next_rescue_ = kEndOfTime;
  for (const ChannelId channel : Ids<ChannelId>(count_of(network_->ports_))) {
    Port& port = network_->ports_[channel];
    if (port.packet_time == 0) continue;
    std::erase_if(port.queues, [&](const Queue& queue) {
      if (queue.source >= kOwnStreams || (queue.source & ((1U << network_->lane_bits_) - 1)) == escape_channel_)
        return false;
      const bool escapes = (queue.lane & ((1 << network_->lane_bits_) - 1)) == escape_channel_;
      if (!escapes || !is_at_rest) plan_rescue();
      const bool is_stuck = !escapes && std::max(queue.ready, last_use_[queue.lane]) < long_ago &&
                            network_->credits_[queue.lane].free() == 0;
      if (is_stuck) stuck.emplace_back(channel, queue);
      return is_stuck;
    });
  }
  for (const auto& [channel, queue] : stuck) let_escape(channel, queue);
}

}  // namespace podsim::interconnect
