// How far a kind of result was from the measurements that check it, as configs/errors/ records.
#pragma once

#include <optional>
#include <string_view>

namespace podsim::sim {

struct CheckedError {
  int rows = 0;
  double mean = 0;
  double worst = 0;
};

// Of a built-in machine, and a family of `validate`. None if it has no check rows.
std::optional<CheckedError> checked_error(std::string_view machine, std::string_view family);

}  // namespace podsim::sim
