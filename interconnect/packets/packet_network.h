// The packet network. docs/packets.md gives the model.
//
// It uses conservative lookahead. A link takes its latency to carry a packet one way or a credit the other, so time
// advances in windows of that length, and within one each port runs on its own. windows.cpp shares that among threads.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/machine.h"
#include "base/pool.h"
#include "base/random.h"
#include "base/shared_pool.h"
#include "base/window_queue.h"
#include "interconnect/packets/lane_routes.h"
#include "interconnect/packets/network_trace.h"
#include "interconnect/routing/lane_order.h"

namespace podsim::interconnect {

enum class Arbitration : std::uint8_t { kOldestFirst, kRoundRobin };

// Takes effect with the first window that begins at its time or later.
struct NetworkChange {
  Time time;
  ChannelId channel = topology::kNoChannel;
  double speed = 0;
  // Instead: drops all packets under way, and sends them again on these routes.
  std::function<LaneRoutes&()> new_routes;
};

// The DMAs that are under way.
struct Backlog {
  std::int64_t dmas = 0;
  int chips = 0;           // that sent them
  std::int64_t bytes = 0;  // that have left, but not arrived
};

struct PacketOptions {
  Arbitration arbitration = Arbitration::kOldestFirst;
  bool moves_runs = true;             // or every packet on its own, which gives the same result
  bool reports_every_packet = false;  // or only the last of each DMA
  NetworkTrace* trace = nullptr;
  bool shares_parallel_links = false;  // among the packets of a DMA to a neighbour
  std::uint64_t seed = 1;
  int most_regions = Regions::kMost;
  // Those of the first time after this one at which there are any.
  std::function<std::vector<NetworkChange>(Time after)> changes_after;
};

struct RemoteDma {
  ChipId src;
  ChipId dst;
  std::int64_t bytes;
  Time started;  // it joins its port's queue after the fixed cost
  std::int64_t tag = 0;
  ChannelId link = topology::kNoChannel;  // to a neighbour, instead of the route
  int line = 0;                           // for the trace
};

// Packets of one DMA have left its chip, or will have; or have arrived. The time is that of their last byte.
struct Notice {
  enum class Kind : std::uint8_t {
    kSent,
    kArrived,
    kTakenBack  // of what was announced so far, nothing happens from `first` on; new notices follow
  };

  Kind kind;
  bool ends_dma;
  ChipId chip;
  std::int64_t tag;
  Time first;
  Time interval = 0;
  std::int64_t packets = 1;
  std::int64_t bytes_before = 0;  // of the DMA
  std::int64_t packet_bytes = 0;
};

struct ChannelCounts {
  std::int64_t bytes = 0;
  std::int64_t packets = 0;
  std::int64_t retries = 0;  // after bit errors
  std::int64_t escapes = 0;  // packets that were stuck here, and took the escape channel
  Time busy = 0;
  Time blocked = 0;   // idle although a packet was waiting, for want of a credit
  double waited = 0;  // by all of its packets, from when each could have gone had it been alone
};

class PacketNetwork {
 public:
  PacketNetwork(const Machine& machine, LaneRoutes& routes, const PacketOptions& options);
  PacketNetwork(const PacketNetwork&) = delete;
  PacketNetwork& operator=(const PacketNetwork&) = delete;
  ~PacketNetwork();

  // Whoever starts DMAs goes through the same windows, each after the network.
  Time window() const { return window_; }
  // A change counts only if something depends on it, or if the caller holds something back for it.
  Time next_window(bool awaits_change = false);
  const Regions& regions() const { return cut_; }
  // Moves the packets of the window. visit_regions() must follow.
  void advance(Time start);
  // Gives each region the notices for its chips, none of which is for an earlier window, and then calls work(region).
  using NoticeReader = absl::FunctionRef<void(int region, std::span<const Notice>)>;
  void visit_regions(bool allows_threads, NoticeReader hear, absl::FunctionRef<void(int region)> work);
  // The DMAs of a chip must come in order of time. While the regions are visited, each may call this and the next for
  // its own chips as sources.
  void start(const RemoteDma& dma);
  // None if the route crosses a dead link.
  std::optional<Time> latency_between(ChipId src, ChipId dst);
  // Of links or routes, so far.
  size_t changes_made() const { return changes_made_; }

