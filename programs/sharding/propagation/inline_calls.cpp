#include "programs/sharding/propagation/inline_calls.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "base/limits.h"
#include "base/text.h"
#include "programs/mlir/cursor.h"

namespace podsim::sharding {
namespace {

constexpr const char* kCallMisfit =
    "its operands, its results and what its function takes and returns do not fit together";

class Inliner {
 public:
  explicit Inliner(const Program& written)
      : written_(&written),
        copies_(written.values.size(), -1),
        out_{written.source, written.meshes, written.devices, written.is_partitioned} {
    for (const Function& function : written.functions) callees_[function.name] = {&function};
  }

  Result<Program> run() && {
    const Function& main = written_->functions[0];
    PODSIM_TRY(measure(callees_[main.name], main.name.data(), 0));
    Function copy{main.name};
    PODSIM_ASSIGN(copy.body, copy_region(main.body, {}, 0));
    copy.outputs = copy_values(main.outputs);
    out_.functions.push_back(std::move(copy));
    return std::move(out_);
  }

 private:
  struct Callee {
    const Function* function = nullptr;
    std::int64_t ops = 0;  // once inlined; -1 while that is being counted
  };

  Result<Callee*> callee_of(const Op& op) {
    const std::string_view text = op.spelling->find({"callee", "decomposition"});
    const auto found = callees_.find(text.starts_with('@') ? Cursor(text).symbol() : text);
    if (found == callees_.end())
      return op.refusal(fmt::format("there is no function {}; is the file cut short?", quote(text)));
    return &found->second;
  }

  Status measure(Callee& callee, const char* place, int depth) {
    if (callee.ops < 0 || depth > kMaxNesting)
      return mistake_at(place, fmt::format("@{} calls itself, or calls are nested more than {} deep; use a loop",
                                           callee.function->name, kMaxNesting));
    if (callee.ops > 0) return ok();
    callee.ops = -1;
    std::int64_t ops = 1;
    std::vector<const Op*> all;
    for_each_op(callee.function->body, [&](const Op& op) { all.push_back(&op); });
    for (const Op* op : all) {
      if (op->kind == OpKind::kCall) {
        PODSIM_ASSIGN(Callee * inner, callee_of(*op));
        PODSIM_TRY(measure(*inner, op->spelling->head.data(), depth + 1));
        ops += inner->ops;
      } else {
        ++ops;
      }
      if (ops > kMostOps)
        return op->refusal(fmt::format("with this, the calls expand to over {}; use a loop", counted(kMostOps, "op")));
    }
    callee.ops = ops;
    return ok();
  }

  int add_value(const Value& like) {
    out_.values.push_back(like);
    return out_.values.back().origin = count_of(out_.values) - 1;
  }

  Values copy_values(const Values& written) {
    Values values;
    for (const int value : written) values.push_back(copies_[value] = add_value(written_->values[value]));
    return values;
  }

  Values copies_of(const Values& written) const {
    Values values;
    for (const int value : written) values.push_back(copies_[value]);
    return values;
  }

  int constrain(int value, Value like, Region& region) {
    like.role = Value::Role::kInner;
    const int result = add_value(like);
    region.ops.push_back(
        {OpKind::kConstraint, out_.source->add("sdy.sharding_constraint", like.line), {value}, {result}});
    return result;
  }

  // A sharding on a function's boundary becomes a constraint.
  Result<int> across_boundary(int value, int written, const Op& call, Region& region) {
    const Value& declared = written_->values[written];
    if (declared.type.shape != out_.type_of(value).shape) return call.refusal(kCallMisfit);
    return declared.sharding.is_given() ? constrain(value, declared, region) : value;
  }

  Status inline_call(const Op& op, Region& region, int depth) {
    PODSIM_ASSIGN(const Callee* found, callee_of(op));
    const Function& callee = *found->function;
    if (op.operands.size() != callee.body.arguments.size() || op.results.size() != callee.outputs.size())
      return op.refusal(kCallMisfit);
    for (size_t index = 0; index < op.operands.size(); ++index) {
      const int argument = callee.body.arguments[index];
      PODSIM_ASSIGN(copies_[argument], across_boundary(copies_[op.operands[index]], argument, op, region));
    }
    PODSIM_TRY(copy_ops(callee.body, region, depth + 1));
    for (size_t index = 0; index < op.results.size(); ++index) {
      PODSIM_ASSIGN(const int returned,
                    across_boundary(copies_[callee.body.returned[index]], callee.outputs[index], op, region));
      PODSIM_ASSIGN(copies_[op.results[index]], across_boundary(returned, op.results[index], op, region));
    }
    out_.inlined.push_back({op.spelling, copies_of(op.results)});
    return ok();
  }

