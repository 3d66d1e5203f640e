#include "faults/fault.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

namespace podsim::faults {

Result<Fault> parse_fault(const Machine& machine, const topology::Slice& slice, std::string_view text) {
  if (text.find('@') != std::string_view::npos) {
    return bad_input(
        "a fault with a time needs a simulation (--model sim), and the kernel model has no time; leave out the @ for a "
        "fault that was there before the job");
  }
  const size_t equals = text.find('=');
  const std::string_view part = text.substr(0, equals);
  const size_t colon = part.find(':');
  PODSIM_ASSIGN(const FaultKind* kind, find_named(fault_kinds(), "kind of fault", part.substr(0, colon)));
  if (colon == std::string_view::npos) return bad_input("say which one, as in {}", kind->example);
  Fault fault;
  PODSIM_ASSIGN(fault.parts, kind->locate(machine, slice, trim(part.substr(colon + 1))));
  if (equals == std::string_view::npos) return fault;

  if (!fault.parts.chips.empty()) {
    return bad_input(
        "a factor slows a chip's clock, which matters only where cores run; leave it out to kill the "
        "chips, or slow a link or a switch");
  }
  fault.factor = to_number(text.substr(equals + 1)).value_or(0);
  if (fault.factor < kMinLinkSpeed || fault.factor > 1) {
    return bad_input(
        "the factor {} is not a share of the rate from {:f} to 1, such as 0.5; leave it out to kill the link",
        quote(text.substr(equals + 1)), kMinLinkSpeed);
  }
  return fault;
}

topology::Health health_after(const topology::Slice& slice, std::span<const Fault> faults) {
  topology::Health health(slice);
  for (const Fault& fault : faults) {
    for (const ChipId chip : fault.parts.chips) health.chip_alive[chip] = false;
    for (const topology::LinkId link : fault.parts.links) {
      health.link_speed[link] = std::min(health.link_speed[link], slice.links[link].speed * fault.factor);
    }
  }
  return health;
}

}  // namespace podsim::faults
