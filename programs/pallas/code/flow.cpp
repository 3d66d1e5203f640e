// Follows values through the whole code: to drop what is never used, and to find what steers.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

// Words, variables, buffers and the two kinds of unit, each with what flows into it.
class FlowGraph {
 public:
  explicit FlowGraph(const Code& code) : code_(&code) {
    for (const Block& block : code.blocks) {
      for (const Node& node : block) add(node);
    }
  }

  Steering steering() {
    Steering found;
    found.needs_vectors = spread(std::move(steering_));
    for (const Place& place : seen_) {
      if (place.first == kBuffer) found.buffers.insert(static_cast<int>(place.second));
    }
    found.prints_vectors = spread(std::move(printed_)) || prints_buffer_;
    return found;
  }

 private:
  enum Sort : std::uint8_t { kWord, kVariable, kBuffer, kUnit };
  using Place = std::pair<Sort, std::int64_t>;

  static Place memory_of(const Argument& address) {
    return address.index == kInVariable ? Place{kVariable, address.offset} : Place{kBuffer, address.index};
  }

  void add(const Node& node) {
    const core::Kind kind = node.kind();
    const Place unit{kUnit, feeds_mxu(kind) || kind == core::Kind::kMxuPop ? 0 : 1};
    const Place target = node.result ? Place{kWord, node.result.id} : is_store(kind) ? memory_of(node.address()) : unit;
    if (is_load(kind)) sources_[target].push_back(memory_of(node.address()));
    if (is_pop(kind)) sources_[target].push_back(unit);
    if (kind == core::Kind::kDma) sources_[memory_of(node.arguments[0])].push_back(memory_of(node.arguments[1]));
    for (const Argument& argument : node.arguments) {
      prints_buffer_ |= node.op == Op::kPrint && argument.type == 'a';
      if (!code_->is_in_register(argument.word)) continue;
      const bool steers =
          is_shared(kind) || is_branch(node.op) || is_check(node.op) || core::is_one_of(argument.type, 'w', 'n');
      (node.op == Op::kPrint ? printed_ : steers ? steering_ : sources_[target]).emplace_back(kWord, argument.word.id);
    }
  }

  // Returns whether it meets a vector.
  bool spread(std::vector<Place> open) {
    bool meets_vector = false;
    while (!open.empty()) {
      const Place place = open.back();
      open.pop_back();
      if (!seen_.insert(place).second) continue;
      meets_vector |= place.first == kWord && code_->words[place.second].file != File::kScalar;
      const std::vector<Place>& more = sources_[place];
      open.insert(open.end(), more.begin(), more.end());
    }
    return meets_vector;
  }

  const Code* code_;
  absl::flat_hash_map<Place, std::vector<Place>> sources_;
  std::vector<Place> steering_;
  std::vector<Place> printed_;
  std::set<Place> seen_;
  bool prints_buffer_ = false;
};

}  // namespace

// Most variables are read only in later blocks, so going backwards finds nearly all that are dead.
void remove_dead_code(Code& code) {
  std::vector<int> reads(code.variables.size());
  reads[Code::kGridStepVariable] = 1;
  for (const Block& block : code.blocks) {
    for (const Node& node : block) {
      if (node.accesses_variable() && node.result) ++reads[node.address().offset];
    }
  }
  std::vector<bool> is_used(code.words.size());
  for (auto block = code.blocks.rbegin(); block != code.blocks.rend(); ++block) {
    Block kept;
    for (auto node = block->rbegin(); node != block->rend(); ++node) {
      const bool is_dead = node->result ? !is_used[node->result.id] && !is_pop(node->kind())
                                        : node->accesses_variable() && reads[node->address().offset] == 0;
      if (is_dead && node->result && node->accesses_variable()) --reads[node->address().offset];
      if (is_dead) continue;
      for (const Argument& argument : node->arguments) {
        if (argument.word) is_used[argument.word.id] = true;
      }
      kept.push_back(std::move(*node));
    }
    std::reverse(kept.begin(), kept.end());
    *block = std::move(kept);
  }
}

Steering steering_of(const Code& code) { return FlowGraph(code).steering(); }

}  // namespace podsim::pallas
