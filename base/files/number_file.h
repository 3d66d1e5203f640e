// A text file of numbers, as people, NumPy and pandas write one.
#pragma once

#include <absl/functional/function_ref.h>

#include <vector>

#include "base/files/text_file.h"

namespace podsim {

// Reads exactly `count` numbers, row by row, for the buffer called `whose`. A header and a data frame's index are
// skipped. `check` may refuse a number.
Result<std::vector<double>> read_numbers(LineReader lines, std::int64_t count, std::string_view whose,
                                         absl::FunctionRef<Status(double)> check, Warnings& warnings);

}  // namespace podsim
