// The results of `run` and `validate`.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/trace.h"
#include "sim/results.h"

namespace podsim::sim {

struct RunResult {
  struct Place {
    ChipId chip{};
    CoreId core{};
    int pc = 0;
    int line = 0;
    std::string source;
    std::string instruction;  // with its constants worked out
  };
  struct Halt {
    Place place;
    std::string cause;
    std::string message;
    Cycles cycle;
    std::vector<std::string> diagnosis;
    std::string remedy;
  };
  struct Waiter {
    Place place;
    std::string waits_for;
  };
  // A count of cycles for each core.
  struct Tally {
    std::string key;
    std::string words;
    std::vector<double> cycles;
  };
  struct Line {
    int number = 0;
    std::string source;
    std::int64_t count = 0;
    Cycles cycles;
    Cycles stalls;
    std::string reason;
  };
  struct Printed {
    CoreId core{};
    Cycles cycle;
    std::string text;
  };
  struct Dump {
    std::string name;
    std::vector<double> values;
  };
  struct ValueCheck {
    std::int64_t checked = 0;
    std::int64_t wrong = 0;
    std::string first_wrong;
  };

  Context context;
  std::string program;
  std::map<std::string, std::string> arguments;
  Cycles max_cycles;
  std::vector<std::string> unchecked;
  std::vector<std::string> notes;

  std::string outcome;
  std::optional<Halt> halt;
  std::vector<Waiter> waiters;
  bool reached_limit = false;
  std::optional<ValueCheck> values;

  int cores = 0;
  Cycles cycles;
  Seconds time;
  std::int64_t instructions = 0;
  std::int64_t dmas = 0;
  double watts = 0;
  std::vector<Tally> activities;  // these add up to the cycles
  std::vector<Tally> units;       // at full use
  double hbm_use = 0;

  // The roofline: of the MXUs if they are used, and otherwise of the vector units.
  std::string roof_unit;
  double flops = 0;
  double hbm_bytes = 0;
  double peak_flops = 0;

  std::vector<Line> listing;
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
  std::vector<Dump> dumps;
  std::shared_ptr<const Trace> trace;
};

struct ValidateResult {
  struct Row {
    std::string name;
    std::string role;  // fit or check
    std::string command;
    double measured = 0;
    double simulated = 0;
    std::string source;

    double error() const { return simulated / measured - 1; }
  };

  Context context;
  std::vector<Row> rows;
};

}  // namespace podsim::sim
