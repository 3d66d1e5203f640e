// The parts of results that several studies share.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "base/shape.h"
#include "base/trace.h"
#include "base/units.h"
#include "interconnect/loads/traffic_file.h"

namespace podsim::sim {

struct SliceState {
  std::string name;
  std::string kind;
  std::string wrapping_axes;  // "xyz"
  int chips = 0;              // live ones, as with links
  int links = 0;
  Rate link_rate;            // of the fastest link
  bool has_one_rate = true;  // as it was wired
  Rate least_chip_rate;      // of all links of the chip that has the least
  std::vector<ChipId> dead_chips;
  int dead_links = 0;
  int slow_links = 0;
};

// Where traffic presses hardest. Loads are in proportion to a link's slowness.
struct LinkUse {
  double max_load = 0;
  std::string busiest;  // as --fault spells it; empty if no link carries anything
  ChipId busiest_src{};
  ChipId busiest_dst{};
  double busiest_speed = 1;
  double utilisation = 0;  // of all links together, while the busiest is busy
  double total_load = 0;   // messages x hops

  // Link directions, and how many of them are within 2% of the busiest.
  struct Links {
    std::string axis;
    int count = 0;
    int hot = 0;
    double mean_load = 0;
    double max_load = 0;
  };
  Links all;
  std::vector<Links> by_axis;  // if the slice has ports
};

// A slice with the load of every link.
struct Wiring {
  struct Link {
    std::array<ChipId, 2> ends;
    int axis = -1;  // if it has ports; then it leaves its first end by the + one
    double speed = 1;
    std::array<double, 2> loads{};  // from each end
    double struck = 1;              // the least that a timed fault leaves of it
  };

  std::optional<Shape> shape;
  int chips = 0;
  std::vector<Link> links;
  // For each chip, its paths to all chips, with a space after each. A hop is '0' + the place of its link among those of
  // the chip that it leaves. Empty for a large slice, and for a routing without fixed paths.
  std::vector<std::string> routes;
  std::vector<std::array<double, 2>> healthy_loads;  // by link, if the slice has faults
  std::vector<ChipId> cut_side;                      // where the result has no bisection of its own
};

struct RouteCheck {
  int virtual_channels = 0;
  std::string rule;
  std::vector<ChipId> cycle;  // of links that wait for each other if there is one virtual channel
};

// What takes most of the time.
enum class Limit : std::uint8_t { kLinks, kLatency, kBuffers, kStall, kStarts, kRetries };

// What the packet network did.
struct PacketRecord {
  // One direction. The shares are of the whole time.
  struct Link {
    ChipId src{};
    ChipId dst{};
    std::string name;  // as --fault spells it
    std::int64_t bytes = 0;
    double busy = 0;
    double blocked = 0;
    Seconds mean_wait;
  };
  struct FullBuffer {
    std::string link;
    ChipId chip{};  // at the link's far end
    int virtual_channel = 0;
  };
  struct Event {
    Seconds time;
    std::string kind;  // fault, recovery, detection, stall, reroute, halt, ...
    std::string text;
  };
  struct Halt {
    std::string cause;
    std::string message;
    ChipId chip{};
    std::string fault;
    std::string remedy;
  };

  std::string arbitration;
  std::string on_fault;
  int virtual_channels = 0;
  int virtual_channels_needed = 0;
  std::int64_t packet_hops = 0;
  std::int64_t retries = 0;  // after bit errors
  std::int64_t escapes = 0;  // packets that were stuck, and took the escape channel
  Seconds mean_wait;         // for each hop
  std::vector<Link> links;
  LinkUse busy_links;                // a load is the share of the time for which a link sent
  std::vector<FullBuffer> deadlock;  // each waits for the next, and the last for the first
  std::shared_ptr<const Trace> trace;
  std::vector<Event> story;  // of the faults, in order
  std::optional<Halt> halt;  // by a fault
};

inline bool ended_early(const std::optional<PacketRecord>& packets) {
  return packets && (packets->halt || !packets->deadlock.empty());
}

inline std::string outcome_of(const std::optional<PacketRecord>& packets) {
  return !ended_early(packets) ? "completed" : packets && packets->halt ? "halted" : "hung";
}

using interconnect::LinkLoad;

struct CollectiveRow {
  std::string operation;
  Bytes bytes;
  std::string algorithm;
  int steps = 0;
  Seconds time;
  Seconds bandwidth_time;
  Rate algorithm_bandwidth;
  Rate bus_bandwidth;
  Rate bus_bandwidth_bound;  // which no schedule can beat
  LinkUse links;
  Limit limit = Limit::kLinks;
  bool routed = false;
  std::optional<double> optimality_gap;  // with `optimal` routing
  std::optional<Seconds> healthy_time;
  Seconds xla_time;                     // by the link-load model too
  Seconds kernel_time;                  // by the link-load model
  std::optional<PacketRecord> packets;  // with the simulation
};

}  // namespace podsim::sim
