// The results of `step` and `plan`.
#pragma once

#include <map>

#include "sim/requests.h"
#include "sim/results/results.h"

namespace podsim::sim {

struct StepResult {
  struct Communication {
    std::string axes;
    Seconds busy;
    Seconds exposed;
  };
  struct Op {
    std::string name;
    int line = 0;
    std::string source;  // in Python, if the program says
    std::string shape;
    std::string limit;  // MXUs, vector units, HBM, or the axes of a collective
    double count = 0;
    Seconds time;  // of all; for a collective, what is exposed
  };

  struct Argument {
    std::string name;  // in Python, if the program says
    std::string type;
    double bytes = 0;  // on a chip
    std::string role;
    bool is_donated = false;
    bool is_on_host = false;
  };

  Context context;
  StepRequest request;
  SliceState slice;
  std::map<std::string, std::string> arguments;  // all of a model's
  std::string mesh;                              // empty if the devices are the chips in order
  int slices = 1;

  // The parts add up to the time.
  Seconds time;
  Seconds mxu;
  Seconds vector;
  Seconds memory;
  std::vector<Communication> communication;
  Seconds exposed_input;
  Seconds input_time;
  std::optional<Seconds> healthy_time;

  std::optional<double> parameters;
  std::optional<double> tokens;    // of all slices
  std::optional<double> examples;  // likewise, of a recommender
  double mfu = 0;
  double hardware_use = 0;  // with what is recomputed
  double joules = 0;
  double hbm_bytes = 0;
  double state_bytes = 0;
  bool has_unknown_trips = false;
  bool has_untimed_ops = false;
  std::vector<Argument> roles;  // of a program's arguments
  std::vector<Op> ops;          // the dearest first
  std::shared_ptr<const Trace> trace;

  bool fits() const { return hbm_bytes <= static_cast<double>(context.machine.usable_hbm().value); }
  bool is_lower_bound() const { return has_unknown_trips || has_untimed_ops; }
  Seconds exposed_communication() const {
    Seconds all;
    for (const Communication& own : communication) all = all + own.exposed;
    return all;
  }
};

struct PlanResult {
  Context context;
  PlanRequest request;
  int chips = 0;
  std::vector<StepResult> plans;    // that fit, the fastest first
  std::vector<StepResult> dropped;  // the smallest first
};

}  // namespace podsim::sim
