#include "programs/sharding/propagation/expand.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

namespace podsim::sharding {
namespace {

bool keeps_constants(OpKind kind) {
  return kind == OpKind::kConstant || kind == OpKind::kIota || kind == OpKind::kBroadcast || kind == OpKind::kReshape ||
         kind == OpKind::kSlice || kind == OpKind::kElementwise || kind == OpKind::kBitcast;
}

bool is_edge(OpKind kind) {
  return kind == OpKind::kWhile || kind == OpKind::kCase || kind == OpKind::kOptimizationBarrier;
}

// What the constraints on one written value ask of it.
struct Steering {
  int uses = 0;
  int constraints = 0;
  int wanted = -1;  // the value whose sharding it takes
  bool is_contested = false;
  const Op* producer = nullptr;
};

class Expander {
 public:
  explicit Expander(const Program& written)
      : written_(&written),
        steering_(written.values.size()),
        out_{written.source, written.meshes, written.devices, written.is_partitioned} {
    out_.inlined = written.inlined;
    count_uses(written.functions[0].body);
  }

  Result<Program> run() && {
    const Function& main = written_->functions[0];
    Status noted;
    for_each_op(main.body, [&](const Op& op) { noted.Update(note_steering(op)); });
    PODSIM_TRY(noted);
    Frame frame;
    Function copy{main.name};
    PODSIM_ASSIGN(copy.body, copy_region(main.body, frame, false, 0));
    for (const int output : main.outputs) copy.outputs.push_back(copy_value(output));
    for (const auto& [values, role] :
         {std::pair(&copy.body.arguments, Value::Role::kArgument), {&copy.outputs, Value::Role::kOutput}}) {
      for (int number = 0; number < count_of(*values); ++number) {
        Value& value = out_.values[(*values)[number]];
        value.role = role;
        value.number = number;
      }
    }
    std::vector<bool> is_used(out_.values.size());
    for (const auto& [id, member] : out_.groups) is_used[member] = true;
    drop_unused(copy.body, is_used);
    out_.functions.push_back(std::move(copy));
    return std::move(out_);
  }

 private:
  // What stands for a written value. A constant expression is copied only when it is used.
  struct Binding {
    int value = -1;
    const Op* deferred = nullptr;
    bool is_constant = false;
    absl::InlinedVector<std::int64_t, 1> groups;
  };
  using Frame = absl::flat_hash_map<int, Binding>;
  using Copies = absl::flat_hash_map<int, int>;

  void count_uses(const Region& region) {
    for (const int value : region.returned) ++steering_[value].uses;
    for (const Op& op : region.ops) {
      for (const int value : op.operands) ++steering_[value].uses;
      for (const int value : op.results) steering_[value].producer = &op;
      for (const Region& inner : op.regions) count_uses(inner);
    }
  }

  const Sharding& written_sharding(int value) const { return written_->values[value].sharding; }

  // A constraint binds its operand too if it is closed or has no users, unless another one differs.
  Status note_steering(const Op& op) {
    if ((op.kind == OpKind::kConstraint || op.kind == OpKind::kGroup || op.kind == OpKind::kBarrier) &&
        (op.operands.size() != 1 || op.results.size() != (op.kind == OpKind::kGroup ? 0 : 1)))
      return op.refusal("expected one operand");
    if ((op.kind == OpKind::kConstraint || op.kind == OpKind::kBarrier) &&
        written_->type_of(op.operands[0]).shape != written_->type_of(op.results[0]).shape)
      return op.refusal(
          fmt::format("its operand is a tensor<{}>; give it that type", written_->type_of(op.operands[0]).text()));
    if (op.kind == OpKind::kGroup) group_members_[op.spelling->number({"group_id"}, 0)].push_back(op.operands[0]);
    if (op.kind != OpKind::kConstraint && op.kind != OpKind::kManual) return ok();
    for (size_t index = 0; index < op.operands.size(); ++index) {
      const int asking = op.kind == OpKind::kManual ? op.entries[index] : op.results[0];
      Steering& own = steering_[op.operands[index]];
      own.is_contested |=
          own.constraints++ > 0 && written_sharding(first_asking_[op.operands[index]]) != written_sharding(asking);
      first_asking_.emplace(op.operands[index], asking);
      if (own.wanted < 0 &&
          (written_sharding(asking).is_closed() || (op.kind == OpKind::kConstraint && steering_[asking].uses == 0)))
        own.wanted = asking;
    }
    return ok();
  }

  int copy_value(int written) {
    out_.values.push_back(written_->values[written]);
    return count_of(out_.values) - 1;
  }

  int add_constraint(int operand, const Value& like, Region& region) {
    out_.values.push_back(like);
    out_.values.back().role = Value::Role::kInner;
    region.ops.push_back({OpKind::kConstraint,
                          out_.source->add("sdy.sharding_constraint", like.annotated_on),
                          {operand},
                          {count_of(out_.values) - 1}});
    return count_of(out_.values) - 1;
  }