  // Returns whether the op only names a value that is already there.
  bool take_tuple(const Op& op) {
    if (op.results.size() != 1) return false;
    if (op.spelling->name == "stablehlo.tuple") {
      const Values elements = copies_of(op.operands);
      tuples_[copy_values(op.results)[0]] = elements;
    }
    if (op.spelling->name != "stablehlo.get_tuple_element" || op.operands.size() != 1) return false;
    const auto tuple = tuples_.find(copies_[op.operands[0]]);
    const std::int64_t index = op.spelling->number({"index", "ranges"}, -1);
    if (tuple == tuples_.end() || index < 0 || index >= count_of(tuple->second) ||
        out_.type_of(tuple->second[index]).shape != written_->type_of(op.results[0]).shape)
      return false;
    copies_[op.results[0]] = tuple->second[index];
    return true;
  }

  // For each operand of a loop: the value that its regions read instead, if the body only passes it on; otherwise -1.
  Values lift_invariants(const Op& loop, Values& operands, Region& region) {
    Values lifted(operands.size(), -1);
    if (out_.is_partitioned || loop.regions.size() != 2 || loop.results.size() != operands.size()) return {};
    const Region& body = loop.regions[1];
    for (size_t slot = 0; slot < std::min({operands.size(), body.arguments.size(), body.returned.size()}); ++slot) {
      const TensorType& type = out_.type_of(operands[slot]);
      if (body.returned[slot] != body.arguments[slot] || type.rank() == 0 ||
          written_->values[loop.results[slot]].sharding.is_given())
        continue;
      Value open{.type = type, .line = loop.spelling->line};
      open.sharding.dims.resize(type.rank());
      lifted[slot] = operands[slot] = constrain(operands[slot], open, region);
    }
    return lifted;
  }

  bool only_adds_unit_dimensions(const Op& op) const {
    if (op.kind != OpKind::kBroadcast || op.operands.size() != 1 || op.results.size() != 1) return false;
    const TensorType& from = written_->type_of(op.operands[0]);
    const std::vector<std::int64_t> dims = op.spelling->numbers({"dims", "broadcast_dimensions"});
    return from.rank() > 0 && from.elements() == written_->type_of(op.results[0]).elements() &&
           std::is_sorted(dims.begin(), dims.end());
  }

  Status copy_op(const Op& op, Region& region, int depth) {
    if (depth > kMaxNesting)
      return op.refusal(fmt::format("the program expands to over {} levels; use a loop", kMaxNesting));
    if (op.kind == OpKind::kCall) return inline_call(op, region, depth);
    if (op.kind == OpKind::kTuple && take_tuple(op)) return ok();
    Op copy{only_adds_unit_dimensions(op) ? OpKind::kReshape : op.kind, op.spelling, copies_of(op.operands)};
    const Values lifted = op.kind == OpKind::kWhile ? lift_invariants(op, copy.operands, region) : Values();
    for (const Region& inner : op.regions) {
      PODSIM_ASSIGN(copy.regions.emplace_back(), copy_region(inner, lifted, depth + 1));
    }
    copy.results = op.spelling->name == "stablehlo.tuple" && op.results.size() == 1 ? copies_of(op.results)
                                                                                    : copy_values(op.results);
    copy.entries = copy_values(op.entries);
    copy.exits = copy_values(op.exits);
    copy.manual_axes = op.manual_axes;
    copy.collective = op.collective;
    for (size_t slot = 0; slot < lifted.size(); ++slot) {
      if (lifted[slot] < 0) continue;
      copy.regions[1].returned[slot] = copy.regions[1].arguments[slot];
      copies_[op.results[slot]] = lifted[slot];
    }
    region.ops.push_back(std::move(copy));
    return ok();
  }

  Status copy_ops(const Region& written, Region& region, int depth) {
    for (const Op& op : written.ops) PODSIM_TRY(copy_op(op, region, depth));
    return ok();
  }

  Result<Region> copy_region(const Region& written, const Values& lifted, int depth) {
    Region region{.arguments = copy_values(written.arguments), .return_line = written.return_line};
    for (size_t slot = 0; slot < std::min(lifted.size(), written.arguments.size()); ++slot) {
      const int argument = written.arguments[slot];
      if (lifted[slot] >= 0 && out_.type_of(lifted[slot]).shape == written_->type_of(argument).shape)
        copies_[argument] = lifted[slot];
    }
    PODSIM_TRY(copy_ops(written, region, depth));
    region.returned = copies_of(written.returned);
    return region;
  }

  const Program* written_;
  std::vector<int> copies_;  // the latest of each written value, which is enough since nothing calls itself
  std::map<std::string_view, Callee> callees_;
  absl::flat_hash_map<int, Values> tuples_;
  Program out_;
};

}  // namespace

Result<Program> inline_calls(const Program& written) { return Inliner(written).run(); }

}  // namespace podsim::sharding
