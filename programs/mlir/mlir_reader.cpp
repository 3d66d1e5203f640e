// Reads functions, regions and values. Regions of scalars, such as that of a reduce, are kept as text.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "programs/mlir/annotations.h"
#include "programs/mlir/device_groups.h"
#include "programs/mlir/mlir_syntax.h"
#include "programs/mlir/readers.h"
#include "programs/sharding/origins.h"

namespace podsim::sharding {
namespace {

using Attributes = std::vector<Spelling::Attribute>;

bool has_tensor_regions(OpKind kind) {
  return kind == OpKind::kWhile || kind == OpKind::kCase || kind == OpKind::kManual;
}

class MlirReader {
 public:
  explicit MlirReader(const std::shared_ptr<Source>& source)
      : cursor_(source->text), counted_(source->text.data()), program_{source} {}

  Result<Program> read() && {
    read_items(0);
    if (!cursor_.at_end()) cursor_.fail("a module, a function or a mesh");
    PODSIM_TRY(cursor_.status());
    std::vector<Function>& functions = program_.functions;
    const auto main = std::find_if(functions.begin(), functions.end(),
                                   [](const Function& function) { return function.name == "main"; });
    if (main == functions.end() && functions.size() != 1)
      return mistake_at(cursor_.here(), "there is no function @main; name the program's entry so");
    if (main != functions.end()) std::rotate(functions.begin(), main, main + 1);
    for (const Pending& own : pending_) PODSIM_TRY(annotate(resolved(own.text), own.values, own.line, program_));
    if (replicas_ > kMaxChips / program_.devices)
      return mistake_at(functions[0].name.data(),
                        fmt::format("a program has at most {}", counted(kMaxChips, "device")));
    program_.devices *= program_.meshes.empty() ? replicas_ : 1;
    for (Function& function : functions) PODSIM_TRY(finish_region(function.body, {}));
    if (program_.meshes.empty()) program_.meshes.push_back({"mesh"});
    note_callers(program_);
    return std::move(program_);
  }

 private:
  // Shardings are read at the end, since a mesh may follow its uses.
  struct Pending {
    std::string_view text;
    Values values;
    int line;
  };
  struct Named {
    int first;
    int count;
  };

  int line_here() {
    line_ += static_cast<int>(std::count(counted_, cursor_.here(), '\n'));
    counted_ = cursor_.here();
    return line_;
  }

  std::string_view resolved(std::string_view text) const {
    const auto alias = program_.source->aliases.find(text);
    return alias == program_.source->aliases.end() ? text : alias->second;
  }

  void read_alias() {
    const char* start = cursor_.here();
    cursor_.expect("#");
    cursor_.word();
    const std::string_view name = cursor_.since(start);
    cursor_.expect("=");
    start = cursor_.here();
    cursor_.take("#");
    cursor_.word();
    cursor_.group();
    program_.source->aliases[name] = cursor_.since(start);
  }

  void take_module_attributes(const Attributes& attributes) {
    for (const auto& [key, text, is_own] : attributes) {
      program_.is_partitioned |= key == "podsim.partitioned";
      Cursor number(text);
      if (key == "mhlo.num_partitions" && program_.meshes.empty())
        program_.devices = static_cast<int>(number.integer(1, kMaxChips, "a number of partitions"));
      if (key == "mhlo.num_replicas")
        replicas_ = static_cast<int>(number.integer(1, kMaxChips, "a number of replicas"));
      cursor_.take_status(number.status());
    }
  }

  void read_items(int depth) {
    cursor_.check_depth(depth);
    for (; !cursor_.at_end() && !cursor_.sees("}"); skip_location(cursor_)) {
      Attributes attributes;
      if (cursor_.sees("{-#")) {
        cursor_.group();
      } else if (cursor_.sees("#")) {
        read_alias();
      } else if (cursor_.take("module") || cursor_.take("builtin.module")) {
        if (cursor_.sees("@")) cursor_.symbol();
        if (cursor_.take("attributes")) read_dictionary(cursor_, true, attributes);
        take_module_attributes(attributes);
        cursor_.expect("{");
        read_items(depth + 1);
        cursor_.expect("}");
      } else if (cursor_.take("sdy.mesh")) {
        const std::string_view name = cursor_.symbol();
        cursor_.expect("=");
        read_mesh(cursor_, name, program_);
        if (cursor_.sees("{")) cursor_.group();
      } else if (cursor_.take("func.func")) {
        read_function();
      } else if (cursor_.sees("\"builtin.module\"") || cursor_.sees("\"sdy.mesh\"") || cursor_.sees("\"func.func\"")) {
        read_generic_item(depth);
      } else {
        cursor_.fail("a module, a function or a mesh");
      }
    }
  }

