// Belady's rule: when a file is full, the word whose next use is furthest away leaves. One that can be loaded or made
// again is not stored.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include <absl/container/flat_hash_set.h>
#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

// A DMA reads up to 11 scalars.
constexpr Pressure kMostInUse{4, 16, 12};

class Spiller {
 public:
  // The slots that it takes are added to `slots`. They cannot go back before all files of the block are done.
  Spiller(Code& code, Block block, SpillAreas& areas, File file, std::vector<Argument>& slots)
      : code_(&code), block_(std::move(block)), area_(&areas.of(file)), file_(file), slots_(&slots) {
    for (int index = 0; index < count_of(block_); ++index) {
      const Node& node = block_[index];
      for (const Argument& argument : node.arguments) {
        if (is_own(argument.word)) words_[argument.word.id].uses.push_back(index);
      }
      if (is_own(node.result)) words_[node.result.id] = {.maker = index, .held_as = node.result};
    }
    const Dependences dependences = dependences_of(code, block_, areas);
    overtaken_at_.resize(block_.size(), INT32_MAX);
    for (int index = count_of(block_) - 1; index >= 0; --index) {
      for (const int earlier : dependences.orders[index]) overtaken_at_[earlier] = index;
    }
  }

  Block run() && {
    for (now_ = 0; now_ < count_of(block_); ++now_) {
      Node node = block_[now_];
      for (Argument& argument : node.arguments) {
        if (is_own(argument.word)) argument.word = fetch(argument.word.id);
      }
      for (const Argument& argument : block_[now_].arguments) {
        if (is_own(argument.word)) pass_use(argument.word.id);
      }
      if (is_own(node.result)) {
        make_room();
        if (!words_[node.result.id].uses.empty()) held_.push_back(node.result.id);
      }
      out_.push_back(std::move(node));
    }
    return std::move(out_);
  }

 private:
  struct State {
    int maker = 0;
    Word held_as;  // absent while it is spilled
    std::vector<int> uses;
    size_t next = 0;
    std::optional<Argument> slot;
  };

  bool is_own(Word word) const { return word && (*code_)[word].file == file_; }

  // A vector or mask may be made again from scalars: those are spilled in a later pass, which sees the new use.
  bool can_be_made_again(const State& word) const {
    const Node& maker = block_[word.maker];
    const auto is_at_hand = [&](const Argument& argument) {
      return !code_->is_in_register(argument.word) ||
             ((*code_)[argument.word].file == File::kScalar && file_ != File::kScalar);
    };
    return !is_pop(maker.kind()) && !is_shared(maker.kind()) && overtaken_at_[word.maker] >= word.uses.back() &&
           std::all_of(maker.arguments.begin(), maker.arguments.end(), is_at_hand);
  }

  void make_room() {
    if (count_of(held_) < kMostInUse[static_cast<int>(file_)]) return;
    const auto next_use = [&](int id) { return words_[id].uses[words_[id].next]; };
    const auto leaver =
        std::max_element(held_.begin(), held_.end(), [&](int a, int b) { return next_use(a) < next_use(b); });
    State& word = words_[*leaver];
    held_.erase(leaver);
    Argument stored = std::exchange(word.held_as, {});
    if (word.slot || can_be_made_again(word)) return;
    word.slot = free_.empty() ? slots_->emplace_back(area_->take()) : free_.front();
    if (!free_.empty()) free_.pop_front();
    stored.type = opcode(store_for(file_)).signature[1];
    out_.push_back({store_for(file_), block_[word.maker].line, {}, {*word.slot, stored}});
  }

  Word fetch(int id) {
    State& word = words_[id];
    if (word.held_as) return word.held_as;
    make_room();
    Node& load =
        out_.emplace_back(word.slot ? Node{load_for(file_), block_[now_].line, {}, {*word.slot}} : block_[word.maker]);
    held_.push_back(id);
    return word.held_as = load.result = code_->add({file_});
  }

  void pass_use(int id) {
    State& word = words_[id];
    if (++word.next < word.uses.size()) return;
    std::erase(held_, id);
    if (word.slot) free_.push_back(*word.slot);
  }

  Code* code_;
  Block block_;
  SpillArea* area_;
  File file_;
  std::vector<Argument>* slots_;
  absl::flat_hash_map<int, State> words_;
  std::vector<int> overtaken_at_;  // from then on, a load may give something else
  std::vector<int> held_;
  std::deque<Argument> free_;
  Block out_;
  int now_ = 0;
};

int pressure_of(const Code& code, const Block& block, File file) {
  absl::flat_hash_set<int> live;
  int most = 0;
  for (auto node = block.rbegin(); node != block.rend(); ++node) {
    if (node->result && code[node->result].file == file) {
      live.erase(node->result.id);
      most = std::max(most, count_of(live) + 1);
    }
    for (const Argument& argument : node->arguments) {
      if (argument.word && code[argument.word].file == file) live.insert(argument.word.id);
    }
  }
  return most;
}

}  // namespace

Pressure insert_spills(Code& code, Block& block, SpillAreas& areas) {
  Pressure pressure{};
  std::array<std::vector<Argument>, kRegisterFiles> slots;
  for (int index = 0; index < kRegisterFiles; ++index) {
    const auto file = static_cast<File>(index);
    pressure[index] = pressure_of(code, block, file);
    if (pressure[index] <= kMostInUse[index]) continue;
    block = Spiller(code, std::move(block), areas, file, slots[index]).run();
    pressure[index] = kMostInUse[index];
  }
  for (int index = 0; index < kRegisterFiles; ++index) {
    for (const Argument& slot : slots[index]) areas.of(static_cast<File>(index)).give_back(slot);
  }
  return pressure;
}

}  // namespace podsim::pallas
