// A table of plain values, as CSV holds one.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace podsim {

using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;  // each with a cell for every column

  friend bool operator==(const Table&, const Table&) = default;
};

}  // namespace podsim
