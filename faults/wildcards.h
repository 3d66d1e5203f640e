// Faults that name many parts at once, with * for any coordinate, number, axis or port.
#pragma once

#include "faults/fault.h"

namespace podsim::faults {

// "0", "1" and so on.
std::vector<std::string> numbers_below(int count);

// As the kind's `locate`, for all the parts that fit.
Result<Parts> locate_all(const FaultKind& kind, const Machine& machine, const topology::Slice& slice,
                         std::string_view where);

}  // namespace podsim::faults
