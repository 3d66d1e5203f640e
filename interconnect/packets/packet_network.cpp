#include "interconnect/packets/packet_network.h"

#include <algorithm>
#include "base/vectors.h"
#include "interconnect/packets/steering.h"

namespace podsim::interconnect {
namespace {

constexpr Time kShortestDelay = 1000;

// A buffer that does not cover the round trip of a credit caps the link's rate, and one that only just does leaves no
// room for queues.
int buffer_packets_of(const Machine& machine, Rate link_rate, Seconds latency) {
  constexpr double kRoundTrips = 3;
  const double round_trip = latency * 2 / (machine.packet_size / link_rate);
  return machine.buffer_packets.value_or(static_cast<int>(std::clamp(std::ceil(kRoundTrips * round_trip), 32.0, 1e9)));
}

Time window_of(const Machine& machine, const topology::Slice& slice) {
  Seconds shortest = machine.remote_dma_setup;
  if (slice.links.empty()) shortest = std::min(shortest, machine.link_latency);
  for (const topology::Link& link : slice.links)
    shortest = std::min(shortest, link.latency.value_or(machine.link_latency));
  return std::max(time_of(shortest), kShortestDelay);
}

bool has_parallel_links(const Network& network) {
  return std::ranges::any_of(network.live_chips(), [&](ChipId chip) {
    std::vector<ChipId> neighbours;
    for (const Arc& arc : network.arcs(chip)) neighbours.push_back(arc.to);
    keep_each_once(neighbours);
    return neighbours.size() < network.arcs(chip).size();
  });
}

// A stream and a policy look at other chips as they are at that moment, so those cannot be in another region.
Regions regions_for(const Router& router, const PacketOptions& options) {
  const bool has_streams =
      !router.has_fixed_paths() || (options.shares_parallel_links && has_parallel_links(router.network()));
  return {router.network().chip_count(), has_streams ? 1 : options.most_regions};
}

}  // namespace

PacketNetwork::PacketNetwork(const Machine& machine, LaneRoutes& routes, const PacketOptions& options)
    : options_(options),
      packet_bytes_(machine.packet_size.value),
      age_grain_(machine.age_grain),
      bit_error_rate_(machine.bit_error_rate),
      random_(options.seed),
      setup_(std::max(time_of(machine.remote_dma_setup), kShortestDelay)),
      window_(window_of(machine, routes.network().slice())),
      ports_(routes.network().channel_count()),
      dmas_started_(routes.network().chip_count()),
      cut_(regions_for(routes.router(), options)),
      flights_(cut_.count()),
      crossings_(cut_.count()),
      returning_credits_(cut_.count()),
      notices_(cut_.count()) {
  const Network& network = routes.network();
  std::vector<std::vector<int>> channels(cut_.count());
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    const int region = cut_.of(network.slice().tail(channel));
    homes_.push_back({region, count_of(channels[region])});
    channels[region].push_back(channel);
    const Seconds latency = network.latency(channel, machine.link_latency);
    ports_[channel].latency = std::max(time_of(latency), kShortestDelay);
    ports_[channel].buffer = buffer_packets_of(machine, network.slice().link_rate, latency);
  }
  for (const std::vector<int>& own : channels)
    regions_.push_back({count_of(regions_), own, WindowQueue(window_, count_of(own))});
  adopt(routes);
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) set_speed(channel, network.speed(channel));
  if (options_.changes_after) next_changes_ = options_.changes_after(-1);
  options_.moves_runs &= bit_error_rate_ == 0;
}

PacketNetwork::~PacketNetwork() = default;

Time PacketNetwork::time_for(const Port& port, std::int64_t bytes) const {
  return bytes == packet_bytes_ ? port.packet_time
                                : static_cast<Time>(std::ceil(static_cast<double>(bytes) * port.byte_time));
}

void PacketNetwork::start(const RemoteDma& dma) {
  const std::int32_t number = flights_.take(cut_.of(dma.src));
  Flight& flight = flights_[number];
  flight.dma = dma;
  flight.sent = flight.arrived = flight.reported = 0;
  flight.ready = dma.started + setup_;
  flight.place = dmas_started_[dma.src]++;
  flight.age =
      options_.arbitration == Arbitration::kOldestFirst ? static_cast<std::uint32_t>(flight.place / age_grain_) : 0;
  enqueue_flight(number);
}

