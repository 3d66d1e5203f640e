// `uptime`: how much of a long job is useful work.
#pragma once

#include "base/statistics.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct UptimeSpec {
  static constexpr About kAbout{"uptime", 14, "Say how much of a long job is useful, with failures and checkpoints",
                                "uptime --topology 8x16x16\n"
                                "uptime --mtbf 185.6min --checkpoint 5min --restart 10min"};

  SystemChoice system;
  std::optional<Seconds> mtbf;  // instead of a slice
  Seconds checkpoint{5 * 60};
  Seconds restart{10 * 60};
  std::optional<Seconds> interval;
  std::optional<int> spare_cubes;
  std::optional<double> detour_slowdown;
  std::string workload;  // "maxtext-22b batch=512", or a file
  topology::MeshAxes mesh;
};

struct UptimeResult {
  struct Source {
    std::string part;
    int count = 0;
    double failures_per_day = 0;
  };
  // Of the wall time, by formula and in the simulated history.
  struct Share {
    std::string key;
    std::string words;
    double closed_form = 0;
    double simulated = 0;
  };

  Context context;
  std::optional<std::string> slice;
  std::vector<Source> sources;
  Seconds mtbf;
  Seconds checkpoint;
  Seconds restart;
  int spare_cubes = 0;
  double detour_slowdown = 1;
  std::optional<std::string> routing;  // from which that slowdown comes
  std::string workload;
  std::optional<Seconds> step_time;
  Seconds interval;
  Seconds best_interval;
  Seconds young_interval;
  std::vector<Share> shares;  // the first is the goodput
  Interval simulated_goodput;
  std::int64_t simulated_failures = 0;
};

Options options_of(UptimeSpec& spec);
Uses uses_of(const UptimeSpec& spec);
Result<UptimeResult> run_study(const UptimeSpec& spec, Context& context);

}  // namespace podsim::sim