  void read_generic_item(int depth) {
    const int line = line_here();
    const std::string_view name = cursor_.string();
    Spelling own;
    cursor_.group();
    read_properties(own);
    Function function;
    names_.clear();
    if (cursor_.take("(")) {
      if (name == "func.func") read_region(function.body, depth);
      if (name == "builtin.module" && cursor_.take("{")) read_items(depth + 1);
      if (name == "builtin.module") cursor_.expect("}");
      cursor_.expect(")");
    }
    if (cursor_.sees("{")) read_dictionary(cursor_, true, own.attributes);
    for (const std::string_view text : {":", "(", ")", "->", "(", ")"}) cursor_.expect(text);
    if (!cursor_.ok()) return;
    if (name == "builtin.module") return take_module_attributes(own.attributes);
    const std::string_view what = own.find({name == "sdy.mesh" ? "mesh" : "function_type"});
    if (own.find({"sym_name"}).empty() || what.empty())
      return cursor_.refuse(name.data(), "expected a sym_name, and a mesh or a function_type");
    Cursor symbol(own.find({"sym_name"}));
    function.name = symbol.string();
    cursor_.take_status(symbol.status());
    Cursor inner(resolved(what));
    if (inner.take("#sdy.mesh")) {
      read_mesh(inner, function.name, program_);
      return cursor_.take_status(inner.status());
    }
    read_types(inner);
    inner.expect("->");
    for (TensorType& type : read_types(inner)) function.outputs.push_back(program_.add_value(std::move(type), line));
    cursor_.take_status(inner.status());
    for (const auto& [key, values] :
         {std::pair("arg_attrs", function.body.arguments), {"res_attrs", function.outputs}}) {
      Cursor list(own.find({key}));
      for (size_t index = 0; index < values.size() && (list.take("[") || list.take(",")); ++index)
        read_value_attributes(list, values[index], line);
      cursor_.take_status(list.status());
    }
    add_function(std::move(function));
  }

  void read_value_attributes(Cursor& cursor, int value, int line) {
    Spelling own;
    read_dictionary(cursor, true, own.attributes);
    if (const std::string_view text = own.find({"sdy.sharding"}); !text.empty())
      pending_.push_back({text, {value}, line});
    program_.values[value].is_donated =
        !own.find({"tf.aliasing_output"}).empty() || own.find({"jax.buffer_donor"}) == "true";
    program_.values[value].is_on_host = own.find({"mhlo.memory_kind"}).ends_with("_host\"");
  }

  void read_function() {
    names_.clear();
    Function function;
    cursor_.word();
    function.name = cursor_.symbol();
    read_arguments(function.body);
    const bool has_outputs = cursor_.take("->");
    const bool has_attributes = cursor_.sees("(");
    const auto read_output = [&] {
      const int line = line_here();
      function.outputs.push_back(program_.add_value(read_type(cursor_), line));
      if (has_attributes && cursor_.sees("{")) read_value_attributes(cursor_, function.outputs.back(), line);
    };
    if (has_outputs) cursor_.one_or_list("(", ")", read_output);
    if (cursor_.take("attributes")) cursor_.group();
    read_region(function.body, 0);
    add_function(std::move(function));
  }

  void add_function(Function function) {
    if (!cursor_.ok()) return;
    const auto shape = [&](int value) { return program_.type_of(value).shape; };
    const Values& returned = function.body.returned;
    if (!std::equal(returned.begin(), returned.end(), function.outputs.begin(), function.outputs.end(),
                    [&](int a, int b) { return shape(a) == shape(b); }))
      cursor_.refuse(function.name.data(),
                     fmt::format("@{} does not return the types that it declares", function.name));
    program_.functions.push_back(std::move(function));
  }

  std::string_view read_name() {
    const char* start = cursor_.here();
    cursor_.expect("%");
    if (cursor_.word().empty()) cursor_.fail("a value's name");
    return cursor_.since(start);
  }

  void define(std::string_view name, Named values) {
    if (!names_.emplace(name, values).second)
      cursor_.refuse(name.data(), fmt::format("{} is defined twice; rename one", name));
    in_scope_.push_back(name);
  }

  int read_operand() {
    const std::string_view name = read_name();
    const auto found = names_.find(name);
    if (found == names_.end()) {
      cursor_.refuse(name.data(), fmt::format("{} is not defined; define it before it is used", name));
      return -1;
    }
    return found->second.first +
           (cursor_.take("#") ? static_cast<int>(cursor_.integer(0, found->second.count - 1, "a result's number")) : 0);
  }