  void take_sharding(int value, const Value& from) {
    if (out_.values[value].sharding.is_given()) return;
    out_.values[value].sharding = from.sharding;
    out_.values[value].annotated_on = from.annotated_on;
  }

  // The target of an edge shares its sharding with others, so its users go through a constraint instead.
  void bind(int written, int value, bool is_target, Frame& frame, Region& region) {
    const Steering& own = steering_[written];
    if (own.wanted >= 0 && !own.is_contested && !out_.values[value].sharding.is_given()) {
      const Value& asking = written_->values[own.wanted];
      if (is_target) {
        value = add_constraint(value, asking, region);
      } else {
        take_sharding(value, asking);
      }
    }
    frame[written] = {value};
  }

  Result<int> use(int written, Frame& frame, Region& region, int depth) {
    const Binding binding = frame.at(written);
    if (binding.deferred == nullptr) return binding.value;
    Copies copies;
    // In order of definition, and without recursion, since a constant expression can be long.
    std::vector<const Op*> needed{binding.deferred};
    for (size_t next = 0; next < needed.size(); ++next) {
      for (const int operand : needed[next]->operands) {
        const Op* op = frame.at(operand).deferred;
        if (op != nullptr && copies.emplace(op->results[0], -1).second) needed.push_back(op);
      }
    }
    std::sort(needed.begin(), needed.end(), [](const Op* a, const Op* b) { return a->results[0] < b->results[0]; });
    for (const Op* op : needed) {
      Op copy{op->kind, op->spelling};
      for (const int operand : op->operands)
        copy.operands.push_back(frame.at(operand).deferred == nullptr ? frame.at(operand).value : copies.at(operand));
      PODSIM_TRY(finish_op(*op, copy, frame, depth));
      for (size_t index = 0; index < op->results.size(); ++index) {
        copies[op->results[index]] = copy.results[index];
        for (const std::int64_t id : frame.at(op->results[index]).groups)
          out_.groups.emplace_back(id, copy.results[index]);
      }
      region.ops.push_back(std::move(copy));
    }
    return copies.at(written);
  }

  Status check_edges(const Op& op) const {
    const auto same = [&](const Values& one, const Values& other) {
      return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                        [&](int a, int b) { return out_.type_of(a).shape == out_.type_of(b).shape; });
    };
    bool fits = op.kind == OpKind::kWhile
                    ? op.regions.size() == 2 && op.regions[0].returned.size() == 1
                    : op.kind != OpKind::kCase || (!op.regions.empty() && op.operands.size() == 1);
    if (op.kind == OpKind::kWhile || op.kind == OpKind::kOptimizationBarrier) fits &= same(op.operands, op.results);
    for (const Region& region : op.regions) {
      fits &= same(region.arguments, op.kind == OpKind::kCase ? Values() : op.operands);
      fits &= (op.kind == OpKind::kWhile && &region == op.regions.data()) || same(region.returned, op.results);
    }
    if (fits) return ok();
    return op.refusal("its operands, its results and what its regions take and return do not fit together");
  }

  Status finish_op(const Op& op, Op& copy, Frame& frame, int depth) {
    if (++ops_ > kMostOps || depth > kMaxNesting)
      return op.refusal(fmt::format("the program expands to over {}, or {} levels; use a loop", counted(kMostOps, "op"),
                                    kMaxNesting));
    for (const int result : op.results) copy.results.push_back(copy_value(result));
    for (const int entry : op.entries) copy.entries.push_back(copy_value(entry));
    for (const int exit : op.exits) copy.exits.push_back(copy_value(exit));
    copy.manual_axes = op.manual_axes;
    copy.collective = op.collective;
    for (const Region& inner : op.regions) {
      PODSIM_ASSIGN(copy.regions.emplace_back(), copy_region(inner, frame, true, depth + 1));
    }
    return is_edge(op.kind) ? check_edges(copy) : ok();
  }

  // Members that start with different shardings join the group through an open constraint.
  Status join_group(const Op& op, Frame& frame, Region& region) {
    const std::int64_t id = op.spelling->number({"group_id"}, 0);
    const int written = op.operands[0];
    const auto start_of = [&](int value) {
      return written_sharding(value).is_given() || steering_[value].wanted < 0 || steering_[value].is_contested
                 ? value
                 : steering_[value].wanted;
    };
    const auto [entry, is_new] = group_differs_.emplace(id, false);
    const Sharding* first = nullptr;
    for (const int member : is_new ? group_members_[id] : std::vector<int>()) {
      if (written_->type_of(member).shape != written_->type_of(written).shape)
        return op.refusal(fmt::format("the members of group {} differ in shape; give them one", id));
      const Sharding& start = written_sharding(start_of(member));
      if (first == nullptr && start.is_given()) first = &start;
      entry->second |= start.is_given() && start != *first;
    }
    if (const auto [scope, is_first] = group_scopes_.emplace(id, manual_scope_); scope->second != manual_scope_)
      return op.refusal(fmt::format("group {} crosses the boundary of a manual computation; keep it on one side", id));
    Binding& binding = frame.at(written);
    if (binding.deferred != nullptr) {
      binding.groups.push_back(id);
      return ok();
    }
    if (entry->second) {
      Value open{written_->type_of(written), {out_.main_mesh()}, op.spelling->line, op.spelling->line};
      open.sharding.dims.resize(open.type.rank());
      binding.value = add_constraint(binding.value, open, region);
    }
    out_.groups.emplace_back(id, binding.value);
    return ok();
  }