void PacketNetwork::enqueue_flight(std::int32_t number) {
  Flight& flight = flights_[number];
  const RemoteDma& dma = flight.dma;
  flight.ready = std::max(flight.ready, now_);
  flight.next = flight.stream = kNone;
  const bool has_link = dma.link != topology::kNoChannel && routes_->network().speed(dma.link) > 0;
  if (!has_link && (splits_all_ || (options_.shares_parallel_links && needs_stream(dma)))) return join_stream(number);
  flight.path = has_link ? routes_->path_over(dma.link) : routes_->path(dma.src, dma.dst, flight.own_path);
  flight.first_lane = *flight.path;
  enqueue(regions_[cut_.of(dma.src)], {flight.ready, flight.age, flight.first_lane, kOwnDmas, number, number});
}

void PacketNetwork::enqueue(Region& region, const Queue& entry) {
  const int channel = channel_of_lane(entry.lane);
  Port& port = ports_[channel];
  if (port.run != kNone && !(entry.source == kOwnDmas && port.starts_run)) {
    if (is_apart_ && port.shares_run) return region.held_entries.push_back(entry);
    end_run(port.run);
  }
  if (entry.source != kOwnDmas) {
    ++port.waiting;
    Packet& packet = region.packets[entry.head];
    packet.lane = entry.lane;
    packet.is_at_last_hop = packet.hop[1] == kEndOfPath;
    if (packet.is_at_last_hop) flights_[packet.flight].prefetch();
  }
  for (Queue& queue : port.queues) {
    if (queue.source != entry.source) continue;
    (entry.source == kOwnDmas ? flights_[queue.tail].next : region.packets[queue.tail].next) = entry.head;
    queue.tail = entry.head;
    return;
  }
  port.queues.push_back(entry);
  wake(channel, std::max(entry.ready, port.free_at));
}

// Of the heads that are ready and have a credit, the oldest goes. Ties go round, from after the last winner.
void PacketNetwork::serve(Region& region, int channel, Time from, Time until) {
  Port& port = ports_[channel];
  if (port.packet_time == 0) return;
  if (port.run != kNone) {
    if (!port.starts_run) return;
    const Time end = port.free_at + run_length(flights_[port.run], port.packet_time) * port.packet_time;
    if (end >= until) return wake(channel, end);
    if (is_apart_ && port.shares_run) return region.held_ports.push_back(channel);
    end_run(port.run);
  }
  for (Time time = std::max(from, port.free_at); !port.queues.empty();) {
    if (time >= until) return wake(channel, time);
    Queue* winner = nullptr;
    std::uint64_t best = UINT64_MAX;
    Time first_ready = kEndOfTime;
    Time first_able = kEndOfTime;
    for (Queue& queue : port.queues) {
      const Credits& credits = credits_[queue.lane];
      Time able = std::max(queue.ready, credits.at_hand > 0 ? 0 : credits.first_return);
      // A new packet leaves the reserved credits alone, unless younger ones are taking them.
      if (queue.source == kOwnStreams && credits.free() <= credits.reserved && queue.age >= port.last_age)
        able = kEndOfTime;
      first_ready = std::min(first_ready, queue.ready);
      first_able = std::min(first_able, able);
      const std::uint64_t rank =
          able > time ? UINT64_MAX : std::uint64_t{queue.age} << 32 | (queue.source - port.last_source - 1);
      winner = rank < best ? &queue : winner;
      best = std::min(best, rank);
    }
    if (winner == nullptr) {
      time = first_able;
      continue;
    }
    const bool may_run =
        winner->source == kOwnDmas && port.queues.size() == 1 && may_start_run(region, channel, flights_[winner->head]);
    if (may_run && is_apart_ && leaves_region(flights_[winner->head].path)) return region.held_ports.push_back(channel);
    port.counts.blocked += time - std::max(port.free_at, first_ready);
    port.counts.waited += static_cast<double>(time - winner->ready);
    port.last_source = winner->source;
    if (winner->source != kOwnStreams) port.last_age = winner->age;
    std::int32_t stream = kNone;
    if (winner->source < kOwnStreams) {
      send_on(region, channel, *winner, time);
    } else if (winner->source == kOwnStreams) {
      stream = send_offered(channel, *winner, time);
    } else if (may_run && start_run(channel, winner->head, time)) {
      return;
    } else {
      send_own(region, channel, *winner, time);
    }
    if (winner->head == kNone) {
      *winner = port.queues.back();
      port.queues.pop_back();
    }
    if (stream != kNone) offer_packets(stream, time);
    time = port.free_at;
  }
}

