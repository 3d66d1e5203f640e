// Turns a schedule into a plan for each chip, which one program walks on all of them.
//
// The array lies in HBM, in chunks. Each chunk is cut into pieces, one for each pass and core, and each core runs the
// whole schedule on its piece: while one adds, the other's DMAs keep the links busy. As in both network models, a step
// starts only once all of the chip's earlier receives are in. What is to be added lands in VMEM,
// in one of two areas by turns, once the receiver has given a credit for that; passes make it fit there.
//
// A plan counts in granules. It is a row of lists, each after its length:
//   the chips to meet in a barrier, and then for each step:
//   credits to wait for; whether it lands in VMEM; the size of a round; the longest send
//   sends: chip, to, from, size[, chunks, stride]
//   places to store in HBM, first those to be loaded for adding: in HBM, in VMEM, size[, chunks, stride]
//   what must have left; what arrives; what is loaded; what is stored
//   additions: to, from, size
//   the chips that get a credit for the step after the next
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "programs/kernels/kernel.h"

namespace podsim::kernels {

struct Lowering {
  int steps = 0;
  int cores = 1;
  std::int64_t passes = 1;
  std::int64_t piece = 0;  // granules, like `area`
  std::int64_t area = 0;   // of VMEM; there are two to land in, and one for sums
  int slots = 0;           // chunks in HBM. All-to-all and permute put the results after the inputs.
  bool is_strided = false;
  std::int64_t first_launch = 0;
  Cycles setup;  // that the cores idle for at the start
  std::vector<std::vector<std::int32_t>> plans;

  std::int64_t longest_plan() const {
    int words = 0;
    for (const auto& plan : plans) words = std::max(words, count_of(plan));
    return words;
  }
  std::int64_t chunk() const { return piece * cores * passes; }
};

Result<Lowering> lower_schedule(const Machine& machine, const interconnect::Collective& collective,
                                const interconnect::Schedule& schedule, Bytes bytes, int most_cores,
                                std::uint64_t seed);

// Each stage serves the launches from its first on. In the tables, a stage has the room of its longest plan.
Result<core::Program> plan_walker(const Machine& machine, std::span<const Lowering> stages, const std::string& title);

}  // namespace podsim::kernels
