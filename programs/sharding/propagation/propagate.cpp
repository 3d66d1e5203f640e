#include "programs/sharding/propagation/propagate.h"

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <map>
#include <numeric>

#include "base/units.h"

namespace podsim::sharding {
namespace {

constexpr int kRounds = 5;

// For each priority: the values, their dimensions, and what those were given.
using Turns = std::map<int, std::vector<std::tuple<int, int, Dimension>>>;

std::optional<Direction> barrier_direction(const Op& op) {
  const std::string_view text = op.spelling->find({"allowed_direction"});
  if (text.find("FORWARD") != std::string_view::npos || text.starts_with('1')) return kForward;
  if (text.find("BACKWARD") != std::string_view::npos || text.starts_with('2')) return kBackward;
  if (text.find("NONE") == std::string_view::npos && !text.starts_with('0')) return std::nullopt;
  return kNoWay;
}

// XLA hands Shardy each region's ops in the order of a depth-first search from its results, and where two annotations
// compete, the order decides.
std::vector<const Op*> in_post_order(const Region& region) {
  absl::flat_hash_map<int, const Op*> producers;
  for (const Op& op : region.ops) {
    for (const int result : op.results) producers[result] = &op;
  }
  std::vector<std::pair<const Op*, bool>> stack;  // and whether its operands are done
  const auto push_producers = [&](const Values& values) {
    for (auto value = values.rbegin(); value != values.rend(); ++value) {
      if (const auto found = producers.find(*value); found != producers.end()) stack.emplace_back(found->second, false);
    }
  };
  for (auto op = region.ops.rbegin(); op != region.ops.rend(); ++op) stack.emplace_back(&*op, false);
  push_producers(region.returned);
  std::vector<bool> is_seen(region.ops.size());
  std::vector<const Op*> order;
  while (!stack.empty()) {
    const auto [op, is_ready] = stack.back();
    stack.pop_back();
    if (is_ready) order.push_back(op);
    if (is_seen[op - region.ops.data()]) continue;
    is_seen[op - region.ops.data()] = true;
    stack.emplace_back(op, true);
    for (const Region& inner : op->kind == OpKind::kCase ? std::span(op->regions) : std::span<const Region>())
      for_each_op(inner, [&](const Op& captor) { push_producers(captor.operands); });
    push_producers(op->operands);
  }
  return order;
}

class Propagator {
 public:
  Propagator(Program& program, Rules& rules, const Strategy& strategy)
      : program_(&program),
        rules_(&rules),
        strategy_(strategy),
        uses_(program.values.size()),
        neighbours_(program.values.size()),
        twins_(program.values.size()) {
    derivation_.holders.resize(program.values.size());
    std::iota(derivation_.holders.begin(), derivation_.holders.end(), 0);
  }

  Result<Derivation> run() && {
    const Function& main = program_->functions[0];
    add_nodes(main.body);
    PODSIM_TRY(rules_->status());
    for (const Node& node : nodes_) {
      if (node.op != nullptr && node.op->kind == OpKind::kBarrier && !barrier_direction(*node.op))
        return node.op->refusal("expected allowed_direction=FORWARD, BACKWARD or NONE");
    }
    const int ordinary = count_of(nodes_);
    for (size_t index = 0; index < main.outputs.size(); ++index)
      add_edge(nullptr, {main.body.returned[index]}, main.outputs[index]);
    share_and_link(ordinary);
    PODSIM_ASSIGN(const Turns turns, hide_later_priorities());
    for (const auto& [priority, hidden] : turns) {
      for (const auto& [value, dim, original] : hidden) restore(value, dim, original);
      for (round_ = 0; round_ < kRounds; ++round_) run_worklist(ordinary);
    }
    close_all();
    return std::move(derivation_);
  }

 private:
  struct Node {
    const Op* op;
    const Rule* rule;
    Values values;  // sources, and then targets
    bool is_edge = false;
    bool has_lone_operands = true;
    bool is_waiting = false;
  };
  // The same tensor on the other side of a manual computation's boundary.
  struct Twin {
    int value = -1;
    const Op* op = nullptr;
    bool is_inside = false;
  };

