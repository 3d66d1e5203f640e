// The arithmetic of an MXU, at the widest vectors that the processor has.
#pragma once

namespace podsim::core {

// 8 rows of 128 times 128 x 128 weights, all row by row. The factors are bf16 or int8, whose products are exact in f32,
// and each sum is taken in order, so every width gives the same bits.
void multiply_rows(const float* rows, const float* weights, float* sums);

}  // namespace podsim::core