  Backlog backlog() const;
  // As it was at each change of routes so far.
  const std::vector<Backlog>& rerouted() const { return rerouted_; }
  Time last_arrival() const;
  std::vector<ChannelCounts> counts() const;
  // Full lanes, each of which waits for the next, and the last for the first; empty if nothing is stuck for good.
  std::vector<Lane> find_deadlock() const;

 private:
  static constexpr std::int32_t kNone = -1;
  // In place of a lane that packets came by.
  static constexpr std::uint32_t kOwnDmas = INT32_MAX;
  static constexpr std::uint32_t kOwnStreams = INT32_MAX - 1;

  class Steering;

  // A DMA under way. A busy network waits mostly for the host's memory, so all that fixed routes need lies in two lines
  // of its cache, which are fetched ahead.
  struct alignas(kCacheLine) Flight {
    RemoteDma dma;
    const std::int32_t* path;
    std::int64_t sent;
    std::int64_t arrived;
    std::int64_t reported;  // as sent, before they were dropped
    std::int64_t place;     // in its chip's order
    Time ready;
    Time first_arrival;
    Time last_sent;
    std::uint32_t age;
    std::int32_t first_lane;
    std::int32_t next;     // in its port's queue, or in its stream
    std::int32_t stream;   // or kNone
    std::int64_t offered;  // of its bytes, to the ports, if it is in a stream
    std::vector<std::int32_t> own_path;

    void prefetch() const {
      __builtin_prefetch(&dma);
      __builtin_prefetch(&reported);
    }
  };

  struct Packet {
    Time ready;
    const std::int32_t* hop;  // the lane that it takes next
    std::int32_t flight;
    std::int32_t next;
    std::uint32_t age;
    std::int32_t bytes;
    // Read from its path as it joins a queue.
    std::int32_t lane;
    bool is_at_last_hop;
  };

  // The DMAs from one chip to another, where their packets may take several paths. streams.cpp describes it.
  struct Stream {
    std::pair<ChipId, ChipId> ends;
    // The first flights that are not wholly offered, sent and delivered, and the last of all.
    std::int32_t to_offer = kNone;
    std::int32_t to_send = kNone;
    std::int32_t to_deliver = kNone;
    std::int32_t last = kNone;
    int waiting = 0;  // packets that are offered, and have not left
    bool is_listed_as_idle = false;
    std::int64_t next_offset = 0;  // in packets, like the next
    std::int64_t awaited_offset = 0;
    double draw = 0;
    Time last_sent = 0;
    Time last_delivered = 0;
    std::vector<std::pair<std::int64_t, Time>> early;  // a heap of the offsets that have overtaken, with their arrivals
  };

  // What a packet of a stream has beside that.
  struct Tag {
    RoutedPacket routed;
    std::int64_t offset;
    std::vector<std::int32_t> own_path;
  };

  // What waits for a port: its own DMAs, or the packets that came by one lane. The first fields are the head's.
  struct Queue {
    Time ready;
    std::uint32_t age;
    std::int32_t lane;
    std::uint32_t source;
    std::int32_t head;
    std::int32_t tail;
  };
  struct alignas(kCacheLine) Port {
    std::vector<Queue> queues;  // none is empty
    Time free_at = 0;
    Time packet_time = 0;  // 0 if it is dead
    double byte_time = 0;
    Time latency = 0;
    int buffer = 0;   // packets, of each virtual channel
    int waiting = 0;  // packets in its queues
    std::uint32_t last_source = kOwnDmas;
    std::uint32_t last_age = 0;
    std::int32_t run = kNone;  // the flight that has it to itself
    bool starts_run = false;
    bool shares_run = false;  // with another region
    ChannelCounts counts;
  };
  // For the buffer at the far end of a lane.
  struct alignas(kCacheLine) Credits {
    std::int32_t at_hand = 0;
    std::int32_t reserved = 0;  // for packets that are already under way
    Time first_return = kEndOfTime;
    Time latency = 0;
    std::vector<Time> returns;

    // Those on their way back count too.
    int free() const { return at_hand + count_of(returns); }
  };

  // The ports of some chips, and the packets that wait for them.
  struct alignas(kCacheLine) Region {
    int index;
    std::vector<int> channels;
    WindowQueue due;  // by place in `channels`
    Pool<Packet> packets;
    bool is_replaying = false;
    Time last_arrival = 0;
    // Until no region works.
    std::vector<Queue> held_entries;
    std::vector<int> held_ports;
  };

  struct Home {
    int region : 8;
    int place : 24;
  };

  // A packet on its way to a port of another region.
  struct Crossing {
    Packet packet;
    Time tail_arrives;
    std::int32_t lane;  // that it comes by
  };

