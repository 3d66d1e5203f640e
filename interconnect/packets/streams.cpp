// DMAs whose packets take several paths, and so overtake each other.
//
// All such DMAs from one chip to another form a stream of packets, each with its offset. The source offers a few at a
// time to its ports, and one more whenever one has left. The destination holds a packet back until all earlier ones are
// there, so whoever started the DMAs sees them leave and arrive in order.
#include <algorithm>
#include <numbers>

#include "interconnect/packets/packet_network.h"
#include "interconnect/packets/steering.h"

namespace podsim::interconnect {

// On fixed routes, that is between the ends of parallel links.
bool PacketNetwork::needs_stream(const RemoteDma& dma) {
  const std::span<const Arc> arcs = routes_->network().arcs(dma.src);
  return std::count_if(arcs.begin(), arcs.end(), [&](const Arc& arc) { return arc.to == dma.dst; }) > 1 &&
         routes_->hops(dma.src, dma.dst) == 1;
}

// A stream is kept until its last delivery lies in the past, so that no later DMA can come before that.
void PacketNetwork::drop_idle_streams() {
  for (; !idle_streams_.empty(); idle_streams_.pop_front()) {
    Stream& stream = streams_[idle_streams_.front()];
    if (stream.to_deliver == kNone && stream.last_delivered >= now_) return;
    stream.is_listed_as_idle = false;
    if (stream.to_deliver != kNone) continue;
    stream_between_.erase(stream.ends);
    streams_.give_back(idle_streams_.front());
  }
}

void PacketNetwork::join_stream(std::int32_t number) {
  drop_idle_streams();
  Flight& flight = flights_[number];
  const auto [known, is_new] = stream_between_.try_emplace({flight.dma.src, flight.dma.dst});
  if (is_new) {
    known->second = streams_.take();
    streams_[known->second] = {.ends = known->first, .draw = random_.fraction()};
  }
  flight.stream = known->second;
  flight.offered = flight.sent;
  Stream& stream = streams_[flight.stream];
  if (stream.to_deliver != kNone) flights_[stream.last].next = number;
  stream.last = number;
  if (stream.to_offer == kNone) ++offering_streams_[flight.dma.src];
  for (std::int32_t* first : {&stream.to_offer, &stream.to_send, &stream.to_deliver}) {
    if (*first == kNone) *first = number;
  }
  offer_packets(flight.stream, now_);
}

// An oblivious routing picks ports blindly, so it takes many waiting packets to keep them all busy. An adaptive one
// does better to decide late. Steps of the golden ratio spread any number of draws evenly.
void PacketNetwork::offer_packets(std::int32_t stream_number, Time time) {
  Stream& stream = streams_[stream_number];
  const auto [src, dst] = stream.ends;
  const int for_all = count_of(routes_->network().arcs(src)) * (routes_->router().is_adaptive() ? 4 : 16);
  while (stream.to_offer != kNone && stream.waiting < std::max(2, for_all / offering_streams_[src])) {
    Flight& flight = flights_[stream.to_offer];
    const std::int32_t number = regions_[0].packets.take();
    tags_.resize(std::max(count_of(tags_), regions_[0].packets.size()));
    stream.draw += std::numbers::phi - 1;
    stream.draw -= std::floor(stream.draw);
    tags_[number].routed = {.src = src, .dst = dst, .draw = stream.draw};
    tags_[number].offset = stream.next_offset++;
    const auto bytes = static_cast<std::int32_t>(std::min(packet_bytes_, flight.dma.bytes - flight.offered));
    const Time ready = std::max(time, flight.ready);
    // One age for a whole DMA would let its last packets hold up the first ones of others, until the network is full.
    const bool ages_by_time = splits_all_ && options_.arbitration == Arbitration::kOldestFirst;
    const std::uint32_t age = ages_by_time ? static_cast<std::uint32_t>(time / window_) : flight.age;
    const Packet packet{ready, first_hop_of(number), stream.to_offer, kNone, age, bytes};
    regions_[0].packets[number] = packet;
    ++stream.waiting;
    flight.offered += bytes;
    if (flight.offered == flight.dma.bytes) stream.to_offer = flight.next;
    if (stream.to_offer == kNone) --offering_streams_[src];
    enqueue(regions_[0], {packet.ready, packet.age, *packet.hop, kOwnStreams, number, number});
  }
}

const std::int32_t* PacketNetwork::first_hop_of(std::int32_t number) {
  Tag& tag = tags_[number];
  if (steering_) return steering_->choose(tag.routed, tag.routed.src);
  if (splits_all_) {
    routes_->draw_path(tag.routed.src, tag.routed.dst, tag.routed.draw, tag.own_path);
    return tag.own_path.data();
  }
  const auto wait_at = [&](const Arc& arc) {
    const Port& port = ports_[arc.channel];
    return arc.to != tag.routed.dst ? kEndOfTime
           : port.packet_time == 0  ? kLatestTime
                                    : (port.waiting + 1) * port.packet_time;
  };
  const std::span<const Arc> arcs = routes_->network().arcs(tag.routed.src);
  return routes_->path_over(
      std::min_element(arcs.begin(), arcs.end(), [&](auto& a, auto& b) { return wait_at(a) < wait_at(b); })->channel);
}

// Whichever packet leaves, it is the oldest bytes that count as sent. Returns the stream if it has more to offer.
std::int32_t PacketNetwork::send_offered(int channel, Queue& queue, Time time) {
  const std::int32_t number = pop(regions_[0], channel, queue);
  const std::int32_t stream_number = flights_[regions_[0].packets[number].flight].stream;
  Stream& stream = streams_[stream_number];
  --stream.waiting;
  Flight& flight = flights_[stream.to_send];
  const std::int64_t bytes = std::min(packet_bytes_, flight.dma.bytes - flight.sent);
  flight.last_sent = stream.last_sent =
      std::max(stream.last_sent + 1, time + time_for(ports_[channel], regions_[0].packets[number].bytes));
  if (flight.sent >= flight.reported)
    notify(regions_[0], Notice::Kind::kSent, flight, flight.sent, bytes, flight.last_sent);
  flight.sent += bytes;
  if (flight.sent == flight.dma.bytes) stream.to_send = flight.next;
  transmit(regions_[0], channel, number, time);
  return stream.to_offer == kNone ? kNone : stream_number;
}

void PacketNetwork::receive(std::int32_t number, Time time, Time duration) {
  const std::int32_t stream_number = flights_[regions_[0].packets[number].flight].stream;
  Stream& stream = streams_[stream_number];
  const auto deliver_next = [&](Time arrival) {
    const std::int32_t own = stream.to_deliver;
    const Flight& flight = flights_[own];
    const std::int64_t bytes = std::min(packet_bytes_, flight.dma.bytes - flight.arrived);
    if (flight.arrived + bytes == flight.dma.bytes) stream.to_deliver = flight.next;
    ++stream.awaited_offset;
    stream.last_delivered = std::max({arrival, stream.last_delivered + 1, stream.last_sent});
    deliver(regions_[0], own, bytes, stream.last_delivered, duration);
  };
  if (tags_[number].offset != stream.awaited_offset) {
    stream.early.emplace_back(tags_[number].offset, time);
    return std::push_heap(stream.early.begin(), stream.early.end(), std::greater());
  }
  deliver_next(time);
  for (; !stream.early.empty() && stream.early[0].first == stream.awaited_offset; stream.early.pop_back()) {
    deliver_next(stream.early[0].second);
    std::pop_heap(stream.early.begin(), stream.early.end(), std::greater());
  }
  if (stream.to_deliver == kNone && !std::exchange(stream.is_listed_as_idle, true))
    idle_streams_.push_back(stream_number);
}

}  // namespace podsim::interconnect
