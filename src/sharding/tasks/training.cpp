#include "sharding/tasks/training.h"

#include <algorithm>
#include <map>

#include "base/units.h"

namespace podsim::sharding {
namespace {

// Marks all that a product or a lookup depends on.
std::vector<bool> multiplied_values(const Program& program) {
  std::vector<Values> sources(program.values.size());
  std::vector<int> stack;
  for_each_op(program.functions[0].body, [&](const Op& op) {
    if (op.kind == OpKind::kDot || op.kind == OpKind::kConvolution || op.kind == OpKind::kGather)
      stack.insert(stack.end(), op.operands.begin(), op.operands.end());
    const bool by_slot = (op.kind == OpKind::kWhile || op.kind == OpKind::kOptimizationBarrier) &&
                         op.operands.size() == op.results.size();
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

}  // namespace

TrainingRoles roles_in(const Program& simplified, const Program* global) {
  const Program& whole = global != nullptr ? *global : simplified;
  const Region& written = whole.functions[0].body;
  const Region& body = simplified.functions[0].body;
  std::multimap<std::string, size_t> unmatched;
  for (size_t index = 0; index < body.returned.size(); ++index)
    unmatched.emplace(whole.type_of(written.returned[index]).text(), index);
  std::map<int, double> scattered;
  for (const Op& op : body.ops) {
    if (op.kind == OpKind::kScatter && !op.operands.empty())
      scattered[op.operands[0]] += static_cast<double>(simplified.type_of(op.operands.back()).elements());
  }
  const std::vector<bool> is_multiplied = multiplied_values(simplified);
  TrainingRoles roles{.is_donated = std::vector<bool>(body.returned.size())};
  for (size_t index = 0; const int argument : body.arguments) {
    const TensorType& type = simplified.type_of(argument);
    const TensorType& whole_type = whole.type_of(written.arguments[index++]);
    const auto result = unmatched.find(whole_type.text());
    const bool is_state = result != unmatched.end();
    if (is_state) roles.is_donated[unmatched.extract(result).mapped()] = true;
    roles.argument_bytes += type.bytes();
    if (!is_state) roles.input_bytes += type.bytes();
    if (!is_state || !is_multiplied[argument] || type.dtype.find('f') == std::string_view::npos) continue;
    const auto elements = static_cast<double>(whole_type.elements());
    roles.parameters += elements;
    roles.gradient_bytes +=
        2 * (scattered.contains(argument) ? scattered[argument] : elements / (global != nullptr ? whole.devices : 1));
  }
  if (roles.gradient_bytes == 0) roles.input_bytes = 0;
  return roles;
}

}  // namespace podsim::sharding
