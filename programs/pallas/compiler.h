// This folder's front door: from the call of a Pallas kernel to a program for the cores.
//
//   mosaic     reads the kernel's bytecode; `source_lines` finds each op's line in Python
//   runtime    writes what surrounds the body; `blocks` is its part that streams operands through VMEM
//   lowering   turns each op into code by its rule in `rules/`, with the tiles and refs of `values/`
//   code/      orders that code, gives it registers, and schedules it
#pragma once

#include "programs/pallas/call.h"

namespace podsim::pallas {

struct Kernel {
  Call call;
  std::vector<ChipId> chips;         // by device
  std::vector<int> operand_buffers;  // in HBM
  std::vector<int> result_buffers;
  std::vector<int>
      discarded_buffers;  // of outputs that serve as scratch: both cores may write them, since nothing reads
  std::vector<int> steering_operands;  // whose values decide branches or addresses
  Extents grid;                        // -1 for a bound that an operand gives
  int split_dim = -1;                  // which the cores share
  std::int64_t vmem_bytes = 0;
  std::int64_t spill_bytes = 0;
  bool rounds_to_bf16 = false;
  bool has_while_loop = false;
  std::vector<std::pair<int, double>> product_flops;  // without padding, at the instruction that begins each product
};

struct Compiled {
  Kernel kernel;
  core::Program program;
};

// `path` is that of the StableHLO, beside which its Python may lie.
Result<Compiled> compile(const Machine& machine, Call call, const std::string& path, std::vector<ChipId> chips);

}  // namespace podsim::pallas
