// One result for each command: plain values, for report/ to describe.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/machine.h"
#include "base/monitor.h"
#include "base/status.h"
#include "base/trace.h"
#include "base/units.h"

namespace podsim::sim {

// What a request came to mean.
struct Context {
  Machine machine;
  std::int64_t seed = 1;
  bool any_shape = false;
  std::vector<std::string> faults;
  Warnings warnings;
  Monitor monitor;
  bool against_healthy = true;
  bool detail = false;
  Files files;
};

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
  std::vector<ChipId> cut_side;  // where the result has no bisection of its own
};

struct RouteCheck {
  int virtual_channels = 0;
  std::string rule;
  std::vector<ChipId> cycle;  // of links that wait for each other if there is one virtual channel
};

// What takes most of the time.
enum class Limit : std::uint8_t { kLinks, kLatency, kBuffers, kStall };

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
  Seconds mean_wait;  // for each hop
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

struct SliceMeasures {
  SliceState state;
  int cores = 0;
  int hosts = 0;
  int cubes = 0;
  int optical_links = 0;
  int optical_switches = 0;
  int diameter = 0;
  double mean_hops = 0;

  int bisection_links = 0;
  std::vector<ChipId> bisection_side;
  int bisection_lower_bound = 0;
  std::optional<double> bisection_spectral_bound;
  double bisection_flow_bound = 0;
  bool bisection_is_proven = false;
  Rate bisection_rate;
  Rate bisection_rate_lower_bound;

  LinkUse uniform_traffic;  // all-to-all under the best routing
  double uniform_load_lower_bound = 0;
  Rate effective_bisection;
  std::optional<Rate> healthy_effective_bisection;

  Rate all_reduce_rate;
  double peak_flops = 0;
  Bytes hbm;
};

struct TopologyResult {
  Context context;
  SliceMeasures slice;
  std::optional<Wiring> wiring;  // under all-to-all
};

struct SlicesResult {
  struct Offer {
    std::string type;  // "v4-256", if that names this slice
    SliceState state;
    int hosts = 0;
    int diameter = 0;
    Rate effective_bisection;
  };

  Context context;
  std::optional<int> chips;
  std::vector<Offer> offers;
};

// Rates are shares of one link's, and means over the chips that send.
struct LoadCurve {
  struct Point {
    double offered = 0;
    double accepted = 0;
    bool is_saturated = false;
    std::int64_t messages = 0;
    std::optional<Seconds> mean;
    std::optional<Seconds> median;
    std::optional<Seconds> p99;
    std::optional<Seconds> worst;
  };

  Seconds warm_up;
  Seconds measured;
  double kernel_limit = 0;  // the load at which the busiest link is full
  std::vector<Point> points;
};

struct TrafficResult {
  Context context;
  SliceState slice;
  std::string pattern;
  std::optional<Bytes> message;  // absent for a file, whose loads are in bytes
  std::optional<ChipId> hotspot;
  std::string routing;
  std::int64_t pairs = 0;
  double total_bytes = 0;
  LinkUse links;
  std::optional<double> load_lower_bound;
  double max_link_bytes = 0;
  int longest_route = 0;
  Seconds bandwidth_time;
  Seconds time;
  Limit limit = Limit::kLinks;
  std::optional<RouteCheck> routes;
  std::optional<Seconds> healthy_time;
  std::optional<double> healthy_load;
  Seconds kernel_time;
  std::optional<PacketRecord> packets;  // with the simulation; of a curve's last point
  std::optional<LoadCurve> curve;
  std::optional<Wiring> wiring;
};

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
  Seconds kernel_time;
  std::optional<PacketRecord> packets;  // with the simulation
};

struct CollectiveResult {
  Context context;
  SliceState slice;
  std::string operation;
  std::string algorithm;
  std::string routing;
  std::string mesh;
  std::string axes;
  bool allow_split_physical_axes = false;
  int ranks = 0;
  int groups = 0;
  std::vector<std::string> spans;  // "ring of 4", for each physical axis that the groups span
  std::vector<CollectiveRow> rows;
  std::optional<RouteCheck> routes;
};

struct StepBrief {
  std::string workload;
  std::string mesh;
  Seconds time;
  Seconds exposed_communication;
  double mfu = 0;
  bool fits = true;
};

struct CompareResult {
  struct Contender {
    SliceMeasures measures;
    std::string routing;
    CollectiveRow all_to_all;
    CollectiveRow all_reduce;
    std::optional<StepBrief> step;
    std::optional<Wiring> wiring;  // under all-to-all
    std::optional<RouteCheck> routes;
  };

  Context context;
  Bytes bytes;
  std::vector<Contender> slices;
};

struct MeshResult {
  struct Span {
    std::string physical_axis;
    int chips = 0;
    std::string closeness;
  };
  struct Axis {
    std::string name;
    int size = 0;
    std::string groups;  // ring, line, torus, grid, scattered or single
    int unlinked_steps = 0;
    std::vector<Span> spans;
    std::vector<ChipId> first_group;
  };

  Context context;
  SliceState slice;
  std::string sizes;
  bool allow_split_physical_axes = false;
  std::vector<Axis> axes;
  std::vector<ChipId> chips;
};

struct ListResult {
  Context context;
  std::string subject;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
};

}  // namespace podsim::sim