  int holder(int value) {
    std::vector<int>& holders = derivation_.holders;
    while (holders[value] != value) value = holders[value] = holders[holders[value]];
    return value;
  }
  Sharding& sharding_of(int value) { return program_->values[holder(value)].sharding; }

  void unite(int kept, int other) {
    std::tie(kept, other) = std::pair(holder(kept), holder(other));
    if (twins_[other].op != nullptr ||
        (!sharding_of(kept).is_given() && twins_[kept].op == nullptr && sharding_of(other).is_given()))
      std::swap(kept, other);
    derivation_.holders[other] = kept;
  }

  void add_edge(const Op* op, Values sources, int target) {
    sources.push_back(target);
    if (program_->type_of(target).rank() == 0) return;
    const auto [rule, is_new] = edge_rules_.try_emplace({program_->type_of(target).shape, sources.size()});
    if (is_new) rule->second = identity_rule(program_->type_of(target).shape, count_of(sources));
    nodes_.push_back({op, &rule->second, std::move(sources), true});
  }

  void add_nodes(const Region& region) {
    for (const int value : region.returned) ++uses_[value];
    for (const Op* next : in_post_order(region)) {
      const Op& op = *next;
      for (size_t slot = 0; slot < op.operands.size(); ++slot) {
        const bool only_passes = op.kind == OpKind::kWhile && !op.changes_slot(slot);
        uses_[op.operands[slot]] += only_passes ? 0 : 1;
      }
      if (const Rule* rule = op.regions.empty() ? rules_->of(op, *program_) : nullptr;
          rule != nullptr && !rule->factors.empty()) {
        Values& values = nodes_.emplace_back(Node{&op, rule, op.operands}).values;
        values.insert(values.end(), op.results.begin(), op.results.end());
      }
      for (size_t index = 0; index < op.operands.size() && op.kind == OpKind::kManual; ++index) {
        add_edge(&op, {op.operands[index]}, op.entries[index]);
        pair_up(op, op.entries[index], op.regions[0].arguments[index]);
      }
      for (const Region& inner : op.regions) add_nodes(inner);
      if (!op.regions.empty() || op.kind == OpKind::kOptimizationBarrier) add_result_edges(op);
    }
  }

  void add_result_edges(const Op& op) {
    for (size_t index = 0; index < op.results.size(); ++index) {
      Values sources;
      if (op.kind == OpKind::kWhile || op.kind == OpKind::kOptimizationBarrier) sources.push_back(op.operands[index]);
      for (const Region& inner : op.regions) {
        if (op.kind == OpKind::kWhile) unite(op.results[index], inner.arguments[index]);
        if (op.kind != OpKind::kWhile || &inner != op.regions.data()) sources.push_back(inner.returned[index]);
      }
      add_edge(&op, sources, op.kind == OpKind::kManual ? op.exits[index] : op.results[index]);
      if (op.kind == OpKind::kManual) pair_up(op, op.results[index], op.exits[index]);
    }
  }

  void pair_up(const Op& op, int outside, int inside) {
    twins_[outside] = {inside, &op, false};
    twins_[inside] = {outside, &op, true};
  }

  // A value's neighbours are its producer, and then its users from the last, so that the first ends on top.
  void share_and_link(int ordinary) {
    std::map<std::int64_t, int> first_members;
    for (const auto& [id, member] : program_->groups) {
      unite(first_members.emplace(id, member).first->second, member);
      ++uses_[member];
    }
    for (const bool of_results : {true, false}) {
      for (int index = ordinary - 1; index >= 0; --index) {
        Node& node = nodes_[index];
        for (int tensor = of_results ? node.rule->operands : 0;
             tensor < (of_results ? count_of(node.values) : node.rule->operands); ++tensor) {
          const int value = node.values[tensor];
          neighbours_[holder(value)].push_back(index);
          node.has_lone_operands &= of_results || uses_[value] == 1 || program_->type_of(value).rank() == 0;
        }
      }
    }
  }

