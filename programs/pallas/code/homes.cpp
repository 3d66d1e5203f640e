// Where variables live.
#include <algorithm>
#include <map>

#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

Argument register_home(core::Register reg) { return Address{kInRegister, {}, std::int64_t{8} * reg}; }

}  // namespace

Argument SpillArea::take() {
  Argument slot = Address{buffer_, {}, free_.empty() ? bytes_ : free_.front()};
  slot.type = slot_bytes_ == core::kVectorBytes ? 'w' : 'n';
  if (free_.empty()) {
    bytes_ += slot_bytes_;
  } else {
    free_.pop_front();
  }
  return slot;
}

// A variable that enters a loop lives until that ends.
Homes::Homes(const Code& code) : beginning_(code.blocks.size()), ending_(code.blocks.size()) {
  for (const File file : code.variables) lives_.push_back({file});
  std::vector<std::pair<int, int>> loops;
  for (int number = 0; number < count_of(code.blocks); ++number) {
    for (const Node& node : code.blocks[number]) {
      if (const int target = is_branch(node.op) ? code.labels[node.arguments.back().index] : INT32_MAX;
          target <= number)
        loops.emplace_back(target, number);
      if (!node.accesses_variable()) continue;
      Life& life = lives_[node.address().offset];
      if (life.first < 0) life.first = number;
      life.last = number;
      ++life.uses;
    }
  }
  for (Life& life : lives_) {
    for (const auto& [first, last] : loops) {
      if (life.first < first && life.last >= first) life.last = std::max(life.last, last);
    }
  }
  lives_[Code::kGridStepVariable].home = register_home(core::kGridStep);
  choose_registers();
  for (int variable = 0; variable < count_of(lives_); ++variable) {
    if (lives_[variable].home || lives_[variable].uses == 0) continue;
    beginning_[lives_[variable].first].push_back(variable);
    ending_[lives_[variable].last].push_back(variable);
  }
}

// The scalars with the most uses choose first.
void Homes::choose_registers() {
  std::vector<Life*> scalars;
  for (Life& life : lives_) {
    if (life.file == File::kScalar && life.uses > 0 && !life.home) scalars.push_back(&life);
  }
  std::stable_sort(scalars.begin(), scalars.end(), [](const Life* a, const Life* b) { return a->uses > b->uses; });
  std::array<std::map<int, int>, core::kGridStep - kFirstHome> taken;  // each life's last block, and its first
  for (Life* life : scalars) {
    for (core::Register reg = 0; reg < taken.size() && !life->home; ++reg) {
      const auto next = taken[reg].lower_bound(life->first);
      if (next != taken[reg].end() && next->second <= life->last) continue;
      taken[reg][life->last] = life->first;
      life->home = register_home(kFirstHome + reg);
    }
  }
}

void Homes::enter(int number, Block& block, SpillAreas& areas) {
  for (const int variable : beginning_[number]) lives_[variable].home = areas.of(lives_[variable].file).take();
  for (Node& node : block) {
    if (!node.accesses_variable()) continue;
    if (const std::optional<Argument>& home = lives_[node.address().offset].home) node.arguments[0] = *home;
  }
}

void Homes::leave(int number, SpillAreas& areas) {
  for (const int variable : ending_[number]) {
    if (const Life& life = lives_[variable]; life.home) areas.of(life.file).give_back(*life.home);
  }
}

}  // namespace podsim::pallas