  void read_arguments(Region& region) {
    cursor_.list("(", ")", [&] {
      const int line = line_here();
      const std::string_view name = read_name();
      cursor_.expect(":");
      const int value = region.arguments.emplace_back(program_.add_value(read_type(cursor_), line));
      define(name, {value, 1});
      if (cursor_.sees("{")) read_value_attributes(cursor_, value, line);
      program_.values[value].location = skip_location(cursor_);
    });
  }

  void leave_scope(size_t size) {
    for (; in_scope_.size() > size; in_scope_.pop_back()) names_.erase(in_scope_.back());
  }

  void read_region(Region& region, int depth) {
    cursor_.check_depth(depth);
    const size_t scope = in_scope_.size();
    cursor_.expect("{");
    if (cursor_.take("^")) {
      cursor_.word();
      if (cursor_.sees("(")) read_arguments(region);
      cursor_.expect(":");
    }
    while (cursor_.ok() && region.return_line == 0) read_op(region, depth);
    cursor_.expect("}");
    leave_scope(scope);
  }

  void read_properties(Spelling& spelling) {
    if (!cursor_.take("<")) return;
    read_dictionary(cursor_, false, spelling.attributes);
    cursor_.expect(">");
  }

  void read_generic(Op& op, Spelling& spelling, int depth) {
    cursor_.list("(", ")", [&] { op.operands.push_back(read_operand()); });
    read_properties(spelling);
    if (cursor_.sees("(") && has_tensor_regions(op.kind)) {
      cursor_.list("(", ")", [&] { read_region(op.regions.emplace_back(), depth + 1); });
    } else if (cursor_.sees("(")) {
      spelling.body = cursor_.group();
    }
    spelling.head = cursor_.since(spelling.name.data() - 1);
    if (cursor_.sees("{")) read_dictionary(cursor_, true, spelling.attributes);
  }

  void read_loop(Op& op, Spelling& spelling, int depth) {
    std::vector<std::string_view> names;
    cursor_.list("(", ")", [&] {
      names.push_back(read_name());
      cursor_.expect("=");
      op.operands.push_back(read_operand());
    });
    std::vector<TensorType> unused;
    if (cursor_.take(":")) read_signature(cursor_, names.size(), spelling, unused);
    if (cursor_.take("attributes")) read_dictionary(cursor_, true, spelling.attributes);
    for (const std::string_view keyword : {"cond", "do"}) {
      cursor_.expect(keyword);
      if (!cursor_.ok()) return;
      const size_t scope = in_scope_.size();
      Region& region = op.regions.emplace_back();
      for (size_t index = 0; index < names.size(); ++index)
        define(names[index],
               {region.arguments.emplace_back(program_.add_value(program_.type_of(op.operands[index]), spelling.line)),
                1});
      read_region(region, depth + 1);
      leave_scope(scope);
    }
  }

  // Returns the types of its results.
  std::vector<TensorType> read_rest(Op& op, Spelling& spelling, bool is_generic, size_t results, int depth) {
    std::vector<TensorType> operand_types;
    if (is_generic) {
      read_generic(op, spelling, depth);
    } else if (op.kind == OpKind::kWhile) {
      read_loop(op, spelling, depth);
      if (!cursor_.ok()) return {};
      for (const int operand : op.operands) operand_types.push_back(program_.type_of(operand));
      return operand_types;
    } else if (spelling.name.ends_with("return") && !cursor_.sees("%")) {
      return {};
    } else {
      read_pretty_head(cursor_, spelling, [&] { op.operands.push_back(read_operand()); });
    }
    if (!is_generic && op.kind == OpKind::kManual) {
      const size_t scope = in_scope_.size();
      read_arguments(op.regions.emplace_back());
      read_region(op.regions[0], depth + 1);
      leave_scope(scope);
      if (cursor_.sees("{")) read_dictionary(cursor_, true, spelling.attributes);
    }
    cursor_.expect(":");
    std::vector<TensorType> types = read_signature(cursor_, results, spelling, operand_types);
    if (!cursor_.ok()) return {};
    for (size_t index = 0; op.kind != OpKind::kReduce && index < std::min(operand_types.size(), op.operands.size());
         ++index) {
      const TensorType& defined = program_.type_of(op.operands[index]);
      if (defined.shape != operand_types[index].shape)
        cursor_.take_status(op.refusal(fmt::format("operand {} is a tensor<{}>, not a tensor<{}>", index,
                                                   defined.text(), operand_types[index].text())));
    }
    if (const char* start = cursor_.here(); cursor_.take("reducer")) {
      while (cursor_.sees("(")) cursor_.group();
      cursor_.group();
      spelling.body = cursor_.since(start);
      spelling.has_body_last = true;
    }
    return types;
  }