  struct Credit {
    std::int32_t lane;
    Time freed;  // when the packet has left the buffer
  };

  int channel_of_lane(std::int32_t lane) const { return lane >> lane_bits_; }
  Region& region_of(int channel) { return regions_[homes_[channel].region]; }
  void wake(int channel, Time time) { region_of(channel).due.wake(homes_[channel].place, time); }
  Time time_for(const Port& port, std::int64_t bytes) const;
  void serve(Region& region, int channel, Time from, Time until);
  void send_own(Region& region, int channel, Queue& queue, Time time);
  std::int32_t pop(Region& region, int channel, Queue& queue);
  void send_on(Region& region, int channel, Queue& queue, Time time);
  Time transmit(Region& region, int channel, std::int32_t number, Time time);
  void take_in(const Crossing& crossing);
  void enqueue_packet(Region& region, std::int32_t number, Time tail_arrives, std::int32_t lane);
  // For the port of its lane, which is in this region.
  void enqueue(Region& region, const Queue& entry);
  void take_credit(std::int32_t lane, Time time);
  void return_credit(const Region& region, Credit credit);
  void add_credit(Credit credit);
  Time after_retries(Port& port, std::int64_t bytes, Time time);
  void deliver(Region& region, std::int32_t flight_number, std::int64_t bytes, Time time, Time duration);
  void notify(const Region& region, Notice::Kind kind, const Flight& flight, std::int64_t before, std::int64_t bytes,
              Time time);
  void enqueue_flight(std::int32_t number);

  // In windows.cpp.
  void run_apart(RegionLoop& loop, bool allows_threads, absl::FunctionRef<void(int)> work);
  Time next_due();
  void move_to(Time start);
  void serve_due_ports(Region& region);
  void finish_what_was_put_off();

  // In changes.cpp.
  void adopt(LaneRoutes& routes);
  void set_speed(ChannelId channel, double speed);
  void apply(const NetworkChange& change);
  void reroute(LaneRoutes& routes);

  // In streams.cpp.
  bool needs_stream(const RemoteDma& dma);
  void join_stream(std::int32_t number);
  void drop_idle_streams();
  void offer_packets(std::int32_t stream_number, Time time);
  const std::int32_t* first_hop_of(std::int32_t number);
  std::int32_t send_offered(int channel, Queue& queue, Time time);
  void receive(std::int32_t number, Time time, Time duration);

  // In runs.cpp.
  bool may_start_run(const Region& region, int channel, const Flight& flight) const;
  bool leaves_region(const std::int32_t* path) const;
  bool start_run(int channel, std::int32_t number, Time time);
  void announce(const Flight& flight, const Notice& notice);
  bool is_clear_for_run(const std::int32_t* path, Time time, Time packet_time) const;
  std::int64_t run_length(const Flight& flight, Time packet_time) const;
  void end_run(std::int32_t number);

  LaneRoutes* routes_ = nullptr;
  PacketOptions options_;
  int lane_bits_ = 0;
  std::int64_t packet_bytes_;
  int age_grain_;
  double bit_error_rate_;
  Random random_;
  Time setup_;
  Time window_;

  Time now_ = 0;  // the start of the first window that is not over
  size_t changes_made_ = 0;
  std::vector<NetworkChange> next_changes_;
  int dead_ports_ = 0;  // that were alive at the start
  std::vector<Backlog> rerouted_;
  std::vector<Port> ports_;  // by channel
  std::vector<Credits> credits_;
  std::vector<std::int64_t> dmas_started_;  // by chip

  Regions cut_;
  std::vector<Region> regions_;
  std::vector<Home> homes_;  // by channel
  bool is_apart_ = false;    // several regions are at work
  RegionLoop port_loop_;
  RegionLoop chip_loop_;
  SharedPool<Flight> flights_;
  Mail<Crossing> crossings_;
  Mail<Credit> returning_credits_;
  Mail<Notice> notices_;

  // Where there are streams, there is only one region.
  std::vector<Tag> tags_;  // by packet
  Pool<Stream> streams_;
  absl::flat_hash_map<std::pair<ChipId, ChipId>, std::int32_t> stream_between_;
  std::deque<std::int32_t> idle_streams_;
  std::vector<int> offering_streams_;  // by chip
  bool splits_all_ = false;
  std::unique_ptr<Steering> steering_;  // if the routing has a policy
};

}  // namespace podsim::interconnect
