// The types of a kernel's values.
#pragma once

#include <absl/container/inlined_vector.h>

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>

#include "core/program.h"

namespace podsim::pallas {

using Extents = absl::InlinedVector<std::int64_t, 5>;

inline std::int64_t product_of(std::span<const std::int64_t> extents) {
  return std::accumulate(extents.begin(), extents.end(), std::int64_t{1}, std::multiplies());
}
// "8x128"
std::string shape_text(std::span<const std::int64_t> extents);

// Integers have no sign of their own: ops say how they are meant.
enum class Dtype : std::uint8_t { kBool, kInt8, kInt16, kInt32, kBf16, kF32, kSemaphore };

constexpr bool is_real(Dtype dtype) { return dtype == Dtype::kBf16 || dtype == Dtype::kF32; }
constexpr int bytes_of(Dtype dtype) { return std::array{4, 1, 2, 4, 2, 4, 1}[static_cast<int>(dtype)]; }
// So many rows share a granule.
constexpr int packing_of(Dtype dtype) { return 4 / bytes_of(dtype); }
constexpr std::int64_t row_bytes_of(Dtype dtype) { return std::int64_t{core::kLanes} * bytes_of(dtype); }
constexpr std::string_view name_of(Dtype dtype) {
  return std::array{"bool", "int8", "int16", "int32", "bf16", "f32", "semaphore"}[static_cast<int>(dtype)];
}

Status unsupported_dtype(std::string_view name);

struct Type {
  enum class Form : std::uint8_t { kScalar, kVector, kRef };

  Form form = Form::kScalar;
  Dtype dtype = Dtype::kInt32;
  Extents shape;  // a slice of a ref has -1 where its size is not constant
  core::Space space = core::Space::kHbm;

  int rank() const { return static_cast<int>(shape.size()); }
};

// How an array lies in any memory. It is cut into columns of 128 lanes, and each column holds all rows one after
// another, so that any 8 rows of f32 in a row are a register. The last two dimensions are padded to whole tiles,
// as on a TPU: 128 lanes, and 8 rows or the power of two that holds fewer.
struct Layout {
  Layout(const Extents& shape, Dtype dtype);

  Extents padded;
  Extents strides;  // in bytes; the last is from one column to the next
  std::int64_t bytes = 0;
};

}  // namespace podsim::pallas
