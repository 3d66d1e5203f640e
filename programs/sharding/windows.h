// How a sliding window, or anything like one, reads along a dimension.
#pragma once

#include <cstdint>

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Result element o reads, for each tap k below `window`, the input at (o x stride + k x dilation - before) / spread.
struct Reach {
  std::int64_t stride = 1;
  std::int64_t before = 0;
  std::int64_t window = 1;
  std::int64_t dilation = 1;
  std::int64_t spread = 1;
};

// An entry of the list under these keys, or `otherwise`. If `otherwise` is positive, the result is at least 1.
std::int64_t entry(const Spelling& spelling, std::initializer_list<std::string_view> keys, size_t index,
                   std::int64_t otherwise);
Reach window_reach(const Spelling& spelling, size_t dim, std::int64_t window);

// The multiplications of a convolution. A tap that lands on padding, or on a hole of a dilated input, is none.
double convolution_products(const Op& op, const Program& program);

}  // namespace podsim::sharding
