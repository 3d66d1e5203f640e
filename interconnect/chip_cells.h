// Chips in users' tables.
#pragma once

#include "base/files/table_reader.h"
#include "base/status.h"
#include "topology/network.h"

namespace podsim::interconnect {

// The id in a cell, which must be that of a chip of the slice.
inline Result<ChipId> chip_in(const topology::Network& network, const TableRow& row, int column) {
  const auto id = row.integer(column, 0, network.chip_count() - 1);
  if (!id.ok()) return bad_input("{}, a chip of {}", message_of(id.status()), network.slice().name);
  return ChipId{static_cast<int>(*id)};
}

inline Result<ChipId> live_chip_in(const topology::Network& network, const TableRow& row, int column) {
  PODSIM_ASSIGN(const ChipId chip, chip_in(network, row, column));
  if (network.is_alive(chip)) return chip;
  return bad_input("{} is dead; remove its rows, or the fault", network.slice().chip_list({chip}));
}

}  // namespace podsim::interconnect
