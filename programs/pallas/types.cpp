#include "programs/pallas/types.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace podsim::pallas {

std::string shape_text(std::span<const std::int64_t> extents) { return fmt::format("{}", fmt::join(extents, "x")); }

Status unsupported_dtype(std::string_view name) {
  return bad_input("the cores have no type {}; use f32, bf16, or integers of 8, 16 or 32 bits", quote(name));
}

Layout::Layout(const Extents& shape, Dtype dtype) : padded(shape), strides(std::max<size_t>(shape.size(), 1)) {
  const int rank = static_cast<int>(shape.size());
  if (rank > 0) padded.back() = round_up(shape.back(), core::kLanes * (rank == 1 ? packing_of(dtype) : 1));
  if (rank > 1) {
    const auto rows =
        static_cast<unsigned>(std::clamp<std::int64_t>(shape[rank - 2], packing_of(dtype), core::kSublanes));
    padded[rank - 2] = round_up(shape[rank - 2], std::bit_ceil(rows));
  }
  std::int64_t stride = rank < 2 ? core::kGranuleBytes : row_bytes_of(dtype);
  for (int dim = rank - 2; dim >= 0; --dim) {
    strides[dim] = stride;
    stride *= padded[dim];
  }
  strides.back() = stride;
  bytes = stride * ceil_div(rank == 0 ? 1 : padded.back(), core::kLanes);
}

}  // namespace podsim::pallas
