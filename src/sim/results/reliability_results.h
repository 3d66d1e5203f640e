// The results of `campaign`, `goodput`, `uptime` and `triage`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/statistics.h"
#include "sim/results/results.h"

namespace podsim::sim {

struct CampaignResult {
  struct Share {
    std::string name;
    std::int64_t count = 0;
    Interval interval;
  };
  struct Replay {
    std::string outcome;
    std::int64_t trial = 0;
    std::string command;
  };
  struct Point {
    std::string slice;
    std::vector<double> amounts;  // a count or probability for each kind
    std::int64_t planned_trials = 0;
    std::int64_t trials = 0;
    bool is_exhaustive = false;  // every part failed once, and nothing was left to chance
    std::vector<Share> outcomes;
    std::vector<Share> halt_causes;
    std::optional<Summary> slowdown;
    std::optional<Summary> slowdown_with_dead_chips;
    Seconds healthy_time;
    std::optional<Replay> slowest;
    std::vector<Replay> failures;  // the first of each outcome
  };
  struct Kind {
    std::string name;
    bool is_probability = false;
    bool is_each_in_turn = false;
  };

  Context context;
  std::string campaign;
  std::string description;
  std::string workload;
  std::int64_t trials = 0;
  std::string part;
  std::vector<Kind> kinds;
  std::vector<Point> points;
  std::vector<std::string> missing;  // the first runs of indices that some point lacks: "3..7"
};

struct GoodputResult {
  struct Row {
    int slice_chips = 0;
    double host_availability = 0;
    double reconfigurable = 0;
    double fixed = 0;
  };

  Context context;
  int cubes = 0;
  int hosts_of_cube = 0;
  std::vector<Row> rows;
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

struct TriageResult {
  struct Finding {
    std::string cause;
    std::string file;
    std::int64_t line = 0;
    std::int64_t count = 0;  // of lines
    std::string text;
    std::string host;  // of that line; empty if the log shows none
    std::string device;
    std::vector<std::string> hosts;  // the first few that report it
    std::string action;
    std::string advice;
    std::string example;
    std::string host_to_drain;
  };

  Context context;
  std::vector<std::string> logs;
  std::int64_t lines = 0;
  std::vector<Finding> findings;  // the root first
};

}  // namespace podsim::sim
