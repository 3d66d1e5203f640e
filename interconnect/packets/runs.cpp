// A DMA that has its whole path to itself sends like clockwork: packet i takes hop h at i x the packet's time + h x the
// latency. So its packets are announced at once, and its ports rest. When the run ends, or other traffic wants one of
// them, the packets that are through are only counted, and the few under way are replayed one by one. That leaves
// exactly the state that packet by packet would have.
//
// While a run lasts, its first port's `free_at` is its start.
#include <algorithm>

#include "interconnect/packets/packet_network.h"

namespace podsim::interconnect {
namespace {

int hops_of(const std::int32_t* path) {
  int hops = 0;
  while (path[hops] != kEndOfPath) ++hops;
  return hops;
}

}  // namespace

// All but the last packet, which may be short.
std::int64_t PacketNetwork::run_length(const Flight& flight, Time packet_time) const {
  return std::min((flight.dma.bytes - flight.sent - 1) / packet_bytes_, kLatestTime / 4 / packet_time);
}

// No lane's buffer holds anything that could stay, and enough credits are back to cover a round trip.
bool PacketNetwork::is_clear_for_run(const std::int32_t* path, Time time, Time packet_time) const {
  const Time latency = ports_[channel_of_lane(*path)].latency;
  const std::int64_t needed = 2 * latency / packet_time + 2;
  for (int hop = 0; path[hop] != kEndOfPath; ++hop) {
    const Port& port = ports_[channel_of_lane(path[hop])];
    if (hop > 0 && (!port.queues.empty() || port.run != kNone || port.packet_time != packet_time ||
                    port.latency != latency || port.free_at > time + hop * latency))
      return false;
    // A user's route may cross a link twice.
    const auto is_same = [&](std::int32_t lane) { return channel_of_lane(lane) == channel_of_lane(path[hop]); };
    if (std::any_of(path, path + hop, is_same)) return false;
    const Credits& credits = credits_[path[hop]];
    if (credits.free() < port.buffer) return false;
    const auto is_back = [&](Time back) { return back <= time; };
    if (credits.at_hand + std::count_if(credits.returns.begin(), credits.returns.end(), is_back) < needed) return false;
  }
  return true;
}

// As far as the first port can tell.
bool PacketNetwork::may_start_run(const Region& region, int channel, const Flight& flight) const {
  constexpr int kShortestRun = 16;
  if (flight.dma.bytes - flight.sent <= kShortestRun * packet_bytes_ || !options_.moves_runs || region.is_replaying ||
      flight.sent < flight.reported)
    return false;
  const Port& port = ports_[channel];
  return credits_[*flight.path].free() == port.buffer &&
         run_length(flight, port.packet_time) * port.packet_time > (hops_of(flight.path) + 3) * port.latency;
}

bool PacketNetwork::leaves_region(const std::int32_t* path) const {
  const auto region = [&](std::int32_t lane) { return homes_[channel_of_lane(lane)].region; };
  return std::any_of(path + 1, path + hops_of(path), [&](std::int32_t lane) { return region(lane) != region(*path); });
}

// From the region that tells of single packets at that end, so that a chip hears all about a DMA in order.
void PacketNetwork::announce(const Flight& flight, const Notice& notice) {
  const int hop = notice.chip == flight.dma.src ? 0 : hops_of(flight.path) - 1;
  notices_.box(homes_[channel_of_lane(flight.path[hop])].region, cut_.of(notice.chip)).push_back(notice);
}

bool PacketNetwork::start_run(int channel, std::int32_t number, Time time) {
  const Flight& flight = flights_[number];
  Port& port = ports_[channel];
  const Time each = port.packet_time;
  const Time latency = port.latency;
  const std::int64_t packets = run_length(flight, each);
  const int hops = hops_of(flight.path);
  if (!is_clear_for_run(flight.path, time, each)) return false;
  const bool is_shared = leaves_region(flight.path);
  for (int hop = 0; hop < hops; ++hop) {
    Port& own = ports_[channel_of_lane(flight.path[hop])];
    own.run = number;
    own.starts_run = hop == 0;
    own.shares_run = is_shared;
  }
  port.free_at = port.queues[0].ready = time;
  wake(channel, time + packets * each);
  if (!options_.reports_every_packet) return true;
  Notice notice{Notice::Kind::kSent, false,        flight.dma.src, flight.dma.tag, time + each, each, packets,
                flight.sent,         packet_bytes_};
  announce(flight, notice);
  notice.kind = Notice::Kind::kArrived;
  notice.chip = flight.dma.dst;
  notice.first += hops * latency;
  announce(flight, notice);
  return true;
}

void PacketNetwork::end_run(std::int32_t number) {
  Flight& flight = flights_[number];
  const std::span path(flight.path, hops_of(flight.path));
  Port& first = ports_[channel_of_lane(path[0])];
  const Time start = first.free_at;
  const Time each = first.packet_time;
  const Time latency = first.latency;
  const std::int64_t through = std::max<Time>(0, (now_ - start - (count_of(path) + 1) * latency) / each - 2);
  for (int hop = 0; hop < count_of(path); ++hop) {
    const ChannelId channel{channel_of_lane(path[hop])};
    Port& port = ports_[channel];
    port.run = kNone;
    if (through == 0) continue;
    const Time from = start + hop * latency;
    port.free_at = from + through * each;
    port.counts.bytes += through * packet_bytes_;
    port.counts.packets += through;
    port.counts.busy += through * each;
    if (options_.trace != nullptr) options_.trace->add_packets(channel, from, port.free_at, through * packet_bytes_);
  }
  if (flight.arrived == 0) flight.first_arrival = start + count_of(path) * latency;
  flight.sent += through * packet_bytes_;
  flight.arrived += through * packet_bytes_;
  first.queues[0].ready = first.free_at;

  // A run that began in this window is taken back whole, but not the packets before it.
  if (options_.reports_every_packet) {
    announce(flight, {Notice::Kind::kTakenBack, false, flight.dma.src, flight.dma.tag, std::max(now_, start + each)});
    announce(flight, {Notice::Kind::kTakenBack, false, flight.dma.dst, flight.dma.tag,
                      std::max(now_, start + each + count_of(path) * latency)});
  }
  for (const std::int32_t lane : path) region_of(channel_of_lane(lane)).is_replaying = true;
  for (Time from = first.free_at; from < now_; from += latency) {
    for (const std::int32_t lane : path)
      serve(region_of(channel_of_lane(lane)), channel_of_lane(lane), from, std::min(from + latency, now_));
  }
  for (const std::int32_t lane : path) {
    region_of(channel_of_lane(lane)).is_replaying = false;
    wake(channel_of_lane(lane), now_);
  }
}

}  // namespace podsim::interconnect
