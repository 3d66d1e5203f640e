// `shard`: how a program's tensors are split, and what that sends.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/network/exchange_timer.h"
#include "sim/network/records.h"
#include "sim/studies/run/kernel_times.h"
#include "sim/study/study.h"

namespace podsim::sim {

struct ShardSpec {
  static constexpr About kAbout{"shard", 9, "Say how a JAX program's tensors are split, what that sends, and why",
                                "shard examples/sharding/mlp.mlir\n"
                                "shard examples/sharding/mlp.mlir --topology 2x2x2 --why 7",
                                "propagated or spmd"};

  enum class Propagation : std::uint8_t { kAggressive, kBasic };
  static constexpr std::array<std::string_view, 2> kPropagationNames{"aggressive", "basic"};

  std::string file;
  Propagation propagation = Propagation::kAggressive;
  bool conservative = false;
  std::optional<std::int64_t> trips;  // of loops of unknown length
  std::optional<int> why;             // a line
  SystemChoice system;                // without a slice, there are no times
  topology::MeshAxes mesh;            // for a program that has none
  bool allow_split_physical_axes = false;
  ExchangeTimer::Choice algorithm = ExchangeTimer::Choice::kXla;
};

struct ShardResult {
  using Layout = std::vector<std::vector<std::string>>;  // the axes of each dimension

  struct Mesh {
    std::string name;
    std::vector<std::pair<std::string, int>> axes;
    std::vector<int> device_ids;
  };
  struct Tensor {
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> local_shape;
    std::string dtype;
    double local_bytes = 0;
    bool is_annotated = false;
    std::string mesh;
    Layout sharding;
    std::vector<std::string> unreduced;
    std::string text;
  };
  struct Value {
    int line = 0;
    std::string op;
    std::vector<std::vector<Layout>> variants;  // for each copy that differs, and each result
  };
  struct Collective {
    std::string kind;
    std::string dtype;
    int line = 0;
    std::int64_t operand_elements = 0;
    std::int64_t result_elements = 0;
    std::optional<int> group_size;
    std::optional<int> pairs;
    std::optional<std::int64_t> trips;
    double times = 1;
    bool is_in_branch = false;
    std::vector<std::string> axes;
    std::string reason;
    std::string advice;
    std::string source;  // in Python, if the program says
    double operand_bytes = 0;
    double bytes_sent = 0;  // once, by one device, on a ring
    std::optional<Seconds> time;
    std::string algorithm;
  };
  struct Loop {
    int line = 0;
    std::optional<std::int64_t> trips;
  };
  struct Explanation {
    std::string value;
    std::vector<std::string> steps;
  };

  Context context;
  ShardSpec spec;
  std::optional<SliceState> slice;
  std::string routing = System::kUsualRouting;
  int devices = 1;
  bool was_partitioned = false;
  std::vector<Mesh> meshes;  // the main one first
  std::vector<Tensor> arguments;
  std::vector<Tensor> results;
  std::vector<Value> values;
  std::vector<Collective> collectives;
  std::vector<Loop> loops;
  std::vector<KernelTime> kernels;
  double dot_flops = 0;
  double convolution_flops = 0;
  std::vector<Explanation> explanations;
};

Options options_of(ShardSpec& spec);
Uses uses_of(const ShardSpec& spec);
Result<ShardResult> run_study(const ShardSpec& spec, Context& context);
Status emit(const ShardSpec& spec, std::string_view what, Context& context, std::ostream& out);

}  // namespace podsim::sim
