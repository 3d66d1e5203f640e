// Runs programs on all live chips of a slice, joined by the packet network.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/halts/diagnosis.h"
#include "sim/network/packet_setup.h"

namespace podsim::sim {

struct PodJob {
  struct Task {
    int program = 0;
    Seconds delay;
    std::int64_t launches = 1;
  };

  std::vector<const core::Program*> programs;  // all with the same number of cores
  std::vector<Task> tasks;                     // by chip
  Cycles max_cycles;
  core::Checks checks;
  bool computes_values = false;
  bool finds_races = false;
  // Then nothing can tell how a remote DMA's semaphores rise before its end, and that need not be followed.
  bool waits_for_whole_dmas = false;
  std::vector<std::vector<core::Upset>> upsets;                       // by chip, in order of time
  std::shared_ptr<const core::RaceDetector::LateRaises> late_raises;  // from an earlier run
  Seconds expected_time;                                              // for showing progress; zero if it is not known
};

// Its cycles are those of a healthy clock, but for the tallies and what is printed, which are in each chip's own.
struct PodRecord {
  // Summed over the chips.
  struct Core {
    std::array<double, core::kActivities.size()> activities{};
    std::vector<double> unit_work;
  };

  Cycles cycles;
  bool reached_limit = false;
  std::vector<core::Halt> halts;  // the earliest first
  core::Standstill standstill;
  std::vector<core::Race> races;
  std::shared_ptr<const core::RaceDetector::LateRaises> late_raises;  // if any, a second run may find more races
  std::vector<std::vector<core::Upset>> upsets;

  std::vector<Core> cores;
  std::vector<Cycles> chip_ends;                   // when each live chip's cores last issued
  std::vector<std::vector<core::Charge>> charges;  // by program
  std::vector<core::Printed> printed;
  std::int64_t prints_left_out = 0;
  std::int64_t launches_begun = 0;  // by the core that is furthest
  std::int64_t dmas = 0;
  double sent_bytes = 0;  // to other chips
  double hbm_bytes = 0;
  double hbm_busy_cycles = 0;
  PacketRecord packets;
};

// The memories are by chip, and draw on `room`; the run stops if that runs out. Refuses a program that addresses a dead
// chip.
Result<PodRecord> run_pod(const Context& context, const PacketSetup& setup, const PodJob& job,
                          std::vector<core::Memories>& memories, const core::MemoryRoom& room);

}  // namespace podsim::sim
