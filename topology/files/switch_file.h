// A wiring as the settings of its switches: a table of axis,i,j,cubes under a line '# shape'.
#pragma once

#include <iosfwd>

#include "base/files/table_reader.h"
#include "topology/files/wiring_builder.h"
#include "topology/switch_settings.h"

namespace podsim::topology {

bool is_switch_table(std::string_view text);
Status read_switches(LineReader lines, const TableReader::CommentReader& read_comment, WiringBuilder& builder);
void write_switches(const SwitchSettings& settings, std::ostream& out);

// The same slice as the file of these settings gives.
Slice slice_with(const SwitchSettings& settings, std::string name, Rate link_rate);

}  // namespace podsim::topology
