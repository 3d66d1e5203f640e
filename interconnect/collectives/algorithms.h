// The built-in collective algorithms.
#pragma once

#include <span>
#include <string_view>

#include "base/status.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::interconnect {

// Each maker returns the reason if the algorithm does not fit the groups. A null one means that it never applies.
struct Algorithm {
  std::string_view name;
  std::string_view meaning;
  // Also gives reduce-scatter and all-reduce.
  Result<SchedulePointer> (*all_gather)(const Network&, const Groups&) = nullptr;
  Result<SchedulePointer> (*broadcast)(const Network&, const Groups&, int pieces) = nullptr;
  // All-to-all and permute.
  SchedulePointer (*exchange)(const Network&, const Collective&) = nullptr;
  // It sends something over every link that it is given, so it may do better if it is not given the slow ones.
  bool needs_every_link = false;
  // Another all-gather, which may be null.
  SchedulePointer (*in_few_steps)(const Network&, const Collective&) = nullptr;
  // In place of `all_gather`, where the three operations differ in more than their direction.
  Result<SchedulePointer> (*whole)(const Network&, const Collective&, int pieces) = nullptr;
  // It is there to be compared with, and `auto` does not try it.
  bool is_baseline = false;

  bool applies_to(CollectiveKind op) const;
  // A pipeline has this many pieces.
  Result<SchedulePointer> schedule(const Network& network, const Collective& collective, int pieces = 1) const;
  // A schedule that is faster at small sizes, or null.
  SchedulePointer short_schedule(const Network& network, const Collective& collective) const;
};

inline constexpr std::string_view kXla = "xla";
inline constexpr std::string_view kTrees = "trees";

std::span<const Algorithm> algorithms();

}  // namespace podsim::interconnect
