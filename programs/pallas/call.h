// The calls of Pallas kernels in a StableHLO program, and the arrays that go in and out.
#pragma once

#include "programs/pallas/types.h"
#include "programs/sharding/program.h"

namespace podsim::pallas {

struct Array {
  // Where the device's part starts.
  Extents corner(int device) const;
  // "f32[8, 128]"
  std::string type_text() const;

  std::string name;  // empty for a constant, and for a result that the program does not use
  Dtype dtype = Dtype::kF32;
  bool is_unsigned = false;
  Extents shape;  // over all devices
  Extents local_shape;
  std::vector<double> constant;  // row by row, or one value for all

  // It is split along the mesh's axes. One that exists only inside a shard_map is stacked along its first dimension.
  sharding::Mesh mesh;
  std::vector<sharding::Axes> split;
  bool is_stacked = false;
};

struct Call {
  std::string name;
  std::string place;  // "program.mlir:3"
  int devices = 1;
  std::string bytecode;
  bool communicates = false;
  bool needs_entry_barrier = false;
  core::Checks checks;
  std::optional<std::int64_t> vmem_limit;
  std::vector<Array> operands;
  std::vector<Array> results;
  std::vector<int> aliases;  // for each result, the operand whose memory it has, or -1
  bool has_computed_operands = false;
};

// Finds the calls in a program whose functions are inlined. It points into the program.
//
// Arrays are named as the function's arguments and results are, if the kernel takes and gives just those. Otherwise
// they are numbered as the call has them.
class CallFinder {
 public:
  explicit CallFinder(const sharding::Program& program);

  const std::vector<const sharding::Op*>& ops() const { return ops_; }
  Result<Call> describe(const sharding::Op& op) const;

 private:
  struct Crossing {
    int outer;    // the value outside the shard_map
    int sharded;  // the value that has its sharding
  };

  void walk(const sharding::Region& region, bool is_manual);
  int origin_of(int value) const;
  Result<Array> array_of(int value, bool is_manual, int& outer) const;
  std::vector<double> constant_of(int value, Dtype dtype, bool is_unsigned) const;

  const sharding::Program* program_;
  std::vector<const sharding::Op*> ops_;
  std::vector<const sharding::Op*> manual_ops_;
  std::vector<const sharding::Op*> makers_;  // by value
  std::vector<bool> is_used_;
  std::map<int, Crossing> crossings_;
};

// The kernel's own name, or else "kernel".
std::string kernel_name_of(const sharding::Op& op);

}  // namespace podsim::pallas
