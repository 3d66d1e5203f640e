#include "faults/fault.h"

#include <algorithm>

#include "base/format.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"
#include "faults/wildcards.h"

namespace podsim::faults {
namespace {

// Returns the chip's text.
Result<std::string_view> read_flip(const Machine& machine, std::string_view where, Fault& fault) {
  constexpr int kBitsOfVector = 32'768;
  const std::vector<std::string_view> pieces = split(where, ':');
  const std::vector<std::string_view> place = split(pieces[0], '/');
  if (pieces.size() != 3 || place.size() > 2)
    return bad_input("give CHIP or CHIP/CORE, the place and the bit, as in {}", fault.kind->example);
  PODSIM_ASSIGN(const auto core,
                at("the core", parse_integer(place.size() > 1 ? place[1] : "0", 0, machine.cores - 1)));
  fault.core = CoreId{static_cast<int>(core)};
  fault.target = pieces[1];
  const int bits = fault.kind->name != "register" ? 32 : lower(fault.target).starts_with('v') ? kBitsOfVector : 64;
  PODSIM_ASSIGN(const auto bit, at("the bit", parse_integer(pieces[2], 0, bits - 1)));
  fault.bit = static_cast<int>(bit);
  return place[0];
}

Status read_times(std::string_view text, Fault& fault) {
  constexpr Seconds kShortestRepeat{1e-6};
  const size_t slash = text.find('/');
  PODSIM_ASSIGN(const auto period, parse_period(text.substr(0, slash)));
  std::tie(fault.from, fault.until) = period;
  if (slash == std::string_view::npos) return ok();
  PODSIM_ASSIGN(const Seconds repeat, parse_time(text.substr(slash + 1)));
  fault.repeat = time_of(repeat);
  if (!fault.parts.chips.empty())
    return bad_input("only a link or a switch can flap; leave out {}", quote(text.substr(slash)));
  if (fault.repeat <= period.second - period.first)
    return bad_input("a fault must end before it comes again; write it as in 50us..60us/1ms");
  if (repeat < kShortestRepeat)
    return bad_input("it comes again too soon; give at least {}", format_time(kShortestRepeat));
  return ok();
}

}  // namespace

Result<std::pair<Time, Time>> parse_period(std::string_view text) {
  constexpr Seconds kLatest{10 * 86'400};
  const size_t dots = text.find("..");
  const bool ends = dots != std::string_view::npos;
  PODSIM_ASSIGN(const Seconds from, parse_time(text.substr(0, dots)));
  PODSIM_ASSIGN(const Seconds until, ends ? parse_time(text.substr(dots + 2)) : from);
  if (until > kLatest) return bad_input("{} is past {}; give an earlier time", quote(text), format_time(kLatest));
  if (ends && time_of(until) <= time_of(from))
    return bad_input("{} does not end after it starts; write it as in 50us..80us", quote(text));
  return std::pair(time_of(from), ends ? time_of(until) : kEndOfTime);
}

Result<Fault> parse_fault(const Machine& machine, const topology::Slice& slice, std::string_view text) {
  // The factor and the time may come in either order.
  const auto after = [&](char mark) -> std::optional<std::string_view> {
    const size_t first = text.find(mark);
    if (first == std::string_view::npos) return std::nullopt;
    return text.substr(first + 1, text.find(mark == '=' ? '@' : '=', first) - first - 1);
  };
  const std::string_view part = text.substr(0, text.find_first_of("=@"));
  const size_t colon = part.find(':');
  Fault fault{std::string(trim(text))};
  PODSIM_ASSIGN(fault.kind, find_named(fault_kinds(), "kind of fault", part.substr(0, colon)));
  if (colon == std::string_view::npos) return bad_input("say which one, as in {}", fault.kind->example);
  std::string_view where = trim(part.substr(colon + 1));
  if (fault.kind->effect == Effect::kFlip) {
    PODSIM_ASSIGN(where, read_flip(machine, where, fault));
  }
  PODSIM_ASSIGN(fault.parts, locate_all(*fault.kind, machine, slice, where));
  if (const auto period = after('@')) {
    PODSIM_TRY(read_times(*period, fault));
  }
  const auto factor = after('=');
  if (fault.kind->effect != Effect::kBreak && (factor || fault.until != kEndOfTime))
    return bad_input("it happens once, so it takes no factor and no end; write it as in {}", fault.kind->example);
  if (!factor) return fault;
  fault.factor = to_number(*factor).value_or(0);
  if (fault.factor < kMinLinkSpeed || fault.factor > 1) {
    return bad_input(
        "the factor {} is not a share of the rate from {:f} to 1, such as 0.5; leave it out to kill the {}",
        quote(*factor), kMinLinkSpeed, fault.parts.chips.empty() ? "link" : "chip");
  }
  return fault;
}

topology::Health health_after(const topology::Slice& slice, std::span<const Fault> faults) {
  topology::Health health(slice);
  for (const Fault& fault : faults) {
    if (!fault.is_in_health()) continue;
    for (const ChipId chip : fault.parts.chips) health.chip_alive[chip] = false;
    for (const topology::LinkId link : fault.parts.links) {
      health.link_speed[link] = std::min(health.link_speed[link], slice.links[link].speed * fault.factor);
    }
  }
  return health;
}

}  // namespace podsim::faults
