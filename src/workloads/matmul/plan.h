// How a matrix product is cut up. Matrices lie in HBM as XLA lays them: in tiles of one register, row by row.
#pragma once

#include <cstdint>
#include <string>

#include "workloads/kernel.h"

namespace podsim::workloads {

struct MatmulProblem {
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  core::Element element;  // of A and B; C is f32, or s32 for int8
  int cores;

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

std::string matmul_assembly(const MatmulPlan& plan);

}  // namespace podsim::workloads
