// What each kind of instruction takes on a machine: slots of a bundle, a unit, and time.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/machine.h"
#include "core/isa.h"

namespace podsim::core {

// Counts of cycles inside the core's inner loop; they leave it as Cycles.
using Cycle = std::int64_t;
inline constexpr Cycle kNever = INT64_MAX;

// What a core does in a cycle. Every cycle has exactly one of these.
enum class Activity : std::uint8_t {
  kIssue,
  kOperand,
  kBranch,
  kUnitBusy,
  kMxuBusy,
  kMxuResult,
  kXluBusy,
  kXluResult,
  kDmaWait,
  kSemaphoreWait,
  kDmaQueue,
  kDelay,
  kIdle,
};
struct ActivityName {
  std::string_view key;
  std::string_view words;
};
inline constexpr auto kActivities = std::to_array<ActivityName>({
    {"issue", "issuing"},
    {"operand", "waiting for an operand"},
    {"branch", "after a taken branch"},
    {"unit_busy", "waiting for a slow unit"},
    {"mxu_busy", "waiting for an MXU's input"},
    {"mxu_result", "waiting for an MXU's result"},
    {"xlu_busy", "waiting for an XLU's input"},
    {"xlu_result", "waiting for an XLU's result"},
    {"dma_wait", "waiting for a DMA"},
    {"semaphore_wait", "waiting for a semaphore"},
    {"dma_queue", "waiting for room to start a DMA"},
    {"delay", "in a delay"},
    {"idle", "finished"},
});

// The scalar side may run ahead of the vector side. DMAs, semaphores and the like wait for both.
enum class Side : std::uint8_t { kScalar, kVector, kBoth };

struct Cost {
  std::uint64_t slots = 0;  // a 4-bit count for each sort of slot
  Cycle latency = 1;        // to the written register, or to the unit's first result
  Cycle interval = 0;       // for which the unit takes nothing else
  Cycle work = 1;           // counted towards the unit's use
  Cycle result_spacing = 0;
  int results = 0;  // that it queues; -1 if it pops one
  int unit = 0;
  std::uint8_t input = 0;  // an MXU takes weights by a second one
  Side side = Side::kScalar;
  Activity when_busy = Activity::kUnitBusy;
};

struct Unit {
  std::string name;
  int width = 1;  // instructions a cycle at full use
};

class Timing {
 public:
  static constexpr int kMostUnitsOfAKind = 16;
  static constexpr std::uint64_t kSlotsOverflow = 0x8888'8888'8888'8888;
  enum FixedUnit : std::uint8_t {
    kScalarUnit,
    kSmemPort,
    kVectorUnit,
    kTranscendentalUnit,
    kLoadPort,
    kStorePort,
    kCmemPort,
    kFirstMxu
  };

  explicit Timing(const Machine& machine);

  const Cost& cost(Kind kind, int unit) const { return costs_[static_cast<int>(kind) * kMostUnitsOfAKind + unit]; }
  // The counts of an empty bundle, biased so that one slot too many sets a bit of kSlotsOverflow.
  std::uint64_t empty_bundle() const { return empty_bundle_; }
  const std::vector<Unit>& units() const { return units_; }

 private:
  std::vector<Cost> costs_;
  std::uint64_t empty_bundle_ = 0;
  std::vector<Unit> units_;
};

// Its slot and its times, such as "load, takes 2", for the reference.
std::string timing_words(const Machine& machine, Kind kind);

}  // namespace podsim::core