inline void PacketNetwork::send_own(Region& region, int channel, Queue& queue, Time time) {
  const std::int32_t number = region.packets.take();
  Flight& flight = flights_[queue.head];
  const std::int64_t bytes = std::min(packet_bytes_, flight.dma.bytes - flight.sent);
  region.packets[number] = {time, flight.path, queue.head, kNone, flight.age, static_cast<std::int32_t>(bytes)};
  flight.last_sent = queue.ready = time + time_for(ports_[channel], bytes);
  if (flight.sent >= flight.reported) notify(region, Notice::Kind::kSent, flight, flight.sent, bytes, flight.last_sent);
  flight.sent += bytes;
  if (flight.sent == flight.dma.bytes) queue.head = flight.next;
  if (flight.sent == flight.dma.bytes && queue.head != kNone) {
    const Flight& next = flights_[queue.head];
    queue.ready = std::max(queue.ready, next.ready);
    queue.age = next.age;
    queue.lane = next.first_lane;
    __builtin_prefetch(next.path);
    if (next.next != kNone) flights_[next.next].prefetch();
  }
  transmit(region, channel, number, time);
}

std::int32_t PacketNetwork::pop(Region& region, int channel, Queue& queue) {
  --ports_[channel].waiting;
  const std::int32_t number = queue.head;
  queue.head = region.packets[number].next;
  if (queue.head != kNone) {
    const Packet& next = region.packets[queue.head];
    queue.ready = next.ready;
    queue.age = next.age;
    queue.lane = next.lane;
    __builtin_prefetch(next.hop);
    if (next.is_at_last_hop) flights_[next.flight].prefetch();
    if (next.next != kNone) __builtin_prefetch(&region.packets[next.next]);
  }
  return number;
}

inline void PacketNetwork::send_on(Region& region, int channel, Queue& queue, Time time) {
  const Time end = transmit(region, channel, pop(region, channel, queue), time);
  return_credit(region, {static_cast<std::int32_t>(queue.source), end});
}

// The far end refuses a damaged packet and all after it, so each error costs the link that packet and a round trip.
Time PacketNetwork::after_retries(Port& port, std::int64_t bytes, Time time) {
  const double intact = std::exp(8 * static_cast<double>(bytes) * std::log1p(-bit_error_rate_));
  for (; random_.fraction() >= intact; ++port.counts.retries) time += time_for(port, bytes) + 2 * port.latency;
  return time;
}

// Returns when the link is free again.
Time PacketNetwork::transmit(Region& region, int channel, std::int32_t number, Time time) {
  Port& port = ports_[channel];
  Packet& packet = region.packets[number];
  const std::int32_t lane = *packet.hop++;
  const Time duration = time_for(port, packet.bytes);
  take_credit(lane, time);
  if (bit_error_rate_ > 0) time = after_retries(port, packet.bytes, time);
  const Time end = port.free_at = time + duration;
  port.counts.bytes += packet.bytes;
  ++port.counts.packets;
  port.counts.busy += duration;
  if (options_.trace != nullptr) options_.trace->add_packets(ChannelId{channel}, time, end, packet.bytes);

  if (*packet.hop == kAskThePolicy) packet.hop = steering_->onward(number, lane, time);
  if (*packet.hop == kEndOfPath) {
    if (flights_[packet.flight].stream == kNone) {
      deliver(region, packet.flight, packet.bytes, end + port.latency, duration);
    } else {
      receive(number, end + port.latency, duration);
    }
    add_credit({lane, end + port.latency});
    region.packets.give_back(number);
    return end;
  }
  packet.ready = time + port.latency;
  const int onward = homes_[channel_of_lane(*packet.hop)].region;
  if (onward == region.index) {
    enqueue_packet(region, number, end + port.latency, lane);
    return end;
  }
  const Crossing crossing{packet, end + port.latency, lane};
  region.packets.give_back(number);
  if (region.is_replaying) {
    take_in(crossing);
  } else {
    crossings_.box(region.index, onward).push_back(crossing);
  }
  return end;
}

void PacketNetwork::take_in(const Crossing& crossing) {
  Region& region = region_of(channel_of_lane(*crossing.packet.hop));
  const std::int32_t number = region.packets.take();
  region.packets[number] = crossing.packet;
  enqueue_packet(region, number, crossing.tail_arrives, crossing.lane);
}

// Cut-through: the packet may go on as soon as its head is here, unless the next link is so much faster that it would
// run dry.
inline void PacketNetwork::enqueue_packet(Region& region, std::int32_t number, Time tail_arrives, std::int32_t lane) {
  Packet& packet = region.packets[number];
  packet.ready = std::max(packet.ready, tail_arrives - time_for(ports_[channel_of_lane(*packet.hop)], packet.bytes));
  packet.next = kNone;
  enqueue(region, {packet.ready, packet.age, *packet.hop, static_cast<std::uint32_t>(lane), number, number});
}

