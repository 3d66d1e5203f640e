// List scheduling against the core's own scoreboard: of the next so many nodes, that which can issue first goes.
//
// The block's order needs no more registers than its pressure. A node that goes before its turn holds one of the others
// until its turn would have come, so the oldest node always finds a register.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/job.h"
#include "core/units/sequencer.h"
#include "programs/pallas/code/passes.h"

namespace podsim::pallas {
namespace {

using core::Operand;
using core::Register;

struct Assembly {
  core::ProgramBuilder* builder;
  const core::Timing* timing;
  std::vector<Operand> labels;
  std::vector<std::pair<int, double>> flops;
};

class ListScheduler {
 public:
  ListScheduler(const Code& code, const Block& block, const SpillAreas& areas, const Pressure& pressure,
                Assembly& assembly)
      : code_(&code),
        block_(&block),
        assembly_(&assembly),
        sequencer_(assembly.builder->machine(), *assembly.timing, core::kZero + 1),
        nodes_(block.size()) {
    constexpr std::array<Register, kRegisterFiles> kFirst{core::kFirstMask, 0, core::kFirstScalar};
    constexpr std::array<Register, kRegisterFiles> kEnd{core::kFirstScalar, core::kFirstMask, kFirstHome};
    for (int file = 0; file < kRegisterFiles; ++file) {
      for (Register reg = kFirst[file]; reg < kEnd[file]; ++reg) free_[file].push_back(reg);
      spare_[file] = count_of(free_[file]) - pressure[file];
    }
    Dependences dependences = dependences_of(code, block, areas);
    for (int index = 0; index < count_of(block); ++index) {
      State& own = nodes_[index];
      own.operands = std::move(dependences.operands[index]);
      for (const int operand : own.operands) ++nodes_[operand].uses_left;
      for (const Dependences::Nodes* list : {&own.operands, &dependences.orders[index]}) {
        for (const int earlier : *list) nodes_[earlier].followers.push_back(index);
        own.missing += count_of(*list);
      }
    }
  }

  void run() {
    constexpr int kWindow = 96;
    while (oldest_ < count_of(nodes_)) {
      for (; end_ < std::min(oldest_ + kWindow, count_of(nodes_)); ++end_) {
        if (nodes_[end_].missing == 0) make_ready(end_);
      }
      auto best = ready_.begin();
      core::Issue first{core::kNever};
      for (auto candidate = ready_.begin(); candidate != ready_.end(); ++candidate) {
        const core::Issue issue = sequencer_.plan(candidate->timed, cost_of(candidate->timed));
        if (issue.cycle < first.cycle && may_go(candidate->index)) std::tie(best, first) = std::pair(candidate, issue);
      }
      PODSIM_CHECK(first.cycle != core::kNever);
      const Ready chosen = *best;
      ready_.erase(best);
      issue(chosen, first);
    }
  }

 private:
  struct State {
    Dependences::Nodes operands;
    Dependences::Nodes followers;
    int missing = 0;
    int uses_left = 0;
    bool is_issued = false;
    bool holds_spare = false;
  };
  struct Ready {
    int index;
    core::Instruction timed;
  };

  const core::Cost& cost_of(const core::Instruction& timed) const {
    return assembly_->timing->cost(timed.kind, timed.unit);
  }
  int file_of(int index) const { return static_cast<int>((*code_)[(*block_)[index].result].file); }

  Operand operand_of(const Argument& argument) const {
    if (argument.type == 'l') return assembly_->labels[argument.index];
    if (argument.type == 't') return assembly_->builder->text(code_->texts[argument.index]);
    Operand operand{argument.type, core::kZero, argument.index, argument.offset};
    if (!argument.word) return operand;
    const WordFacts& facts = (*code_)[argument.word];
    const double real = std::bit_cast<float>(static_cast<std::int32_t>(facts.number));
    operand.reg =
        facts.file == File::kReadOnly ? static_cast<Register>(facts.number)
        : facts.file != File::kConstant
            ? registers_.at(argument.word.id)
            : assembly_->builder->constant(argument.type == 'f' ? std::bit_cast<std::int64_t>(real) : facts.number);
    return operand;
  }

