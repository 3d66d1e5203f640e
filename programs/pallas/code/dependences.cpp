// What must stay in order within a block.
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

using Nodes = Dependences::Nodes;

void follow(Nodes& earlier, int node) {
  if (node >= 0 && (earlier.empty() || earlier.back() != node)) earlier.push_back(node);
}

// The accesses to one buffer. Those with the same base register are told apart by their offsets. One with another base
// may touch anything, so it becomes a fence between all before and all after.
class BufferOrder {
 public:
  void add(const Code& code, const Node& node, int index, Nodes& earlier) {
    const Argument& address = node.address();
    if (address.word != std::exchange(base_, address.word) && !since_fence_.empty()) {
      earlier.insert(earlier.end(), since_fence_.begin(), since_fence_.end());
      since_fence_.clear();
      cells_.clear();
      fence_ = index;
    } else {
      follow(earlier, fence_);
    }
    since_fence_.push_back(index);
    const auto constant = [&](int from_end) {
      return code[node.arguments[node.arguments.size() - from_end].word].number;
    };
    const bool is_scalar = uses_smem(node.kind());
    const std::int64_t rows = is_scalar ? 1 : moves_rows(node.op) ? constant(2) : core::kSublanes;
    const std::int64_t stride = moves_rows(node.op) ? constant(1) : core::kGranuleBytes;
    std::int64_t last = -1;
    for (std::int64_t row = 0; row < rows; ++row) {
      const std::int64_t number = (address.offset + row * stride) >> (is_scalar ? 2 : 9);
      if (std::exchange(last, number) != number || row == 0)
        touch(cells_[number], index, is_store(node.kind()), earlier);
    }
  }

 private:
  struct Cell {
    int store = -1;
    Nodes loads;
  };

  static void touch(Cell& cell, int index, bool stores, Nodes& earlier) {
    follow(earlier, cell.store);
    if (!stores) return cell.loads.push_back(index);
    for (const int load : cell.loads) follow(earlier, load);
    cell = {index};
  }

  Word base_;
  int fence_ = -1;
  std::vector<int> since_fence_;
  absl::flat_hash_map<std::int64_t, Cell> cells_;
};

void sort_and_keep_once(Nodes& nodes) {
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

}  // namespace

bool is_barrier(const Node& node) {
  return is_shared(node.kind()) || (is_store(node.kind()) && node.address().index == kInRegister &&
                                    node.address().offset == std::int64_t{8} * core::kGridStep);
}

// An access also waits for the checks before it, and the instructions of the MXUs, and of the XLUs, keep their order.
Dependences dependences_of(const Code& code, const Block& block, const SpillAreas& areas) {
  Dependences found{std::vector<Nodes>(block.size()), std::vector<Nodes>(block.size())};
  absl::flat_hash_set<int> stored;
  for (const Node& node : block) {
    if (is_store(node.kind())) stored.insert(node.address().index);
  }
  absl::flat_hash_map<int, int> makers;
  absl::flat_hash_map<int, BufferOrder> buffers;
  std::vector<int> since_barrier;
  int last_guard = -1;  // a barrier or a check
  int last_on_mxus = -1;
  int last_on_xlus = -1;
  for (int index = 0; index < count_of(block); ++index) {
    const Node& node = block[index];
    const core::Kind kind = node.kind();
    Nodes& earlier = found.orders[index];
    for (const Argument& argument : node.arguments) {
      if (code.is_in_register(argument.word)) found.operands[index].push_back(makers.at(argument.word.id));
    }
    if (node.result) makers[node.result.id] = index;
    if (feeds_mxu(kind) || kind == core::Kind::kMxuPop) follow(earlier, std::exchange(last_on_mxus, index));
    if (feeds_xlu(kind) || kind == core::Kind::kXluPop) follow(earlier, std::exchange(last_on_xlus, index));
    if (is_barrier(node)) earlier.insert(earlier.end(), since_barrier.begin(), since_barrier.end());
    if (is_barrier(node)) since_barrier.clear();
    if (is_barrier(node) || is_check(node.op)) follow(earlier, std::exchange(last_guard, index));
    if (node.accesses_memory()) {
      const int buffer = node.address().index;
      if (stored.contains(buffer)) buffers[buffer].add(code, node, index, earlier);
      if (!core::is_one_of(buffer, kInRegister, areas.vectors.buffer(), areas.scalars.buffer()) &&
          !node.is_repeatable) {
        follow(earlier, last_guard);
        since_barrier.push_back(index);
      }
    }
    sort_and_keep_once(earlier);
    sort_and_keep_once(found.operands[index]);
  }
  return found;
}

}  // namespace podsim::pallas
