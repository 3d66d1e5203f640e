#include "sharding/tasks/first_uses.h"

#include <algorithm>

#include "sharding/rules.h"

namespace podsim::sharding {
namespace {

class ArgumentTracer {
 public:
  ArgumentTracer(const Program& program, const std::vector<bool>& is_replaced)
      : program_(&program), is_replaced_(&is_replaced), flows_(program.values.size()), uses_(is_replaced.size()) {}

  std::vector<FirstUse> run() && {
    const Region& body = program_->functions[0].body;
    int replaced_tensors = 0;
    for (int index = 0; index < count_of(body.arguments); ++index) {
      const TensorType& type = program_->type_of(body.arguments[index]);
      if (type.rank() == 0) continue;
      flows_[body.arguments[index]].arguments = {index};
      if ((*is_replaced_)[index] && type.is_float()) ++replaced_tensors;
    }
    const auto is_loss = [&](int value) {
      return program_->type_of(value).rank() == 0 && program_->type_of(value).is_float();
    };
    looks_like_training_ = replaced_tensors > 1 || std::any_of(body.returned.begin(), body.returned.end(), is_loss);
    trace(body);
    return std::move(uses_);
  }

 private:
  // A value is an activation, or else is made of these arguments and of constants alone.
  struct Flow {
    bool is_activation = false;
    Values arguments;
  };

  void decide(int value, FirstUse use) {
    for (const int argument : flows_[value].arguments) {
      if (uses_[argument] == FirstUse::kNone || use == FirstUse::kCache) uses_[argument] = use;
    }
  }

  bool holds_replaced(int value) const {
    const Values& arguments = flows_[value].arguments;
    return std::any_of(arguments.begin(), arguments.end(), [&](int index) { return (*is_replaced_)[index]; });
  }

  Flow merged(const Values& values) const {
    constexpr size_t kMostArguments = 16;  // keeps the time linear
    Flow all;
    for (const int value : values) {
      if (flows_[value].is_activation) return {true};
      for (const int argument : flows_[value].arguments) {
        const bool is_new = std::find(all.arguments.begin(), all.arguments.end(), argument) == all.arguments.end();
        if (is_new && all.arguments.size() < kMostArguments) all.arguments.push_back(argument);
      }
    }
    return all;
  }

  // Which operand of a product is the data. If nothing else tells, it is that with more dimensions, or else the left.
  int data_side(const Op& op) const {
    const auto [left, right] = std::pair(op.operands[0], op.operands[1]);
    const auto holds_weights = [&](int value) { return !flows_[value].arguments.empty(); };
    if (!holds_weights(left) || !holds_weights(right)) return holds_weights(left) ? 1 : 0;
    if (looks_like_training_ && holds_replaced(left) != holds_replaced(right)) return holds_replaced(left) ? 1 : 0;
    return op.kind == OpKind::kDot && program_->type_of(right).rank() > program_->type_of(left).rank() ? 1 : 0;
  }

  Flow through_product(const Op& op) {
    // Such as the two factors of a low-rank update.
    if (holds_replaced(op.operands[0]) && holds_replaced(op.operands[1]) && looks_like_training_)
      return merged(op.operands);
    const int side = data_side(op);
    decide(op.operands[1 - side], FirstUse::kWeight);
    decide(op.operands[side], FirstUse::kData);
    return {true};
  }

  Flow through(const Op& op) {
    const bool has_two = op.operands.size() >= 2;
    if (multiplies(op) && has_two) return through_product(op);
    if (op.kind == OpKind::kGather && has_two && !flows_[op.operands[0]].arguments.empty()) {
      decide(op.operands[0], FirstUse::kWeight);
      decide(op.operands[1], FirstUse::kData);
      return {true};
    }
    const bool overwrites =
        op.kind == OpKind::kDynamicUpdate || (op.kind == OpKind::kScatter && op.spelling->combiner().empty());
    if (overwrites && has_two && holds_replaced(op.operands[0]) && merged(op.operands).is_activation)
      decide(op.operands[0], FirstUse::kCache);
    // A bias, a scale or a mask says nothing about what it is spread over.
    if (op.kind == OpKind::kBroadcast && !op.operands.empty() && !op.results.empty() &&
        program_->type_of(op.results[0]).elements() > program_->type_of(op.operands[0]).elements())
      return {flows_[op.operands[0]].is_activation};
    // A slice at a position that was computed is still part of its argument.
    if (op.kind == OpKind::kDynamicSlice && has_two) return flows_[op.operands[0]];
    Flow flow = merged(op.operands);
    for (const int operand : op.operands) {
      if (flow.is_activation && op.kind == OpKind::kElementwise && !holds_replaced(operand))
        decide(operand, FirstUse::kData);
    }
    return flow;
  }

  void pass(const Values& from, const Values& to) {
    for (size_t slot = 0; slot < std::min(from.size(), to.size()); ++slot)
      flows_[to[slot]] = merged({from[slot], to[slot]});
  }

  // One pass through a loop is enough, since only the first use counts.
  void trace(const Region& region) {
    for (const Op& op : region.ops) {
      if (op.kind == OpKind::kOptimizationBarrier) {
        pass(op.operands, op.results);
      } else if (op.kind == OpKind::kWhile) {
        pass(op.operands, op.regions[1].arguments);
        trace(op.regions[1]);
        pass(op.regions[1].returned, op.results);
      } else if (!op.regions.empty()) {
        for (const Region& branch : op.regions) {
          trace(branch);
          pass(branch.returned, op.results);
        }
      } else {
        const Flow flow = through(op);
        for (const int result : op.results) flows_[result] = flow;
      }
    }
  }

  const Program* program_;
  const std::vector<bool>* is_replaced_;
  std::vector<Flow> flows_;  // by value
  std::vector<FirstUse> uses_;
  bool looks_like_training_ = false;
};

}  // namespace

std::vector<FirstUse> first_uses(const Program& simplified, const std::vector<bool>& is_replaced) {
  return ArgumentTracer(simplified, is_replaced).run();
}

}  // namespace podsim::sharding