  void make_ready(int index) {
    const Node& node = (*block_)[index];
    core::Instruction timed{node.op, node.accesses_home_register() ? core::Kind::kScalar : node.kind()};
    size_t reads = 0;
    for (const Argument& argument : node.arguments) {
      if (argument.type == 'x' || argument.type == 'u') timed.unit = static_cast<std::uint8_t>(argument.index);
      if (code_->is_in_register(argument.word) && reads < timed.read.size())
        timed.read[reads++] = registers_.at(argument.word.id);
    }
    const auto later =
        std::find_if(ready_.begin(), ready_.end(), [&](const Ready& other) { return other.index > index; });
    ready_.insert(later, {index, timed});
  }

  bool may_go(int index) const {
    const Node& node = (*block_)[index];
    if (index == oldest_) return true;
    if (is_branch(node.op) || is_shared(node.kind())) return false;
    if (!node.result || spare_[file_of(index)] > 0) return true;
    const auto frees_spare = [&](int operand) {
      return nodes_[operand].holds_spare && nodes_[operand].uses_left == 1 && file_of(operand) == file_of(index);
    };
    return std::any_of(nodes_[index].operands.begin(), nodes_[index].operands.end(), frees_spare);
  }

  void return_spare(int index) {
    if (std::exchange(nodes_[index].holds_spare, false)) ++spare_[file_of(index)];
  }
  void release(int index) {
    return_spare(index);
    free_[file_of(index)].push_back(registers_.at((*block_)[index].result.id));
  }

  void add_instruction(const Node& node, Register written) const {
    absl::InlinedVector<Operand, 6> operands;
    if (node.result) operands.push_back({opcode(node.op).signature[0], written});
    for (const Argument& argument : node.arguments) operands.push_back(operand_of(argument));
    core::ProgramBuilder& builder = *assembly_->builder;
    if (node.flops > 0) assembly_->flops.emplace_back(count_of(builder.program().code), node.flops);
    if (!node.accesses_home_register()) return builder.add(node.op, operands, node.line);
    operands[node.result ? 1 : 0] = {node.result ? 's' : 'S', static_cast<Register>(node.address().offset / 8)};
    builder.add(Op::kSmov, operands, node.line);
  }

  void issue(Ready ready, core::Issue when) {
    const Node& node = (*block_)[ready.index];
    State& own = nodes_[ready.index];
    for (const int operand : own.operands) {
      if (--nodes_[operand].uses_left == 0) release(operand);
    }
    if (node.result) {
      std::deque<Register>& free = free_[file_of(ready.index)];
      PODSIM_CHECK(!free.empty());
      ready.timed.written = registers_[node.result.id] = free.front();
      free.pop_front();
      own.holds_spare = true;
      --spare_[file_of(ready.index)];
      if (own.uses_left == 0) release(ready.index);
    }
    add_instruction(node, ready.timed.written);
    core::Charge ignored;
    sequencer_.commit(ready.timed, cost_of(ready.timed), when, ignored);
    own.is_issued = true;
    for (const int follower : own.followers) {
      if (--nodes_[follower].missing == 0 && follower < end_) make_ready(follower);
    }
    while (oldest_ < count_of(nodes_) && nodes_[oldest_].is_issued) return_spare(oldest_++);
  }

  const Code* code_;
  const Block* block_;
  Assembly* assembly_;
  core::Sequencer sequencer_;
  std::vector<State> nodes_;
  std::vector<Ready> ready_;  // the oldest first
  absl::flat_hash_map<int, Register> registers_;
  std::array<std::deque<Register>, kRegisterFiles> free_;
  Pressure spare_{};
  int oldest_ = 0;
  int end_ = 0;
};

}  // namespace

std::vector<std::pair<int, double>> assemble_code(Code& code, SpillAreas& areas, core::ProgramBuilder& builder) {
  const core::Timing timing(builder.machine());
  Assembly assembly{&builder, &timing};
  std::vector<std::vector<Operand>> labels_at(code.blocks.size());
  for (const int block : code.labels) {
    assembly.labels.push_back(builder.new_label());
    if (block >= 0) labels_at[block].push_back(assembly.labels.back());
  }
  Homes homes(code);
  for (int number = 0; number < count_of(code.blocks); ++number) {
    stop_if_cancelled();
    for (const Operand& label : labels_at[number]) builder.bind(label);
    Block block = std::move(code.blocks[number]);
    homes.enter(number, block, areas);
    order_for_registers(code, block, areas);
    const Pressure pressure = insert_spills(code, block, areas);
    ListScheduler(code, block, areas, pressure, assembly).run();
    homes.leave(number, areas);
  }
  return std::move(assembly.flops);
}

}  // namespace podsim::pallas
