// Which slices a machine offers, and what they are called.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/machine.h"
#include "base/status.h"
#include "topology/slice.h"

namespace podsim::topology {

// "4x4x8", "4x4x8_twisted", "4x4x8_mesh" or "v4-256". With any_shape, the machine's rules are not applied.
Result<Slice> named_slice(const Machine& machine, std::string_view name, bool any_shape = false);

// How the machine wires a shape unless asked otherwise.
Grid usual_grid(const Machine& machine, const Shape& shape);

// Every slice that can be rented, by size and then closest to a cube first, each twisted one after its plain one.
// With a count of chips, only those of that size.
std::vector<Grid> rentable_slices(const Machine& machine, std::optional<int> chips = std::nullopt);

// The shortest name that named_slice() reads as this grid.
std::string slice_name(const Machine& machine, const Grid& grid);
// "v4-256": the machine and its count of TensorCores.
std::string accelerator_type(const Machine& machine, int chips);

// The error for a count of chips that no slice has.
Status no_slice_of(const Machine& machine, int chips);

}  // namespace podsim::topology
