// How a run can end early: a halt, in the words of XLA's error E0200, or a hang.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/units.h"
#include "core/halts/causes.h"
#include "core/units/dma.h"

namespace podsim::core {

struct Halt {
  Cause cause;
  std::string detail;                  // the end of XLA's message
  std::vector<std::string> diagnosis;  // what the hardware never tells
  std::string remedy;

  ChipId chip{};
  CoreId core{};
  int node = 0;  // the core's number in the slice
  int pc = 0;
  int from_pc = 0;  // of the last taken branch
  int line = 0;
  Cycles cycle;
  std::int64_t grid_step = 0;
  std::optional<Origin> culprit;  // what the diagnosis blames
};

Halt user_halt(std::string diagnosis, std::string remedy);
Halt illegal_instruction(std::string diagnosis, std::string remedy);
// `check` is the instruction's name, such as scheckeq.
Halt failed_assertion(std::string_view check, std::string_view message, std::string diagnosis);
Halt semaphore_leak(int scratch_argument, std::vector<std::string> diagnosis);
Halt launch_mismatch();
// Of a chip, its supply or the network.
Halt failed_part(Cause cause, std::string diagnosis);
// `access` is the instruction in XLA's spelling, and `pointer` the register that it names for the bad address.
Halt failed_bounds_check(int pc, int pointer, const std::string& access, std::vector<std::string> diagnosis);

// Exactly as XLA prints it, because users' scripts match these strings.
std::string xla_message(const Halt& halt);

struct Waiter {
  ChipId chip{};
  CoreId core{};
  int pc = 0;
  int line = 0;
  std::string waits_for;
  bool is_root = false;  // it is on a cycle, or waits for nobody who waits
  std::int64_t grid_step = 0;
  bool waits_for_unit = false;  // and not for a semaphore
};

}  // namespace podsim::core
