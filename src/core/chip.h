// Runs a program on the cores of one chip.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/tensor_core.h"

namespace podsim::core {

struct RunOptions {
  Cycles max_cycles;
  Checks checks;  // on only if the program leaves them on too
  bool computes_values = false;
  Trace* trace = nullptr;
};

enum class Outcome : std::uint8_t { kCompleted, kHalted, kHung };

struct CoreRecord {
  std::array<Cycle, kActivities.size()> activities;  // these add up to the run's cycles
  std::vector<Cycle> unit_work;
};

struct RunRecord {
  Outcome outcome = Outcome::kCompleted;
  Cycles cycles;
  std::optional<Halt> halt;
  std::vector<Waiter> waiters;
  bool reached_limit = false;
  std::vector<CoreRecord> cores;
  std::vector<Charge> charges;
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
  std::int64_t dmas = 0;
  double hbm_bytes = 0;
  double hbm_busy_cycles = 0;
};

// The memories hold the inputs, and afterwards the results. Only SMEM is used unless values are computed.
RunRecord run_on_chip(const Machine& machine, const Program& program, const RunOptions& options, Memories& memories);

}  // namespace podsim::core
