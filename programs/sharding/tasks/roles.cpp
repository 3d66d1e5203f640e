#include "programs/sharding/tasks/roles.h"

#include <algorithm>
#include <array>
#include <map>

#include "programs/sharding/rules.h"
#include "programs/sharding/tasks/first_uses.h"

namespace podsim::sharding {
namespace {

// Marks all that a product or a lookup depends on.
std::vector<bool> multiplied_values(const Program& program) {
  std::vector<Values> sources(program.values.size());
  std::vector<int> stack;
  for_each_op(program.functions[0].body, [&](const Op& op) {
    if (multiplies(op) || op.kind == OpKind::kGather) stack.insert(stack.end(), op.operands.begin(), op.operands.end());
    const bool by_slot = op.passes_slots();
    for (size_t slot = 0; slot < op.results.size(); ++slot) {
      sources[op.results[slot]] = by_slot ? Values{op.operands[slot]} : slot == 0 ? op.operands : Values{op.results[0]};
      if (!by_slot || op.regions.empty()) continue;
      sources[op.results[slot]].push_back(op.regions[1].returned[slot]);
      sources[op.regions[1].arguments[slot]] = {op.results[slot]};
    }
  });
  std::vector<bool> is_marked(sources.size());
  while (!stack.empty()) {
    const int value = stack.back();
    stack.pop_back();
    if (!is_marked[value]) stack.insert(stack.end(), sources[value].begin(), sources[value].end());
    is_marked[value] = true;
  }
  return is_marked;
}

// For each argument, the result of its type that replaces it, or -1. Donated arguments choose first.
std::vector<int> replacements(const Program& simplified, const Program& whole) {
  const Region& body = simplified.functions[0].body;
  const Region& written = whole.functions[0].body;
  const auto key = [&](int written_value, int value) {
    return std::pair(whole.type_of(written_value).text(), simplified.values[value].is_on_host);
  };
  std::multimap<std::pair<std::string, bool>, int> unmatched;
  for (int index = 0; index < count_of(body.returned); ++index)
    unmatched.emplace(key(written.returned[index], body.returned[index]), index);
  std::vector<int> results(body.arguments.size(), -1);
  for (const bool is_donated : {true, false}) {
    for (size_t index = 0; index < results.size(); ++index) {
      if (simplified.values[body.arguments[index]].is_donated != is_donated) continue;
      const auto [first, last] = unmatched.equal_range(key(written.arguments[index], body.arguments[index]));
      if (first != last) results[index] = unmatched.extract(first).mapped();
    }
  }
  return results;
}

// A weight is used once on the way forward, and its gradient takes another product or a scatter.
bool can_have_gradients(const Program& program) {
  int count = 0;
  for_each_op(program.functions[0].body, [&](const Op& op) {
    if (multiplies(op) || op.kind == OpKind::kGather || op.kind == OpKind::kScatter) ++count;
  });
  return count > 1;
}

Role role_of(const TensorType& type, bool is_replaced, bool may_be_trained, FirstUse use) {
  if (is_replaced) {
    const bool is_weight = use != FirstUse::kData && use != FirstUse::kCache;
    return may_be_trained && is_weight && type.is_float() ? Role::kParameter : Role::kState;
  }
  // Integers wider than quantised weights are tokens, labels or positions.
  const bool holds_ids = !type.is_float() && type.element_bytes() > 1;
  return use == FirstUse::kData || (use == FirstUse::kNone && holds_ids) ? Role::kInput : Role::kReadOnly;
}

}  // namespace

std::string_view name_of(Role role) {
  constexpr std::array kNames{"parameter", "state", "read-only", "input"};
  return kNames[static_cast<int>(role)];
}

ArgumentRoles roles_in(const Program& simplified, const Program* global) {
  const Program& whole = global != nullptr ? *global : simplified;
  const Region& body = simplified.functions[0].body;
  const std::vector<int> results = replacements(simplified, whole);
  // Where some arguments are donated, those are the state, and a result with the type of another may be chance.
  std::vector<bool> is_replaced;
  std::vector<bool> is_reused;
  for (size_t index = 0; index < results.size(); ++index) {
    is_replaced.push_back(results[index] >= 0);
    is_reused.push_back(results[index] >= 0 && simplified.values[body.arguments[index]].is_donated);
  }
  const bool donates = std::count(is_reused.begin(), is_reused.end(), true) > 0;
  const std::vector<FirstUse> uses = first_uses(simplified, donates ? is_reused : is_replaced);
  for (size_t index = 0; index < results.size(); ++index) {
    if (donates && !is_reused[index] && uses[index] == FirstUse::kData) is_replaced[index] = false;
  }
  const std::vector<bool> is_multiplied = multiplied_values(simplified);
  const bool has_gradients = can_have_gradients(simplified);
  std::map<int, double> scattered;
  for (const Op& op : body.ops) {
    if (op.kind == OpKind::kScatter && !op.operands.empty())
      scattered[op.operands[0]] += static_cast<double>(simplified.type_of(op.operands.back()).elements());
  }

  ArgumentRoles found{.donors = std::vector<int>(body.returned.size(), -1)};
  bool is_step_of_loop = false;
  for (size_t index = 0; index < body.arguments.size(); ++index) {
    const int argument = body.arguments[index];
    const TensorType& type = whole.type_of(whole.functions[0].body.arguments[index]);
    const Role role = role_of(type, is_replaced[index], has_gradients && is_multiplied[argument], uses[index]);
    found.roles.push_back(role);
    if (is_reused[index]) found.donors[results[index]] = argument;
    is_step_of_loop |= role == Role::kParameter || (role == Role::kState && uses[index] == FirstUse::kCache);
    if (role != Role::kParameter) continue;
    const auto elements = static_cast<double>(type.elements());
    const int sharers = global != nullptr ? whole.devices : 1;
    found.parameters += elements;
    found.gradient_bytes += 2 * (scattered.contains(argument) ? scattered[argument] : elements / sharers);
  }
  // A function that neither trains nor fills a cache is timed as people time it: on arrays that are on the chip.
  if (!is_step_of_loop) std::replace(found.roles.begin(), found.roles.end(), Role::kInput, Role::kReadOnly);
  return found;
}

}  // namespace podsim::sharding