  // After a chain of constraints on an unsharded value, its later users take the chain's end.
  int head_of_chain(const Op& end) const {
    if (end.kind != OpKind::kConstraint || steering_[end.results[0]].constraints > 0) return -1;
    int head = end.operands[0];
    int length = 1;
    for (; steering_[head].producer != nullptr && steering_[head].producer->kind == OpKind::kConstraint; ++length) {
      if (steering_[head].uses != 1) return -1;
      head = steering_[head].producer->operands[0];
    }
    return length > 1 && steering_[head].constraints == 1 && !written_sharding(head).is_given() ? head : -1;
  }

  bool defers(const Op& op, const Frame& frame, bool& is_constant) {
    const auto is_known = [&](int operand) { return frame.at(operand).is_constant; };
    const auto is_scalar = [&](int value) { return written_->type_of(value).rank() == 0; };
    is_constant = !op.results.empty() && std::all_of(op.operands.begin(), op.operands.end(), is_known) &&
                  keeps_constants(op.kind);
    if (out_.is_partitioned || std::all_of(op.results.begin(), op.results.end(), is_scalar)) return false;
    return is_constant || (op.kind == OpKind::kBroadcast && op.operands.size() == 1 && is_scalar(op.operands[0]));
  }

  Status copy_op(const Op& op, Frame& frame, Region& region, int depth) {
    bool is_constant = false;
    if (defers(op, frame, is_constant)) {
      for (const int result : op.results) frame[result] = {.deferred = &op, .is_constant = is_constant};
      return ok();
    }
    Op copy{op.kind, op.spelling};
    for (size_t index = 0; index < op.operands.size(); ++index) {
      PODSIM_ASSIGN(const int value, use(op.operands[index], frame, region, depth));
      copy.operands.push_back(value);
      const int asking = op.kind == OpKind::kConstraint ? op.results[0]
                         : op.kind == OpKind::kManual   ? op.entries[index]
                                                        : -1;
      if (asking >= 0 && frame.at(op.operands[index]).deferred != nullptr && written_sharding(asking).is_closed())
        take_sharding(value, written_->values[asking]);
    }
    const Op* outer_scope = std::exchange(manual_scope_, op.kind == OpKind::kManual ? &op : manual_scope_);
    PODSIM_TRY(finish_op(op, copy, frame, depth));
    manual_scope_ = outer_scope;
    const Values results = region.ops.emplace_back(std::move(copy)).results;
    for (size_t index = 0; index < results.size(); ++index) {
      bind(op.results[index], results[index], is_edge(op.kind), frame, region);
      frame[op.results[index]].is_constant = is_constant;
    }
    return ok();
  }

  Result<Region> copy_region(const Region& written, Frame& frame, bool has_edges, int depth) {
    Region region{.return_line = written.return_line};
    for (const int argument : written.arguments) {
      const int value = region.arguments.emplace_back(copy_value(argument));
      out_.values[value].role = Value::Role::kInner;
      bind(argument, value, has_edges, frame, region);
    }
    std::vector<std::pair<int, Binding>> redirected;
    for (const Op& op : written.ops) {
      PODSIM_TRY(op.kind == OpKind::kGroup ? join_group(op, frame, region) : copy_op(op, frame, region, depth));
      if (const int head = head_of_chain(op); head >= 0 && frame.at(head).deferred == nullptr) {
        redirected.emplace_back(head, frame.at(head));
        frame.at(head).value = frame.at(op.results[0]).value;
      }
    }
    for (const auto& [head, before] : redirected) frame[head] = before;
    for (const int value : written.returned) {
      PODSIM_ASSIGN(region.returned.emplace_back(), use(value, frame, region, depth));
    }
    return region;
  }

  const Program* written_;
  std::vector<Steering> steering_;  // by written value
  absl::flat_hash_map<int, int> first_asking_;
  std::map<std::int64_t, std::vector<int>> group_members_;
  std::map<std::int64_t, bool> group_differs_;
  std::map<std::int64_t, const Op*> group_scopes_;
  const Op* manual_scope_ = nullptr;
  std::int64_t ops_ = 0;
  Program out_;
};

}  // namespace

Result<Program> expand(const Program& written) { return Expander(written).run(); }

}  // namespace podsim::sharding
