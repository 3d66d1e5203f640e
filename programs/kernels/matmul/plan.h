// How a matrix product is cut up. Matrices lie as XLA lays them: in tiles of one register, row by row.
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
  bool rounds_result = false;  // to bf16
  core::Space a_space = core::Space::kHbm;
  core::Space b_space = core::Space::kHbm;
  // The MXUs hold the right matrix and stream the left. If the other way round is faster, all three matrices are laid
  // out transposed, as XLA would choose, and this problem's A is the user's B.
  bool is_transposed = false;

  MatmulProblem transposed() const {
    return {n, m, k, element, cores, rounds_result, b_space, a_space, !is_transposed};
  }
  const char* a_name() const { return is_transposed ? "b" : "a"; }
  const char* b_name() const { return is_transposed ? "a" : "b"; }
  int result_bytes() const { return rounds_result ? 2 : 4; }
  int result_rows() const { return core::kVectorBytes / (core::kLanes * result_bytes()); }
  double flops() const { return 2 * static_cast<double>(m * n) * static_cast<double>(k); }
  int register_rows() const { return core::kVectorBytes / (core::kLanes * type_of(element).bytes); }
};

// One step multiplies a block of A (block_m x block_k) by one of B, into a block of C that stays in VMEM.
// The cores share one side. If that is k, C is one block, and the first core adds up the others' sums at the end.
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
  std::int64_t stored_bytes() const { return m.block * n.block * problem.result_bytes(); }
  // Rounded sums leave from two blocks of their own, of half the size.
  std::int64_t sum_slots() const { return problem.rounds_result ? 1 : 2; }
  std::int64_t vmem_bytes() const {
    return a_slots() * a_bytes() + 2 * b_bytes() + (1 + k.cores) * c_bytes() + zero_bytes();
  }
  std::int64_t zero_bytes() const { return n.block * problem.register_rows() * 4; }
};

// The plan that fits VMEM and that a rough estimate finds fastest. A product that is repeated on several A's keeps its
// orientation, and its k whole.
Result<MatmulPlan> plan_matmul(const Machine& machine, const MatmulProblem& problem, bool is_repeated = false);

// From the arguments m, n, k, dtype and cores.
Result<MatmulProblem> matmul_problem(const Machine& machine, const Arguments& arguments);
// If so many A's and C's fit beside B, and all their products can be afforded.
Result<MatmulPlan> plan_matmul(const Target& target, const MatmulProblem& problem, std::optional<int> shards);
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