// Credits that have come back are collected only when none is at hand.
inline void PacketNetwork::take_credit(std::int32_t lane, Time time) {
  Credits& credits = credits_[lane];
  if (credits.at_hand == 0) {
    size_t kept = 0;
    credits.first_return = kEndOfTime;
    for (const Time back : credits.returns) {
      if (back <= time) continue;
      credits.returns[kept++] = back;
      credits.first_return = std::min(credits.first_return, back);
    }
    credits.at_hand = static_cast<std::int32_t>(credits.returns.size() - kept);
    credits.returns.resize(kept);
  }
  --credits.at_hand;
}

void PacketNetwork::return_credit(const Region& region, Credit credit) {
  const int home = homes_[channel_of_lane(credit.lane)].region;
  if (home == region.index || region.is_replaying) return add_credit(credit);
  returning_credits_.box(region.index, home).push_back(credit);
}

void PacketNetwork::add_credit(Credit credit) {
  const std::int32_t lane = credit.lane;
  Credits& credits = credits_[lane];
  const Time time = credit.freed + credits.latency;
  credits.returns.push_back(time);
  if (credits.reserved > 0 && credits.free() == credits.reserved + 1) wake(channel_of_lane(lane), time);
  if (time >= credits.first_return) return;
  credits.first_return = time;
  if (credits.at_hand == 0) wake(channel_of_lane(lane), time);
}

void PacketNetwork::deliver(Region& region, std::int32_t flight_number, std::int64_t bytes, Time time, Time duration) {
  Flight& flight = flights_[flight_number];
  if (flight.arrived == 0) flight.first_arrival = time - duration;
  notify(region, Notice::Kind::kArrived, flight, flight.arrived, bytes, time);
  flight.arrived += bytes;
  if (flight.arrived < flight.dma.bytes) return;
  region.last_arrival = std::max(region.last_arrival, time);
  if (const RemoteDma& dma = flight.dma; options_.trace != nullptr) {
    options_.trace->add_message(
        {"DMA", dma.src, dma.dst, dma.started, flight.last_sent, flight.first_arrival, time, dma.bytes, dma.line});
  }
  flights_.give_back(region.index, flight_number);
}

// Evenly spaced packets share a notice. A DMA to a neighbour has its two kinds in turn, so two are looked at.
void PacketNetwork::notify(const Region& region, Notice::Kind kind, const Flight& flight, std::int64_t before,
                           std::int64_t bytes, Time time) {
  const bool ends_dma = before + bytes == flight.dma.bytes;
  if (!ends_dma && (!options_.reports_every_packet || time < now_)) return;
  const ChipId chip = kind == Notice::Kind::kSent ? flight.dma.src : flight.dma.dst;
  std::vector<Notice>& notices = notices_.box(region.index, cut_.of(chip));
  for (size_t back = 1; options_.reports_every_packet && back <= std::min<size_t>(2, notices.size()); ++back) {
    Notice& last = notices[notices.size() - back];
    if (last.tag != flight.dma.tag || last.kind != kind) continue;
    if (last.packet_bytes != bytes || last.bytes_before + last.packets * bytes != before || last.first < now_) break;
    if (last.packets == 1) last.interval = time - last.first;
    if (time != last.first + last.packets * last.interval) break;
    ++last.packets;
    last.ends_dma = ends_dma;
    return;
  }
  notices.push_back({kind, ends_dma, chip, flight.dma.tag, time, 0, 1, before, bytes});
}

Time PacketNetwork::last_arrival() const {
  return std::ranges::max_element(regions_, {}, &Region::last_arrival)->last_arrival;
}

std::vector<ChannelCounts> PacketNetwork::counts() const {
  std::vector<ChannelCounts> counts;
  for (const Port& port : ports_) counts.push_back(port.counts);
  return counts;
}

// Once every head lacks a credit that is not even on its way, nothing will move again, and the waits form a cycle.
std::vector<Lane> PacketNetwork::find_deadlock() const {
  if (steering_) return {};
  std::vector<std::int32_t> waits_for(credits_.size(), kNone);
  std::int32_t lane = kNone;
  for (const Port& port : ports_) {
    for (const Queue& queue : port.queues) {
      if (port.packet_time == 0 || credits_[queue.lane].at_hand > 0 || !credits_[queue.lane].returns.empty()) return {};
      if (queue.source < kOwnStreams) waits_for[queue.source] = lane = queue.lane;
    }
  }
  if (lane == kNone) return {};
  for (size_t step = 0; step < waits_for.size(); ++step) lane = waits_for[lane];
  std::vector<Lane> cycle;
  for (std::int32_t next = lane; cycle.empty() || next != lane; next = waits_for[next])
    cycle.push_back({ChannelId{channel_of_lane(next)}, next & ((1 << lane_bits_) - 1)});
  return cycle;
}

}  // namespace podsim::interconnect
