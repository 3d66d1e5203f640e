#include "programs/sharding/printer.h"

#include <absl/strings/ascii.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/text.h"
#include "programs/mlir/cursor.h"

namespace podsim::sharding {
namespace {

class Printer {
 public:
  Printer(const Program& program, Rules& rules, std::ostream& out) : program_(&program), rules_(&rules), out_(&out) {}

  void print() {
    line(0, "module attributes {{mhlo.num_partitions = {} : i32{}}} {{", program_->devices,
         program_->is_partitioned ? ", podsim.partitioned" : "");
    for (const Mesh& mesh : program_->is_partitioned ? std::vector<Mesh>() : program_->meshes) {
      std::vector<std::string> axes;
      for (const auto& [name, size] : mesh.axes) axes.push_back(fmt::format("\"{}\"={}", name, size));
      line(1, "sdy.mesh @\"{}\" = <[{}]{}>", mesh.name, fmt::join(axes, ", "),
           mesh.device_ids.empty() ? "" : fmt::format(", device_ids=[{}]", fmt::join(mesh.device_ids, ", ")));
    }
    print_function("public @main", program_->functions[0].body, program_->functions[0].outputs);
    line(0, "}}");
  }

 private:
  template <typename... Args>
  void line(int depth, fmt::format_string<Args...> format, Args&&... args) {
    *out_ << std::string(2 * static_cast<size_t>(depth), ' ') << fmt::format(format, std::forward<Args>(args)...)
          << '\n';
  }

  template <typename Show>
  static std::string each(const Values& values, Show show) {
    std::string text;
    for (const int value : values) text += (text.empty() ? "" : ", ") + show(value);
    return text;
  }

  static std::string name(int value) { return fmt::format("%v{}", value); }
  std::string type(int value) const {
    const TensorType& own = program_->type_of(value);
    return own.dtype.starts_with('!') || own.dtype.starts_with("tuple") ? own.text() : "tensor<" + own.text() + '>';
  }
  static std::string names(const Values& values) { return each(values, name); }
  std::string types(const Values& values) const {
    return each(values, [&](int value) { return type(value); });
  }
  std::string sharding(int value) const {
    const Sharding& own = program_->values[value].sharding;
    const Mesh& mesh = program_->mesh_of(own);
    const bool is_plain =
        std::all_of(mesh.name.begin(), mesh.name.end(), [](char c) { return absl::ascii_isalnum(c) || c == '_'; });
    return fmt::format("<@{1}{0}{1}, {2}>", mesh.name, is_plain ? "" : "\"", layout_text(mesh, own));
  }
  std::string shardings(const Values& values) const {
    return each(values, [&](int value) { return sharding(value); });
  }
  bool shows(int value) const {
    return !program_->is_partitioned &&
           (program_->type_of(value).rank() > 0 || !program_->values[value].sharding.unreduced.empty());
  }
  std::string annotated(int value) const {
    std::vector<std::string> attributes;
    if (program_->values[value].is_donated) attributes.emplace_back("jax.buffer_donor = true");
    if (program_->values[value].is_on_host) attributes.emplace_back("mhlo.memory_kind = \"pinned_host\"");
    if (shows(value)) attributes.push_back("sdy.sharding = #sdy.sharding" + sharding(value));
    return type(value) + (attributes.empty() ? "" : fmt::format(" {{{}}}", fmt::join(attributes, ", ")));
  }

  void print_function(const std::string& title, const Region& body, const Values& outputs) {
    line(1, "func.func {}({}) -> ({}) {{", title,
         each(body.arguments, [&](int value) { return name(value) + ": " + annotated(value); }),
         each(outputs, [&](int value) { return annotated(value); }));
    print_region(body, "return", 2);
    line(1, "}}");
  }

  void print_region(const Region& region, std::string_view terminator, int depth) {
    for (const Op& op : region.ops) print_op(op, depth);
    line(depth, "{}{}", terminator,
         region.returned.empty() ? "" : fmt::format(" {} : {}", names(region.returned), types(region.returned)));
  }

  std::string dictionary(const Op& op) const {
    std::vector<std::string> entries;
    for (const auto& [key, text, is_own] : op.spelling->attributes) {
      if (is_own && !key.starts_with("sdy.sharding"))
        entries.push_back(text.empty() ? std::string(key) : fmt::format("{} = {}", key, text));
    }
    if (std::any_of(op.results.begin(), op.results.end(), [&](int value) { return shows(value); }) &&
        op.kind != OpKind::kBarrier)
      entries.push_back(fmt::format("sdy.sharding = #sdy.sharding_per_value<[{}]>", shardings(op.results)));
    const Rule* rule = program_->is_partitioned || !op.regions.empty() ? nullptr : rules_->of(op, *program_);
    if (rule != nullptr && !rule->factors.empty())
      entries.push_back(fmt::format("sdy.sharding_rule = #sdy.op_sharding_rule<{}{}>", rule_text(*rule),
                                    op.spelling->has_custom_rule() ? ", custom" : ""));
    return entries.empty() ? "" : fmt::format(" {{{}}}", fmt::join(entries, ", "));
  }

