// `traffic`: the loads and the time of a pattern, or of the user's own messages.
#pragma once

#include "base/statistics.h"
#include "interconnect/traffic.h"
#include "sim/network/records.h"
#include "sim/study/study.h"

namespace podsim::sim {

// Shares of one link's rate.
struct OfferedLoads {
  std::vector<double> listed;  // if there are none, they are spread up to the saturation point
  bool seeks_saturation = false;
};

struct TrafficSpec {
  static constexpr About kAbout{"traffic",
                                5,
                                "Load the links with a pattern or your own traffic",
                                "traffic all-to-all --topology 4x4x8\n"
                                "traffic tornado --topology 4x4x8 --routing spread --fault link:0,0,3:+z --emit links\n"
                                "traffic uniform --topology 4x4x8 --model sim --load auto",
                                "links, routes, traffic or flows",
                                true};

  std::string pattern;  // or a file
  // Instead, rows that are in memory, with messages of one byte. The pattern is then only their name.
  std::shared_ptr<const std::vector<interconnect::Demand>> demands;
  SystemChoice system;
  std::optional<Bytes> message;
  std::optional<std::string> hotspot;  // a chip
  std::optional<double> skew;
  NetworkModelKind model = NetworkModelKind::kLoads;
  SimulationOptions simulation;

  // These ask for latency against load.
  std::optional<OfferedLoads> loads;
  std::optional<Seconds> warm_up;
  std::optional<Seconds> measured;
};

// Rates are shares of one link's, and means over the chips that send.
struct LoadCurve {
  struct Point {
    double offered = 0;
    double accepted = 0;
    bool is_saturated = false;
    std::int64_t messages = 0;
    std::int64_t escapes = 0;
    std::optional<Seconds> mean;
    std::optional<Interval> mean_interval;  // in seconds
    std::optional<Seconds> median;
    std::optional<Seconds> p99;
    std::optional<Seconds> worst;
  };

  Seconds warm_up;
  Seconds measured;
  double kernel_limit = 0;  // the load at which the busiest link is full; for an adaptive routing, that of the best one
  std::optional<Interval> saturation;  // from a steady load to a saturated one
  bool is_adaptive = false;
  std::vector<Point> points;
};

// From its first start to its last arrival.
struct JobTime {
  std::string name;
  Seconds start;
  std::optional<Seconds> time;  // absent if it sends nothing, or never ends
  std::optional<Seconds> alone;
};

struct TrafficResult {
  Context context;
  SliceState slice;
  std::string pattern;
  std::optional<Bytes> message;  // absent for a file, whose loads are in bytes
  std::optional<ChipId> hotspot;
  std::optional<double> skew;
  std::string routing;
  std::vector<JobTime> jobs;
  bool has_start_times = false;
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
  std::vector<LinkLoad> link_loads;
};

Options options_of(TrafficSpec& spec);
Uses uses_of(const TrafficSpec& spec);
Result<TrafficResult> run_study(const TrafficSpec& spec, Context& context);
Status emit(const TrafficSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
