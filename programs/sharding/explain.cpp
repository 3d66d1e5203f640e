#include <algorithm>

#include "base/units.h"
#include "programs/sharding/pipeline.h"

namespace podsim::sharding {
namespace {

std::string value_words(const Value& value) {
  if (value.role == Value::Role::kArgument) return fmt::format("argument {} of @main", value.number);
  if (value.role == Value::Role::kOutput) return fmt::format("result {} of @main", value.number);
  return fmt::format("the {} on line {}", value.role == Value::Role::kInner ? "input" : "value", value.line);
}

// Follows each growth back to the one before it that brought its axes, so that it cannot go in circles.
void trace(const Program& program, const Derivation& derivation, int value, int dim, size_t before,
           std::vector<std::string>& steps) {
  while (true) {
    const auto cause =
        std::find_if(derivation.causes.rend() - static_cast<std::ptrdiff_t>(before), derivation.causes.rend(),
                     [&](const Cause& one) { return one.value == value && one.dim == dim; });
    if (cause == derivation.causes.rend()) break;
    before = derivation.causes.rend() - cause - 1;
    const std::string way = cause->through == nullptr
                                ? "the return of @main"
                                : fmt::format("{} on line {}", cause->through->name, cause->through->line);
    std::tie(value, dim) = std::pair(cause->from_value, cause->from_dim);
    steps.push_back(fmt::format("  through {}, from dimension {} of {}", way, dim, value_words(program.values[value])));
  }
  steps.push_back(fmt::format("  which the annotation on line {} splits", program.values[value].annotated_on));
}

Explanation explanation_of(const Program& program, const Derivation& derivation, int value, const std::string& title) {
  const Value& own = program.values[value];
  const Mesh& mesh = program.mesh_of(own.sharding);
  Explanation explanation{
      fmt::format("{}, tensor<{}>, is {}", title, own.type.text(), layout_text(mesh, own.sharding))};
  const int holder = derivation.holders[value];
  if (holder != value)
    explanation.steps.push_back(
        fmt::format("It shares its sharding with {}, in a loop or a group", value_words(program.values[holder])));
  for (int dim = 0; dim < own.type.rank(); ++dim) {
    if (own.sharding.dims[dim].axes.empty()) continue;
    explanation.steps.push_back(fmt::format("Dimension {} has {}", dim, axes_text(mesh, own.sharding.dims[dim].axes)));
    trace(program, derivation, holder, dim, derivation.causes.size(), explanation.steps);
  }
  const int annotated_on = program.values[holder].annotated_on;
  if (!own.sharding.is_split())
    explanation.steps.push_back(annotated_on > 0
                                    ? fmt::format("The annotation on line {} leaves it whole", annotated_on)
                                    : "No axis reaches it without a conflict, or splits it evenly");
  return explanation;
}

}  // namespace

std::vector<Explanation> explain(const Analysis& analysis, int line) {
  constexpr size_t kMost = 400;
  std::vector<Explanation> all;
  if (!analysis.propagated) return all;
  const Program& program = *analysis.propagated;
  const auto add = [&](const Values& values, const char* noun, bool must_be_on_line) {
    for (int index = 0; index < count_of(values) && all.size() < kMost; ++index) {
      if (program.type_of(values[index]).rank() == 0 || (must_be_on_line && program.values[values[index]].line != line))
        continue;
      Explanation own = explanation_of(program, analysis.derivation, values[index], fmt::format("{} {}", noun, index));
      if (std::none_of(all.begin(), all.end(), [&](const Explanation& other) { return other.value == own.value; }))
        all.push_back(std::move(own));
    }
  };
  const Function& main = program.functions[0];
  add(main.body.arguments, "Argument", true);
  add(main.outputs, "Result", main.body.return_line != line);
  if (main.body.return_line == line) add(main.body.returned, "Returned value", false);
  for_each_op(main.body, [&](const Op& op) {
    for (const Region& inner : op.regions) {
      if (inner.return_line == line) add(inner.returned, "Returned value", false);
    }
    if (op.spelling->line != line) return;
    add(op.results, "Result", false);
    add(op.operands, "Operand", false);
  });
  for (const auto& [call, results] : program.results_of_calls()) {
    if (call->line == line) add(results, "Result", false);
  }
  return all;
}

}  // namespace podsim::sharding
