#include "programs/sharding/tasks/buffers.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace podsim::sharding {
namespace {

// Dimensions of size 1 can move without a byte moving.
bool reorders(const Op& op, const Program& program) {
  if (op.kind != OpKind::kTranspose) return false;
  const TensorType& type = program.type_of(op.operands[0]);
  std::vector<std::int64_t> order = op.spelling->numbers({"dims", "permutation", "dimensions"});
  std::erase_if(order, [&](std::int64_t dim) { return dim < 0 || dim >= type.rank() || type.shape[dim] == 1; });
  return !std::is_sorted(order.begin(), order.end());
}

bool moves_to_host(const Op& placement) {
  return placement.spelling->target() == "MoveToHost" ||
         placement.spelling->find({"mhlo.frontend_attributes", "frontend_attributes"}).find("_host\"") !=
             std::string_view::npos;
}

// For each value, those that lie on the host if it does.
std::vector<Values> host_followers(const Program& program) {
  std::vector<Values> followers(program.values.size());
  const auto tie = [&](int one, int other) {
    followers[one].push_back(other);
    followers[other].push_back(one);
  };
  for_each_op(program.functions[0].body, [&](const Op& op) {
    if (op.operands.empty() || op.results.empty()) return;
    if (is_relabelling(op) || op.kind == OpKind::kBroadcast || op.kind == OpKind::kSlice ||
        op.kind == OpKind::kDynamicSlice || op.spelling->name == "spmd.copy")
      followers[op.operands[0]].push_back(op.results[0]);
    if (op.kind == OpKind::kDynamicUpdate && op.updates_in_place()) {
      tie(op.operands[0], op.results[0]);
      followers[op.operands[1]].push_back(op.results[0]);
    }
    for (size_t slot = 0; slot < op.results.size() && op.passes_slots(); ++slot) {
      tie(op.operands[slot], op.results[slot]);
      if (op.kind != OpKind::kWhile) continue;
      tie(op.results[slot], op.regions[1].arguments[slot]);
      tie(op.results[slot], op.regions[1].returned[slot]);
    }
  });
  return followers;
}

// A loop owns what it carries, as if that were donated.
void insert_copies(Program& simplified, Region& body, bool is_loop) {
  // A value that is only another name for an argument's memory.
  struct Alias {
    bool is_donated;
    bool is_reordered = false;
  };
  absl::flat_hash_map<int, Alias> aliases;
  for (const int argument : body.arguments) {
    if (simplified.type_of(argument).elements() > 1)
      aliases[argument] = {is_loop || simplified.values[argument].is_donated};
  }
  std::vector<Op> ops;
  const auto copy = [&](int& value, int line) {
    const int result = simplified.add_value(simplified.type_of(value), line);
    ops.push_back({OpKind::kElementwise, simplified.source->add("spmd.copy", line), {value}, {result}});
    value = result;
  };
  for (Op& op : body.ops) {
    for (size_t slot = 0; slot < std::min(op.operands.size(), op.results.size()); ++slot) {
      const auto found = aliases.find(op.operands[slot]);
      if (found == aliases.end()) continue;
      const Alias alias = found->second;
      if (op.updates_in_place() || (op.passes_slots() && op.changes_slot(slot))) {
        if (!alias.is_donated) copy(op.operands[slot], op.spelling->line);
      } else if (is_relabelling(op) || op.passes_slots()) {
        aliases[op.results[slot]] = {alias.is_donated, alias.is_reordered || reorders(op, simplified)};
      }
    }
    if (op.kind == OpKind::kWhile) insert_copies(simplified, op.regions[1], true);
    ops.push_back(std::move(op));
  }
  for (int& value : body.returned) {
    const auto found = aliases.find(value);
    if (found != aliases.end() && (!found->second.is_donated || found->second.is_reordered))
      copy(value, simplified.values[value].line);
  }
  body.ops = std::move(ops);
}

// An op that computes on an array of the host fetches it first. Lowering for a CPU leaves those transfers out.
void insert_fetches(Program& program, Region& region) {
  std::vector<Op> ops;
  absl::flat_hash_map<int, int> fetched;
  for (Op& op : region.ops) {
    for (Region& inner : op.regions) insert_fetches(program, inner);
    const bool computes = op.kind != OpKind::kPlacement && op.regions.empty() && !op.passes_slots() &&
                          !op.results.empty() && !program.values[op.results[0]].is_on_host;
    for (int& operand : op.operands) {
      if (!computes || !program.values[operand].is_on_host) continue;
      const auto [copy, is_new] = fetched.try_emplace(operand);
      if (is_new) {
        copy->second = program.add_value(program.type_of(operand), op.spelling->line);
        ops.push_back(
            {OpKind::kPlacement, program.source->add("spmd.fetch", op.spelling->line), {operand}, {copy->second}});
      }
      operand = copy->second;
    }
    ops.push_back(std::move(op));
  }
  region.ops = std::move(ops);
}

}  // namespace

bool is_relabelling(const Op& op) {
  return op.operands.size() == 1 &&
         (op.kind == OpKind::kReshape || op.kind == OpKind::kTranspose || op.kind == OpKind::kBitcast ||
          op.kind == OpKind::kConstraint || op.spelling->name == "bitcast" || op.spelling->name == "spmd.stack");
}

void insert_copies(Program& simplified) { insert_copies(simplified, simplified.functions[0].body, false); }

void place_on_host(Program& simplified) {
  Region& body = simplified.functions[0].body;
  std::vector<int> stack;
  std::copy_if(body.arguments.begin(), body.arguments.end(), std::back_inserter(stack),
               [&](int value) { return simplified.values[value].is_on_host; });
  for_each_op(body, [&](const Op& op) {
    if (op.kind == OpKind::kPlacement && moves_to_host(op)) stack.push_back(op.results[0]);
  });
  for (Value& value : simplified.values) value.is_on_host = false;
  const std::vector<Values> followers = stack.empty() ? std::vector<Values>() : host_followers(simplified);
  while (!stack.empty()) {
    const int value = stack.back();
    stack.pop_back();
    if (!std::exchange(simplified.values[value].is_on_host, true))
      stack.insert(stack.end(), followers[value].begin(), followers[value].end());
  }
  for_each_op(body, [&](Op& op) {
    if (op.kind != OpKind::kPlacement) return;
    if (simplified.values[op.operands[0]].is_on_host == simplified.values[op.results[0]].is_on_host)
      op.kind = OpKind::kConstraint;
  });
  if (!followers.empty()) insert_fetches(simplified, body);
}

}  // namespace podsim::sharding
