// What one op asks of a chip, whatever the chip.
#pragma once

#include <array>
#include <optional>

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Elements that pass through each kind of vector instruction, as f32.
struct VectorWork {
  enum Kind : std::uint8_t { kLoad, kStore, kSimple, kAdd, kMultiply, kTranscendental, kCrossLane, kKinds };

  std::array<double, kKinds> elements{};

  void add(const VectorWork& more, double times = 1) {
    for (int kind = 0; kind < kKinds; ++kind) elements[kind] += more.elements[kind] * times;
  }
};
VectorWork vector_work_of(const Op& op, const Program& program);

// So many products of m x k by k x n. A convolution is that of its patches by its kernel.
struct Product {
  std::int64_t batch = 1;
  std::int64_t m = 1;
  std::int64_t n = 1;
  std::int64_t k = 1;
  bool is_int8 = false;
  bool rounds_result = false;  // to 16 bits
  int passes = 1;              // in bf16, for f32 at a higher precision

  double flops() const { return 2 * static_cast<double>(batch * m * n) * static_cast<double>(k); }
};
// Of a dot or a convolution.
Product product_of(const Op& op, const Program& program);

// The built-in models' fused attention, which works as JAX's flash attention does. None for any other op.
std::optional<std::pair<Product, VectorWork>> attention_of(const Op& op, const Program& program);

// In HBM, where XLA pads two dimensions to tiles of 8 x 128, and picks the two that waste the least.
double padded_bytes(const TensorType& type);

// What the author of a Pallas kernel says that it does.
struct CostEstimate {
  double flops = 0;
  double transcendentals = 0;
  double bytes_accessed = 0;
  double remote_bytes = 0;
};
std::optional<CostEstimate> cost_estimate_of(const Spelling& spelling);

// The separate pieces of its table that a gather or scatter touches.
double rows_of(const Op& op, const Program& program);

}  // namespace podsim::sharding