  // Until its turn a dimension is empty and closed, and its axes are listed as replicated, so that nothing overrides
  // it.
  Result<Turns> hide_later_priorities() {
    Turns turns{{0, {}}};
    for (int value = 0; value < count_of(uses_); ++value) {
      Sharding& sharding = program_->values[value].sharding;
      for (int dim = 0; dim < count_of(sharding.dims) && holder(value) == value; ++dim) {
        Dimension& own = sharding.dims[dim];
        if (own.priority == 0) continue;
        turns[own.priority].emplace_back(value, dim, own);
        sharding.replicated.insert(sharding.replicated.end(), own.axes.begin(), own.axes.end());
        own = {.is_closed = true};
      }
    }
    constexpr size_t kMostTurns = 100;
    if (turns.size() > kMostTurns)
      return mistake_at(program_->functions[0].name.data(),
                        fmt::format("there are over {} different priorities; merge some", kMostTurns));
    return turns;
  }

  void restore(int value, int dim, const Dimension& original) {
    Sharding& sharding = sharding_of(value);
    sharding.dims[dim] = original;
    sharding.replicated = without(sharding.replicated, original.axes);
  }

  void run_worklist(int ordinary) {
    const auto visit_outputs = [&] {
      for (int index = ordinary; index < count_of(nodes_); ++index) visit(index);
    };
    visit_outputs();
    stack_.clear();
    for (int index = ordinary - 1; index >= 0; --index) nodes_[stack_.emplace_back(index)].is_waiting = true;
    while (!stack_.empty()) {
      const int index = stack_.back();
      stack_.pop_back();
      visit(index);
      nodes_[index].is_waiting = false;
    }
    visit_outputs();
  }

  // The ways in which this round lets shardings cross the node: along any factor, and along those that pass through.
  std::pair<Direction, Direction> directions(const Node& node) const {
    if (node.is_edge) return {kBothWays, kBothWays};
    const OpKind kind = node.op->kind;
    if (kind == OpKind::kBarrier) {
      const Direction allowed = barrier_direction(*node.op).value_or(kNoWay);
      return {allowed, allowed};
    }
    const bool is_cheap = is_elementwise(node) || kind == OpKind::kReshape || kind == OpKind::kTranspose;
    const Direction early = is_cheap                                                          ? kBothWays
                            : kind == OpKind::kDynamicSlice || kind == OpKind::kDynamicUpdate ? kForward
                                                                                              : kNoWay;
    const Direction late = kind == OpKind::kBroadcast && round_ < kRounds - 1 ? kBackward : kBothWays;
    if (round_ == 0 && !node.has_lone_operands) return {kNoWay, kNoWay};
    return {round_ < 3 ? early : late, round_ < 2 ? early : late};
  }

  bool is_elementwise(const Node& node) const {
    const OpKind kind = node.is_edge ? OpKind::kUnknown : node.op->kind;
    return kind == OpKind::kElementwise || kind == OpKind::kConstraint ||
           (kind == OpKind::kBitcast &&
            program_->type_of(node.values[0]).rank() == program_->type_of(node.values[1]).rank());
  }

  // None if its tensors lie on different meshes, or none is split.
  std::optional<int> common_mesh(std::span<const Sharding* const> tensors) const {
    std::optional<int> common;
    for (const Sharding* sharding : tensors) {
      if (!sharding->is_given() || program_->meshes[sharding->mesh].is_placeholder()) continue;
      if (common && common != sharding->mesh && !program_->meshes[*common].is_like(program_->meshes[sharding->mesh]))
        return std::nullopt;
      common = common.value_or(sharding->mesh);
    }
    return std::any_of(tensors.begin(), tensors.end(), [](const Sharding* sharding) { return sharding->is_split(); })
               ? common
               : std::nullopt;
  }

  void visit(int index) {
    const Node& node = nodes_[index];
    const auto [along_any, along_pass_through] = directions(node);
    if (along_pass_through == kNoWay) return;
    absl::InlinedVector<const Sharding*, 4> tensors;
    for (const int value : node.values) tensors.push_back(&sharding_of(value));
    const std::optional<int> mesh = common_mesh(tensors);
    const auto has_same_axes = [&](const Sharding* other) {
      return other->dims.empty() ||
             std::equal(other->dims.begin(), other->dims.end(), tensors.back()->dims.begin(),
                        tensors.back()->dims.end(), [](auto& a, auto& b) { return a.axes == b.axes; });
    };
    if (!mesh || ((node.is_edge || is_elementwise(node)) && std::all_of(tensors.begin(), tensors.end(), has_same_axes)))
      return;
    take_step(
        {node.rule, {tensors.data(), tensors.size()}, is_elementwise(node), along_any, along_pass_through}, strategy_,
        [&](const Growth& growth) {
          grow({holder(node.values[growth.tensor]), growth.dim, growth.axes, holder(node.values[growth.from_tensor]),
                growth.from_dim, node.op == nullptr ? nullptr : node.op->spelling},
               mesh.value_or(0));
        });
  }