  // As it was written, with our names for its operands.
  static std::string head(const Op& op) {
    std::string text;
    std::string_view rest = op.spelling->head;
    for (const int operand : op.operands) {
      size_t at = rest.find_first_of("%\"");
      while (at < rest.size() && rest[at] == '"')
        at = rest.find_first_of("%\"", at + 2 + Cursor(rest.substr(at)).string().size());
      if (at == std::string_view::npos) break;
      Cursor cursor(rest.substr(at + 1));
      cursor.word();
      if (cursor.take("#")) cursor.word();
      text.append(rest.substr(0, at)).append(name(operand));
      rest.remove_prefix(cursor.last() - rest.data());
    }
    return text.append(rest);
  }

  std::string added_collective(const Op& op) const {
    const Collective& own = *op.collective;
    const std::vector<std::vector<int>> groups = program_->groups_of(own);
    std::vector<std::string> rows;
    for (const std::vector<int>& group : groups) rows.push_back(fmt::format("[{}]", fmt::join(group, ", ")));
    const std::array<std::string, 6> particulars{
        "", fmt::format("all_gather_dim = {} : i64, ", own.dim), fmt::format("scatter_dimension = {} : i64, ", own.dim),
        fmt::format("concat_dimension = {} : i64, split_count = {} : i64, split_dimension = {} : i64, ", own.dim,
                    shards_of(own.axes), own.split_dim)};
    const std::string scalar = fmt::format("tensor<{}>", program_->type_of(op.results[0]).dtype);
    const bool sums = own.kind == CollectiveKind::kAllReduce || own.kind == CollectiveKind::kReduceScatter;
    return fmt::format(
        "\"{}\"({}) <{{{}{} = dense<[{}]> : tensor<{}x{}xi64>}}>{}", op.spelling->name, names(op.operands),
        particulars[static_cast<int>(own.kind)],
        own.kind == CollectiveKind::kPermute ? "source_target_pairs" : "replica_groups", fmt::join(rows, ", "),
        groups.size(), groups.empty() ? 2 : groups[0].size(),
        sums ? fmt::format(" ({{ ^bb0(%a: {0}, %b: {0}): %r = stablehlo.{1} %a, %b : {0} stablehlo.return %r : {0} }})",
                           scalar, own.combiner)
             : "");
  }

  void print_with_regions(const Op& op, const std::string& start, int depth) {
    const std::string signature = fmt::format("({}) -> ({})", types(op.operands), types(op.results));
    const Region& first = op.regions[0];
    const auto parameters = [&](const Region& region) {
      return each(region.arguments, [&](int value) { return name(value) + ": " + type(value); });
    };
    if (op.kind == OpKind::kManual) {
      const Mesh& mesh =
          program_->mesh_of(op.results.empty() && op.entries.empty()
                                ? Sharding{}
                                : program_->values[op.results.empty() ? op.entries[0] : op.results[0]].sharding);
      line(depth, "{}sdy.manual_computation({}) in_shardings=[{}] out_shardings=[{}] manual_axes={} ({}) {{", start,
           names(op.operands), shardings(op.entries), shardings(op.results), axes_text(mesh, op.manual_axes),
           parameters(first));
      print_region(first, "sdy.return", depth + 1);
      return line(depth, "}} : {}", signature);
    }
    line(depth, "{}\"{}\"({}) ({{", start, op.spelling->name, names(op.operands));
    for (const Region& region : op.regions) {
      if (&region != &first) line(depth, "}}, {{");
      if (!region.arguments.empty()) line(depth, "^bb0({}):", parameters(region));
      print_region(region, "stablehlo.return", depth + 1);
    }
    line(depth, "}}){} : {}", dictionary(op), signature);
  }

  void print_op(const Op& op, int depth) {
    const Spelling& spelling = *op.spelling;
    const std::string start = op.results.empty() ? "" : names(op.results) + " = ";
    if (!op.regions.empty()) return print_with_regions(op, start, depth);
    if (op.kind == OpKind::kConstraint)
      return line(depth, "{}sdy.sharding_constraint {} {} : {}", start, names(op.operands), sharding(op.results[0]),
                  types(op.results));
    if (op.kind == OpKind::kConstant && !spelling.head.starts_with('"'))
      return line(depth, "{}{}{} {} : {}", start, spelling.name, dictionary(op), spelling.find({"value"}),
                  types(op.results));
    const bool lists_results = spelling.types == Spelling::Types::kResults;
    const std::string results = op.results.size() == 1 ? types(op.results) : '(' + types(op.results) + ')';
    const std::string signature = lists_results && !op.results.empty() ? types(op.results)
                                  : spelling.types == Spelling::Types::kArrow
                                      ? types(op.operands) + " -> " + results
                                      : '(' + types(op.operands) + ") -> " + results;
    const std::string words = !spelling.head.empty() ? head(op)
                              : op.collective        ? added_collective(op)
                                                     : fmt::format("\"{}\"({})", spelling.name, names(op.operands));
    line(depth, "{}{}{} : {}{}{}{}", start, words, dictionary(op), signature, spelling.has_body_last ? " " : "",
         spelling.has_body_last ? spelling.body : "",
         op.collective && !op.collective->reason.empty()
             ? fmt::format("  // line {}: {}", spelling.line, op.collective->reason)
             : "");
  }

  const Program* program_;
  Rules* rules_;
  std::ostream* out_;
};

}  // namespace

void print_program(const Program& program, Rules& rules, std::ostream& out) { Printer(program, rules, out).print(); }

}  // namespace podsim::sharding
