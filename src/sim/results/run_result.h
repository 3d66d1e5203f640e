// The results of `run` and `validate`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/requests.h"
#include "sim/results/results.h"

namespace podsim::sim {

struct RunResult {
  struct Place {
    ChipId chip{};
    CoreId core{};
    std::string program;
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
    std::optional<Place> culprit;
  };
  struct Waiter {
    Place place;
    std::string waits_for;
    bool is_root = false;  // it is on a cycle, or waits for nobody who waits
  };
  struct Access {
    Place place;
    Cycles cycle;
    bool writes = false;
  };
  struct Race {
    Access earlier;
    Access later;
    std::string buffer;
    std::int64_t offset = 0;
    std::string memory;
    ChipId chip{};
    std::optional<CoreId> core;  // if the memory is a core's own
    std::int64_t count = 0;      // between the same two lines
  };
  struct Collective {
    std::string algorithm;
    int steps = 0;
    Bytes padding;
    Rate algorithm_bandwidth;
    Rate bus_bandwidth;
    Seconds kernel_time;
    Seconds bandwidth_time;
  };
  // A count of cycles for each of a chip's cores, averaged over the chips.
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
    ChipId chip{};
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
    bool is_against_spared_run = false;
  };

  Context context;
  RunRequest request;
  SliceState slice;
  std::string program;
  std::map<std::string, std::string> arguments;
  std::string routing;
  Cycles max_cycles;
  bool looked_for_races = false;
  std::vector<std::string> notes;

  std::string outcome;
  std::vector<Halt> halts;  // the earliest first
  std::vector<Waiter> waiters;
  std::vector<int> wait_cycle;  // places among the waiters
  std::vector<Race> races;
  std::optional<Collective> collective;
  PacketRecord packets;
  bool reached_limit = false;
  std::optional<ValueCheck> values;

  int cores = 0;  // of each chip
  Cycles cycles;
  Cycles first_chip_end;
  Seconds time;
  std::optional<Seconds> healthy_time;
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
  std::vector<std::string> semaphores;  // their names, with detail
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
  std::vector<Dump> dumps;

  // What faults have done: the outcome, but a completed run whose values were checked is masked or wrong-values.
  std::string effect() const { return !values ? outcome : values->wrong > 0 ? "wrong-values" : "masked"; }
};

struct ValidateResult {
  struct Row {
    std::string name;
    std::string family;
    std::string role;  // fit or check
    std::string command;
    std::string unit;  // cycles, s, bytes_per_s or ratio
    double measured = 0;
    double simulated = 0;
    std::string source;

    double error() const { return simulated / measured - 1; }
  };
  // A share of the healthy slice's rate.
  struct Range {
    std::string name;
    std::string command;
    double low = 0;
    double high = 0;
    double simulated = 0;
    std::string source;
  };

  Context context;
  std::vector<Row> rows;
  std::vector<Range> ranges;
};

}  // namespace podsim::sim