  void grow(Cause cause, int mesh) {
    const Mesh& own = program_->meshes[mesh];
    Sharding& sharding = sharding_of(cause.value);
    const Axes& before = sharding.dims[cause.dim].axes;
    if (strategy_.is_conservative && before.size() < cause.axes.size())
      cause.axes.erase(std::find_if(cause.axes.begin() + count_of(before), cause.axes.end(),
                                    [&](Axis axis) { return !own.is_whole(axis); }),
                       cause.axes.end());
    if (cause.axes == before) return;
    sharding.mesh = mesh;
    sharding.dims[cause.dim].axes = cause.axes;
    for (const int index : neighbours_[cause.value]) {
      if (!std::exchange(nodes_[index].is_waiting, true)) stack_.push_back(index);
    }
    derivation_.causes.push_back(cause);
    const Twin twin = twins_[cause.value];
    if (twin.op == nullptr) return;
    Axes axes;
    for (const Axis axis : sharding_of(twin.value).dims[cause.dim].axes) {
      if (overlaps(twin.op->manual_axes, axis)) axes.push_back(axis);
    }
    for (const Axis axis : cause.axes) {
      if (!overlaps(twin.op->manual_axes, axis)) axes.push_back(axis);
    }
    if (is_prefix(sharding_of(twin.value).dims[cause.dim].axes, axes))
      grow({holder(twin.value), cause.dim, axes, cause.value, cause.dim, twin.op->spelling}, mesh);
  }

  // What crosses a boundary is split evenly, and JAX cannot name a sub-axis at that of @main.
  void trim(int value, bool is_of_main) {
    Value& own = program_->values[value];
    for (int dim = 0; dim < own.type.rank(); ++dim) {
      Axes& axes = own.sharding.dims[dim].axes;
      axes = dividing_prefix(axes, own.type.shape[dim]);
      if (!is_of_main || own.sharding.dims[dim].is_closed) continue;
      axes.erase(std::find_if(axes.begin(), axes.end(),
                              [&](Axis axis) { return !program_->mesh_of(own.sharding).is_whole(axis); }),
                 axes.end());
    }
  }

  void close_all() {
    for (int value = 0; value < count_of(uses_); ++value) {
      derivation_.holders[value] = holder(value);
      if (holder(value) != value) program_->values[value].sharding = sharding_of(value);
    }
    const Function& main = program_->functions[0];
    for (const Values* values : {&main.body.arguments, &main.outputs}) {
      for (const int value : *values) trim(value, true);
    }
    for_each_op(main.body, [&](const Op& op) {
      if (op.kind != OpKind::kManual) return;
      for (const Values* values : {&op.entries, &op.results}) {
        for (const int value : *values) {
          trim(value, false);
          if (twins_[value].op == &op)
            program_->values[twins_[value].value].sharding =
                seen_inside(program_->values[value].sharding, op.manual_axes);
        }
      }
    });
    for (Value& value : program_->values) {
      if (program_->mesh_of(value.sharding).axes.empty() || !value.sharding.is_given())
        value.sharding.mesh = program_->main_mesh();
      value.sharding.replicated.clear();
      for (Dimension& dim : value.sharding.dims) dim = {std::move(dim.axes), true};
    }
  }

  Program* program_;
  Rules* rules_;
  Strategy strategy_;
  std::vector<int> uses_;  // by value, like the next two
  std::vector<absl::InlinedVector<int, 4>> neighbours_;
  std::vector<Twin> twins_;
  std::map<std::pair<Sizes, size_t>, Rule> edge_rules_;
  std::vector<Node> nodes_;
  std::vector<int> stack_;
  int round_ = 0;
  Derivation derivation_;
};

}  // namespace

Result<Derivation> propagate(Program& program, Rules& rules, const Strategy& strategy) {
  return Propagator(program, rules, strategy).run();
}

}  // namespace podsim::sharding
