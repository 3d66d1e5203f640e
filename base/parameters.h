// The parameters of a machine. Machine files, --set, `list parameters` and the JSON inputs all read this table.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "base/machine.h"

namespace podsim {

struct Parameter {
  std::string_view name;
  std::variant<int Machine::*, std::optional<int> Machine::*, bool Machine::*, double Machine::*, Cycles Machine::*,
               Bytes Machine::*, Rate Machine::*, Seconds Machine::*, Hertz Machine::*, Shape Machine::*,
               std::vector<Shape> Machine::*, std::optional<Rate> Machine::*, std::optional<Seconds> Machine::*>
      field;
  std::string_view meaning;
  double least = 0;  // of a number, in its SI unit
  double most = 0;
};

std::span<const Parameter> parameters();

Result<const Parameter*> find_parameter(std::string_view key);

// Parses the value, checks its range, and records where it came from.
Status set_parameter(Machine& machine, const Parameter& parameter, Provenance provenance);

}  // namespace podsim
