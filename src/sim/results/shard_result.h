// The result of `shard`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/requests.h"
#include "sim/results/results.h"

namespace podsim::sim {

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
  ShardRequest request;
  std::optional<SliceState> slice;
  int devices = 1;
  bool was_partitioned = false;
  std::vector<Mesh> meshes;  // the main one first
  std::vector<Tensor> arguments;
  std::vector<Tensor> results;
  std::vector<Value> values;
  std::vector<Collective> collectives;
  std::vector<Loop> loops;
  double dot_flops = 0;
  double convolution_flops = 0;
  std::vector<Explanation> explanations;
};

}  // namespace podsim::sim
