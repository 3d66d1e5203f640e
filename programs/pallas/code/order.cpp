// An op on whole arrays, done tile after tile, would send every intermediate result through VMEM. So a block is put in
// order from its stores backwards: each pulls in just what it needs. A word that has few uses is also passed on at
// once, where that takes little else, so that the results of a product are added and stored as they leave the MXUs.
#include <algorithm>

#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

class DemandOrder {
 public:
  DemandOrder(const Code& code, const Block& block, const SpillAreas& areas)
      : code_(&code), block_(&block), nodes_(block.size()) {
    Dependences dependences = dependences_of(code, block, areas);
    for (int index = 0; index < count_of(block); ++index) {
      State& own = nodes_[index];
      own.operands = std::move(dependences.operands[index]);
      own.needs = own.operands;
      own.needs.insert(own.needs.end(), dependences.orders[index].begin(), dependences.orders[index].end());
      for (const int operand : own.operands) nodes_[operand].users.push_back(index);
      for (const int earlier : dependences.orders[index]) nodes_[earlier].followers.push_back(index);
      for (const int earlier : own.needs) own.depth = std::max(own.depth, nodes_[earlier].depth + 1);
      // What takes longest to make comes first, so that less waits for it in registers.
      std::stable_sort(own.needs.begin(), own.needs.end(),
                       [&](int a, int b) { return nodes_[a].depth > nodes_[b].depth; });
    }
    for (State& own : nodes_) own.uses_left = count_of(own.users);
  }

  // What stands before a barrier stays before it, since the kernel may mean it to overlap a DMA.
  std::vector<int> order() && {
    for (int first = 0, end = 0; first < count_of(nodes_); first = end + 1) {
      for (end = first; end + 1 < count_of(nodes_) && !is_barrier((*block_)[end]);) ++end;
      for (int index = first; index <= end; ++index) {
        const State& own = nodes_[index];
        const bool is_needed_here =
            (!own.users.empty() && own.users[0] < end) || (!own.followers.empty() && own.followers[0] < end);
        if (!is_needed_here || is_store((*block_)[index].kind())) demand(index);
      }
    }
    return std::move(order_);
  }

 private:
  struct State {
    Dependences::Nodes operands;
    Dependences::Nodes needs;
    Dependences::Nodes users;
    Dependences::Nodes followers;
    int depth = 0;
    int uses_left = 0;
    bool is_placed = false;
  };

  void demand(int root) {
    std::vector<std::pair<int, size_t>> stack{{root, 0}};
    while (!stack.empty()) {
      const auto [index, next] = stack.back();
      const State& own = nodes_[index];
      if (!own.is_placed && next < own.needs.size()) {
        ++stack.back().second;
        stack.emplace_back(own.needs[next], 0);
        continue;
      }
      stack.pop_back();
      if (!own.is_placed) place(index);
      while (!eager_.empty()) {
        const int candidate = eager_.back();
        eager_.pop_back();
        try_at_once(candidate);
      }
    }
  }

  void offer_users(int index, int most_uses) {
    const State& own = nodes_[index];
    const Word result = (*block_)[index].result;
    if (!result || (*code_)[result].file == File::kScalar || own.uses_left > most_uses) return;
    for (auto user = own.users.rbegin(); user != own.users.rend(); ++user) {
      if (!nodes_[*user].is_placed) eager_.push_back(*user);
    }
  }

  void place(int index) {
    State& own = nodes_[index];
    own.is_placed = true;
    order_.push_back(index);
    for (const int operand : own.operands) {
      if (--nodes_[operand].uses_left == 1) offer_users(operand, 1);
    }
    const core::Kind kind = (*block_)[index].kind();
    for (const int follower : own.followers) {
      if (is_store(kind)) offer_users(follower, 1);
      if (feeds_xlu(kind) && is_pop((*block_)[follower].kind())) eager_.push_back(follower);
    }
    offer_users(index, 2);
  }

  // Collects what is missing, unless that is much, or has an effect.
  bool collect(int index, std::vector<int>& missing, int& budget) const {
    for (const int earlier : nodes_[index].needs) {
      if (nodes_[earlier].is_placed || std::find(missing.begin(), missing.end(), earlier) != missing.end()) continue;
      const Node& node = (*block_)[earlier];
      --budget;
      if (budget < 0 || !node.result || is_pop(node.kind()) || is_shared(node.kind()) ||
          !collect(earlier, missing, budget))
        return false;
    }
    missing.push_back(index);
    return true;
  }

  void try_at_once(int index) {
    constexpr int kMostPulledIn = 16;
    std::vector<int> missing;
    int budget = kMostPulledIn;
    if (nodes_[index].is_placed || !collect(index, missing, budget)) return;
    for (const int node : missing) place(node);
  }

  const Code* code_;
  const Block* block_;
  std::vector<State> nodes_;
  std::vector<int> order_;
  std::vector<int> eager_;
};

}  // namespace

void order_for_registers(const Code& code, Block& block, const SpillAreas& areas) {
  std::vector<int> order = DemandOrder(code, block, areas).order();
  if (!block.empty() && is_branch(block.back().op)) {
    std::erase(order, count_of(block) - 1);
    order.push_back(count_of(block) - 1);
  }
  Block ordered;
  ordered.reserve(block.size());
  for (const int index : order) ordered.push_back(std::move(block[index]));
  block = std::move(ordered);
}

}  // namespace podsim::pallas
