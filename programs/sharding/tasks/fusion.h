// Groups the ops of a partitioned program into tasks, each of which reads its inputs from HBM once and writes its
// outputs once.
//
// Slices, broadcasts and conversions are redone by each user, and reshapes and transposes are free, as XLA chooses
// layouts. An elementwise op with one user moves into that user. Any other, and a reduction, joins the task that makes
// its last input, if it takes that input element by element.
#pragma once

#include "programs/sharding/tasks/work.h"

namespace podsim::sharding {

struct TaskGraph;

// Over PCIe.
struct HostTransfer {
  double bytes = 0;
  bool is_to_host = false;
};

struct Task {
  const Op* op = nullptr;  // its product, collective or loop, or else the op that began it
  std::vector<int> after;  // earlier tasks of its graph
  std::vector<int> uses;   // buffers
  std::vector<int> makes;
  std::optional<Product> product;
  VectorWork vector;
  double bytes_read = 0;
  double bytes_written = 0;
  double rows = 0;               // separate small transfers
  std::vector<TaskGraph> inner;  // a loop's condition and body, or the branches
  std::optional<HostTransfer> transfer;
  std::optional<CostEstimate> estimate;

  // DMAs carry it out, and the core is free meanwhile.
  bool is_exchange() const { return transfer || (op != nullptr && op->collective); }
  double flops() const { return (product ? product->flops() : 0) + (estimate ? estimate->flops : 0); }
};

struct TaskGraph {
  std::vector<Task> tasks;
  std::vector<int> kept;  // the buffers that it returns
};

struct FusedProgram {
  TaskGraph main;
  std::vector<double> buffer_bytes;  // a buffer is numbered as the first value that it holds
  std::deque<Op> copies;             // of results into the arguments that were donated to them
  std::vector<const Op*> untimed;    // those that are known only by their bytes
};

// `donors` has, for each result of @main, the argument whose memory it takes, or -1. It points into the program.
FusedProgram fuse(const Program& simplified, const std::vector<int>& donors);

}  // namespace podsim::sharding
