// How a matrix product is cut up. Matrices lie in HBM as XLA lays them: in tiles of one register, row by row.
#pragma once

#include <cstdint>
#include <string>

#include "programs/kernels/kernel.h"

namespace podsim::kernels {

struct MatmulProblem {
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  core::Element element;  // of A and B; C is f32, or s32 for int8
  int cores;

  double flops() const { return 2 * static_cast<double>(m * n) * static_cast<double>(k); }
  int register_rows() const { return core::kVectorBytes / (core::kLanes * type_of(element).bytes); }
};

// One step multiplies a block of A (block_m x block_k) by one of B, into a block of C that stays in VMEM.
struct MatmulPlan {
  struct Side {
    std::int64_t block = 0;
    std::int64_t blocks = 0;  // for each core
    int cores = 1;

    std::int64_t padded() const { return block * blocks * cores; }
  };

  MatmulProblem problem;
  Side m;
  Side n;
  Side k;
  // The MXUs work on k_ways x n_ways neighbouring tiles of B at once.
  int k_ways = 1;
  int n_ways = 1;
  bool keeps_a = false;  // a row of A's blocks stays in VMEM while all of B passes

  std::int64_t a_bytes() const { return m.block * k.block * type_of(problem.element).bytes; }
  std::int64_t b_bytes() const { return k.block * n.block * type_of(problem.element).bytes; }
  std::int64_t c_bytes() const { return m.block * n.block * 4; }
  std::int64_t a_slots() const { return keeps_a ? std::max<std::int64_t>(k.blocks, 2) : 2; }
  std::int64_t vmem_bytes() const { return a_slots() * a_bytes() + 2 * b_bytes() + 2 * c_bytes() + zero_bytes(); }
  std::int64_t zero_bytes() const { return n.block * problem.register_rows() * 4; }
};

// The plan that fits VMEM and that a rough estimate finds fastest.
Result<MatmulPlan> plan_matmul(const Machine& machine, const MatmulProblem& problem);

// From a kernel's arguments, if so many A's and C's fit in HBM beside B, and all their products can be afforded.
Result<MatmulPlan> plan_matmul(const Target& target, const Arguments& arguments, int shards);
std::string plan_words(const MatmulPlan& plan);

struct MatmulNames {
  Place a;
  Reg shard;
  Reg spare;
};
// Code around the product, which may repeat it on several A's and C's. It sets `shard`.
struct MatmulFrame {
  int shards = 1;
  std::function<void(Writer&, const MatmulNames&)> before = [](Writer& /*out*/, const MatmulNames& /*names*/) {};
  std::function<void(Writer&)> after = [](Writer& /*out*/) {};
};
Result<core::Program> matmul_program(const Machine& machine, const MatmulPlan& plan, const MatmulFrame& frame = {});

// The inputs that these seeds draw, and the product of those, for one shard.
struct MatmulInputs {
  std::uint64_t a_seed;
  std::uint64_t b_seed;
  int shard = 0;
};
void prepare_matmul(const MatmulPlan& plan, const MatmulInputs& inputs, Buffers& buffers);
void check_matmul(const MatmulPlan& plan, const MatmulInputs& inputs, const Buffers& buffers, ValueCheck& check);

}  // namespace podsim::kernels