  // A custom call that podsim does not know is replicated, with a warning. Other such ops cannot be guessed at.
  static Status identify(Op& op, Spelling& spelling) {
    op.kind = kind_of_custom_call(spelling.target());
    if (op.kind == OpKind::kCollective) {
      Cursor config(spelling.find({"backend_config", "mhlo.backend_config"}));
      if (config.sees("{")) read_dictionary(config, false, spelling.attributes);
      PODSIM_TRY(config.status());
    }
    if (!spelling.name.starts_with("stablehlo.") || !spelling.target().empty() ||
        !spelling.find({"sdy.sharding_rule"}).empty())
      return ok();
    return op.refusal(
        spelling.name.find("dynamic") != std::string_view::npos
            ? "its sizes are not known; lower the program with fixed shapes"
            : "podsim does not know this op, which today's JAX does not write; lower the program with JAX, or "
              "give the op an sdy.sharding_rule");
  }

  void read_op(Region& region, int depth) {
    Spelling& spelling = program_.source->spellings.emplace_back(Spelling{.line = line_here()});
    std::vector<std::pair<std::string_view, int>> names;
    size_t results = 0;
    while (names.empty() ? cursor_.sees("%") : cursor_.take(",")) {
      const std::string_view name = read_name();
      results +=
          names.emplace_back(name, cursor_.take(":") ? cursor_.integer(1, kMostOps, "a number of results") : 1).second;
    }
    if (!names.empty()) cursor_.expect("=");
    const bool is_generic = cursor_.sees("\"");
    spelling.head = spelling.name = is_generic ? cursor_.string() : cursor_.word();
    if (spelling.name.empty()) return cursor_.fail("an op, or a return");
    Op op{kind_named(spelling.name), &spelling};
    std::vector<TensorType> types = read_rest(op, spelling, is_generic, results, depth);
    if (const std::string_view location = skip_location(cursor_); !location.empty())
      program_.source->locations[spelling.line] = location;
    if (op.kind == OpKind::kUnknown && !spelling.name.ends_with("return")) cursor_.take_status(identify(op, spelling));
    if (!cursor_.ok()) return;
    if (spelling.name.ends_with("return")) {
      region.returned = op.operands;
      region.return_line = spelling.line;
      return;
    }
    if (types.size() < results)
      return cursor_.take_status(
          op.refusal(fmt::format("it has {}, not {}", counted(count_of(types), "result"), results)));
    for (TensorType& type : types) op.results.push_back(program_.add_value(std::move(type), spelling.line));
    for (size_t first = 0; const auto& [name, count] : names)
      define(name, {op.results[std::exchange(first, first + count)], count});
    const std::string_view sharding =
        op.kind == OpKind::kConstraint ? spelling.find({"sharding", "out_sharding"}) : spelling.find({"sdy.sharding"});
    if (sharding.empty() && op.kind == OpKind::kConstraint)
      cursor_.take_status(op.refusal("expected a sharding, such as <@mesh, [{\"x\"}, {}]>"));
    if (!sharding.empty() && !op.results.empty()) pending_.push_back({sharding, op.results, spelling.line});
    region.ops.push_back(std::move(op));
  }

  Status finish_region(Region& region, const Axes& manual_axes) {
    for (Op& op : region.ops) {
      if (op.kind == OpKind::kCollective) PODSIM_TRY(read_groups(op, replicas_, program_.devices));
      if (op.kind == OpKind::kManual) {
        if (op.regions.size() != 1 || op.regions[0].arguments.size() != op.operands.size() ||
            op.regions[0].returned.size() != op.results.size())
          return op.refusal("its body must take an argument for each operand, and return each result");
        PODSIM_TRY(annotate_manual(op, manual_axes, program_));
      }
      Axes inside = manual_axes;
      inside.insert(inside.end(), op.manual_axes.begin(), op.manual_axes.end());
      for (Region& inner : op.regions) PODSIM_TRY(finish_region(inner, inside));
    }
    return ok();
  }

  Cursor cursor_;
  const char* counted_;
  int line_ = 1;
  Program program_;
  absl::flat_hash_map<std::string_view, Named, std::hash<std::string_view>> names_;
  std::vector<std::string_view> in_scope_;
  int replicas_ = 1;
  std::vector<Pending> pending_;
};

}  // namespace

Result<Program> read_mlir(const std::shared_ptr<Source>& source) { return MlirReader(source).read(); }

}  // namespace podsim::sharding
