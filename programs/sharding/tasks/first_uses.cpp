#include "programs/sharding/tasks/first_uses.h"

#include <algorithm>
#include <set>

#include "programs/sharding/rules.h"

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
    settle_open_products();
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

  Flow through_product(const Op& op) {
    const auto [left, right] = std::pair(op.operands[0], op.operands[1]);
    // Such as the two factors of a low-rank update.
    if (holds_replaced(left) && holds_replaced(right) && looks_like_training_) return merged(op.operands);
    if (flows_[left].arguments.empty() || flows_[right].arguments.empty()) {
      decide(left, FirstUse::kWeight);
      decide(right, FirstUse::kWeight);
    } else if (looks_like_training_ && holds_replaced(left) != holds_replaced(right)) {
      decide_product(op, holds_replaced(left) ? 1 : 0);
    } else {
      open_products_.push_back(&op);
    }
    return {true};
  }

  void decide_product(const Op& op, int data_side) {
    decide(op.operands[1 - data_side], FirstUse::kWeight);
    decide(op.operands[data_side], FirstUse::kData);
  }

  // A product of two arguments that are not trained is settled by what the rest of the program showed. The data is the
  // operand that is data elsewhere; or else that with a size, its batch, which no weight has; or else the smaller.
  void settle_open_products() {
    std::set<std::int64_t> widths;
    const Values& arguments = program_->functions[0].body.arguments;
    for (size_t index = 0; index < arguments.size(); ++index) {
      const Sizes& shape = program_->type_of(arguments[index]).shape;
      if (uses_[index] == FirstUse::kWeight) widths.insert(shape.begin(), shape.end());
    }
    for (const Op* op : open_products_) {
      const auto signs_of_data = [&](int side) {
        const TensorType& type = program_->type_of(op->operands[side]);
        const Sizes& other = program_->type_of(op->operands[1 - side]).shape;
        const bool has_batch = std::any_of(type.shape.begin(), type.shape.end(), [&](std::int64_t size) {
          return !widths.contains(size) && std::count(other.begin(), other.end(), size) == 0;
        });
        const FirstUse use = uses_[flows_[op->operands[side]].arguments[0]];
        return std::tuple(use == FirstUse::kData, use != FirstUse::kWeight, has_batch, -type.elements());
      };
      const bool is_convolution = op->kind == OpKind::kConvolution;
      decide_product(*op, is_convolution || signs_of_data(0) >= signs_of_data(1) ? 0 : 1);
    }
  }

  // Bytes that index a list of numbers are quantised weights, and that list is their codebook.
  bool looks_up(const Op& op) const {
    if (op.operands.size() < 2 || flows_[op.operands[0]].arguments.empty()) return false;
    if (op.kind == OpKind::kGather) {
      const Values& indices = flows_[op.operands[1]].arguments;
      return indices.empty() ||
             program_->type_of(program_->functions[0].body.arguments[indices[0]]).element_bytes() > 1 ||
             program_->type_of(op.operands[0]).rank() > 1;
    }
    if (op.kind != OpKind::kDynamicSlice || holds_replaced(op.operands[0])) return false;
    // A loop that slices by its counter only walks through an argument.
    return loops_ == 0 || merged(op.operands).is_activation;
  }

  Flow through(const Op& op) {
    const bool has_two = op.operands.size() >= 2;
    if (multiplies(op) && has_two) return through_product(op);
    if (looks_up(op)) {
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

    if (op.kind == OpKind::kDynamicSlice && has_two) return flows_[op.operands[0]];
    Flow flow = merged(op.operands);
    // What is added to an activation is a bias or a table of positions.
    const bool compares = op.kind == OpKind::kElementwise && !op.spelling->name.ends_with("add");
    for (const int operand : op.operands) {
      if (flow.is_activation && compares && !holds_replaced(operand)) decide(operand, FirstUse::kData);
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
        ++loops_;
        trace(op.regions[1]);
        --loops_;
        pass(op.regions[1].returned, op.results);
        // If a loop turns a slot into an activation, the argument that the slot starts with is data.
        for (size_t slot = 0; slot < op.operands.size(); ++slot) {
          const int start = op.operands[slot];
          if (!flows_[op.results[slot]].is_activation || holds_replaced(start)) continue;
          for (const int argument : flows_[start].arguments) uses_[argument] = FirstUse::kData;
        }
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
  std::vector<const Op*> open_products_;
  int loops_ = 0;  // around the op at hand
  bool looks_like_training_ = false;
};

}  // namespace

std::vector<FirstUse> first_uses(const Program& simplified, const std::vector<bool>& is_replaced) {
  return ArgumentTracer(simplified, is_replaced).run();
}

}  // namespace podsim::sharding
