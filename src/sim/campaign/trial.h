// How one trial ended.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/units.h"
#include "core/halts/causes.h"

namespace podsim::sim {

enum class TrialOutcome : std::uint8_t {
  kCompleted,
  kMasked,
  kWrongValues,
  kHalted,
  kHung,
  kDeadChips,
  kPartitioned,
  kNotRun
};
inline constexpr std::array<std::string_view, 7> kTrialOutcomes{"completed", "masked",     "wrong-values", "halted",
                                                                "hung",      "dead-chips", "partitioned"};

struct Trial {
  TrialOutcome outcome = TrialOutcome::kNotRun;
  core::Cause cause{};   // of a halt
  double slowdown = 0;   // 0 unless it ran to its end
  Seconds healthy_time;  // if the trial has a healthy run of its own

  friend bool operator==(const Trial&, const Trial&) = default;
};

}  // namespace podsim::sim
