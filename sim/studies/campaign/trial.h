// How one trial ended.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <algorithm>
#include <optional>
#include "base/text.h"
#include "base/units.h"
#include "core/halts/causes.h"

namespace podsim::sim {

enum class TrialOutcome : std::uint8_t { kCompleted, kMasked, kWrongValues, kHalted, kHung, kDeadChips, kPartitioned };
inline constexpr std::array<std::string_view, 7> kTrialOutcomes{"completed", "masked",     "wrong-values", "halted",
                                                                "hung",      "dead-chips", "partitioned"};

struct Trial {
  TrialOutcome outcome = TrialOutcome::kCompleted;
  core::Cause cause{};   // of a halt
  double slowdown = 0;   // 0 unless it ran to its end
  Seconds healthy_time;  // if the trial has a healthy run of its own

  bool gave_right_result() const { return outcome == TrialOutcome::kCompleted || outcome == TrialOutcome::kMasked; }
  bool ran_to_its_end() const { return gave_right_result() || outcome == TrialOutcome::kWrongValues; }

  friend bool operator==(const Trial&, const Trial&) = default;
};

// Null if there is no such outcome or cause. The cause may be empty.
inline std::optional<Trial> trial_named(std::string_view outcome, std::string_view cause) {
  const auto place = std::find(kTrialOutcomes.begin(), kTrialOutcomes.end(), outcome) - kTrialOutcomes.begin();
  const auto facts = find_named(core::causes(), "cause", cause.empty() ? core::causes()[0].name : cause);
  if (place == count_of(kTrialOutcomes) || !facts.ok()) return std::nullopt;
  return Trial{static_cast<TrialOutcome>(place), static_cast<core::Cause>(*facts - core::causes().data())};
}

}  // namespace podsim::sim
