// Faults as users spell them, and the health that they leave.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/machine.h"
#include "base/status.h"
#include "core/halts/causes.h"
#include "topology/network.h"

namespace podsim::faults {

// What one fault strikes.
struct Parts {
  std::vector<topology::LinkId> links;
  std::vector<ChipId> chips;
};

enum class Effect : std::uint8_t { kBreak, kFlip, kLostSignal, kDoubledSignal, kOtherLaunchId };

struct FaultKind {
  std::string_view name;
  std::string_view example;
  std::string_view meaning;
  // Reads what follows "name:"; of a flip, only the chip.
  Result<Parts> (*locate)(const Machine&, const topology::Slice&, std::string_view where);
  // Each part that it can strike, as `locate` reads it. Slices of one shape list theirs alike, with gaps for those
  // that they lack.
  Result<std::vector<std::string>> (*list)(const Machine&, const topology::Slice&);
  Effect effect = Effect::kBreak;
  core::Cause cause = core::Cause::kHardware;  // of the halt, if it breaks
};

std::span<const FaultKind> fault_kinds();

struct Fault {
  std::string text;
  const FaultKind* kind = nullptr;
  Parts parts;
  double factor = 0;         // what is left of the links' rate or the chips' clock; 0 kills
  std::optional<Time> from;  // absent if it was there before the job
  Time until = kEndOfTime;
  Time repeat = 0;  // from one start to the next; 0 if it strikes once

  // Of a flip.
  CoreId core{};
  std::string target;
  int bit = 0;

  Time start() const { return from.value_or(0); }
  bool kills() const { return kind->effect == Effect::kBreak && factor == 0; }
  bool needs_cores() const { return !kills() && !parts.chips.empty(); }
  bool is_in_health() const { return !from && !needs_cores(); }
};

// "link:0,0,3:+z", "ocs:z:0,0=0.5", "host:5@50us", "chip:3=0.5@50us..80us", "ocs:z:*", "link:0-1@50us..60us/1ms",
// "vmem:0/1:tile+64:30@2us"
Result<Fault> parse_fault(const Machine& machine, const topology::Slice& slice, std::string_view text);
// "50us" or "50us..80us"; without an end, that is kEndOfTime.
Result<std::pair<Time, Time>> parse_period(std::string_view text);

// Before the job starts. Where faults overlap, the worst counts, so that naming a link twice changes nothing.
topology::Health health_after(const topology::Slice& slice, std::span<const Fault> faults);

}  // namespace podsim::faults
