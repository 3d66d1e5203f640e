// NumPy's file of one array, as numpy.save writes it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/files/output_file.h"

namespace podsim {

struct NumberArray {
  std::vector<std::int64_t> shape;
  std::vector<double> values;  // row by row
  std::string dtype;           // such as float32 or bfloat16; empty if they are just numbers
};

// `path` is for messages.
Result<NumberArray> parse_npy(const std::string& path, std::string_view bytes);
// It has a dtype that NumPy knows: float32, or an integer type of up to 32 bits.
void write_npy(const NumberArray& array, std::ostream& out);
OutputKind npy_kind();

}  // namespace podsim
