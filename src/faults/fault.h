// Faults as users spell them, and the health that they leave.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/machine.h"
#include "base/status.h"
#include "topology/network.h"

namespace podsim::faults {

// What one fault strikes.
struct Parts {
  std::vector<topology::LinkId> links;
  std::vector<ChipId> chips;
};

struct FaultKind {
  std::string_view name;
  std::string_view example;
  std::string_view meaning;
  // Reads what follows "name:".
  Result<Parts> (*locate)(const Machine&, const topology::Slice&, std::string_view where);
};

std::span<const FaultKind> fault_kinds();

struct Fault {
  Parts parts;
  double factor = 0;  // what is left of the links' rate; 0 kills
};

// "link:0,0,3:+z", "ocs:z:0,0=0.5", "host:5"
Result<Fault> parse_fault(const Machine& machine, const topology::Slice& slice, std::string_view text);

// Where faults overlap, the worst counts, so that naming a link twice changes nothing.
topology::Health health_after(const topology::Slice& slice, std::span<const Fault> faults);

}  // namespace podsim::faults
