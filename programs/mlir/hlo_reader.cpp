// Each instruction stands on a line. A computation is read anew for each of its callers.
#include <absl/container/flat_hash_map.h>

#include <absl/strings/ascii.h>
#include <algorithm>
#include <numeric>

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "programs/mlir/cursor.h"
#include "programs/mlir/device_groups.h"
#include "programs/mlir/readers.h"

namespace podsim::sharding {
namespace {

// [4,2]T(1,0): the numbers in that shape, with its dimensions permuted.
std::vector<int> read_iota(Cursor& cursor, int devices) {
  const char* place = cursor.here();
  const std::vector<std::int64_t> sizes = numbers_in(cursor.group());
  std::vector<std::int64_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<std::int64_t> plain = order;
  if (cursor.take("T")) order = numbers_in(cursor.group());
  Mesh mesh;
  for (const std::int64_t size : sizes) {
    if (size < 1 || size > devices / mesh.devices()) {
      cursor.refuse(place, fmt::format("expected a shape of at most {}", counted(devices, "device")));
      return {};
    }
    mesh.axes.emplace_back("", size);
  }
  if (!std::is_permutation(order.begin(), order.end(), plain.begin(), plain.end()))
    cursor.refuse(place, "expected each dimension once after T");
  if (!cursor.ok()) return {};
  Axes axes;
  for (const std::int64_t dim : order) append(axes, {static_cast<int>(dim), 1, mesh.axes[dim].second});
  return mesh.groups_along(axes)[0];
}

// mesh['a'=2,'b'=4], device_ids=([4,2]T(1,0)) {'b':(1)2}
std::vector<std::vector<int>> read_mesh_groups(Cursor& cursor, int devices) {
  Mesh mesh;
  cursor.list("[", "]", [&] {
    const std::string name(cursor.string());
    cursor.expect("=");
    mesh.axes.emplace_back(name, cursor.integer(1, devices / mesh.devices(), "a size"));
  });
  if (cursor.take(", device_ids=(")) {
    if (cursor.sees("[")) mesh.device_ids = read_iota(cursor, devices);
    for (; cursor.ok() && !cursor.take(")"); cursor.take(","))
      mesh.device_ids.push_back(static_cast<int>(cursor.integer(0, devices - 1, "a device")));
    if (count_of(mesh.device_ids) != mesh.devices()) cursor.fail("an id for each device before this");
  }
  Axes axes;
  cursor.list("{", "}", [&] {
    const std::string_view name = cursor.string();
    const std::optional<Axis> whole = mesh.axis_named(name);
    if (!whole) return cursor.refuse(name.data(), "expected an axis of the mesh");
    Axis axis = *whole;
    if (cursor.take(":(")) {
      axis.pre = static_cast<int>(cursor.integer(1, whole->size, "a pre-size"));
      cursor.expect(")");
      axis.size = static_cast<int>(cursor.integer(1, whole->size, "a size"));
    }
    if (whole->size % axis.end() != 0 || (axis.size > 1 && clear_of(axis, axes) != axis))
      return cursor.refuse(name.data(), "expected a new part of the axis");
    append(axes, axis);
  });
  if (!cursor.ok()) return {};
  return mesh.groups_along(axes);
}

std::vector<std::vector<int>> read_replica_groups(Cursor& cursor, int devices) {
  if (cursor.take("mesh")) return read_mesh_groups(cursor, devices);
  std::vector<std::vector<int>> groups;
  if (cursor.sees("{")) {
    cursor.list("{", "}", [&] {
      std::vector<int>& group = groups.emplace_back();
      cursor.list("{", "}", [&] { group.push_back(static_cast<int>(cursor.integer(0, devices - 1, "a device"))); });
    });
    return groups;
  }
  const std::vector<std::int64_t> shape = numbers_in(cursor.group());
  cursor.expect("<=");
  const std::vector<int> all = read_iota(cursor, devices);
  if (shape.size() != 2 || shape[1] < 1 || shape[1] > devices || shape[0] * shape[1] != count_of(all))
    cursor.fail("groups that hold those devices before this");
  if (!cursor.ok()) return {};
  for (auto first = all.begin(); first != all.end(); first += shape[1]) groups.emplace_back(first, first + shape[1]);
  return groups;
}

class HloReader {
 public:
  explicit HloReader(const std::shared_ptr<Source>& source)
      : program_{.source = source, .meshes = {{"mesh"}}, .is_partitioned = true, .is_hlo = true} {}

  Result<Program> read() && {
    const std::string_view text = program_.source->text;
    std::string_view header;
    std::string_view entry;
    std::vector<Line>* lines = nullptr;
    std::string_view table;
    for (int number = 1; const std::string_view line : split(text, '\n')) {
      Cursor cursor(line);
      if (line.starts_with("HloModule")) {
        header = line;
        PODSIM_ASSIGN(replicas_, count_in(header, "replica_count=", kMaxChips));
        PODSIM_ASSIGN(const int partitions, count_in(header, "num_partitions=", kMaxChips / replicas_));
        program_.devices = replicas_ * partitions;
      } else if (lines != nullptr && line.starts_with('}')) {
        lines = nullptr;
      } else if (lines != nullptr && !cursor.at_end()) {
        lines->push_back({line, number});
      } else if (line.ends_with('{')) {
        const bool is_entry = cursor.take("ENTRY ");
        const std::string_view name = name_at(cursor);
        PODSIM_TRY(cursor.status());
        lines = &computations_[name];
        if (is_entry) entry = name;
      } else if (absl::ascii_isdigit(cursor.peek())) {
        program_.source->tables[table].push_back(line);
      } else {
        table = line;
      }
      ++number;
    }
    if (lines != nullptr || entry.empty())
      return mistake_at(text.data() + text.size(), lines != nullptr
                                                       ? "expected '}', not the end; is the file cut short?"
                                                       : "there is no ENTRY computation; is the file cut short?");
    PODSIM_ASSIGN(Region body, instantiate(entry, 0));
    Function& main = program_.functions.emplace_back(Function{"main", std::move(body)});
    for (const int value : main.body.returned)
      main.outputs.push_back(program_.add_value(program_.type_of(value), main.body.return_line));
    PODSIM_TRY(mark_donated(header, main.body.arguments));
    return std::move(program_);
  }

 private:
  struct Line {
    std::string_view text;
    int number;
  };
  // The leaves of a tuple, and where each of its elements starts among them.
  struct Tree {
    Values leaves;
    std::vector<int> starts;
  };
  using Names = absl::flat_hash_map<std::string_view, Tree, std::hash<std::string_view>>;

  static Result<int> count_in(std::string_view header, std::string_view key, int most) {
    const size_t at = header.find(key);
    if (at == std::string_view::npos) return 1;
    Cursor cursor(header.substr(at + key.size()));
    const auto count = static_cast<int>(cursor.integer(1, most, "a count"));
    PODSIM_TRY(cursor.status());
    return count;
  }

  // input_output_alias={ {0}: (2, {}, may-alias) } and buffer_donor={ (3, {}) } donate parameters 2 and 3.
  Status mark_donated(std::string_view header, const Values& arguments) {
    for (const std::string_view key : {"input_output_alias=", "buffer_donor="}) {
      const size_t at = header.find(key);
      if (at == std::string_view::npos) continue;
      Cursor cursor(header.substr(at + key.size()));
      const std::vector<std::string_view> entries = split(cursor.group(), '(');
      PODSIM_TRY(cursor.status());
      for (const std::string_view text : std::span(entries).subspan(1)) {
        const std::vector<std::int64_t> numbers = numbers_in(text);
        if (!numbers.empty() && numbers[0] >= 0 && numbers[0] < count_of(arguments))
          program_.values[arguments[numbers[0]]].is_donated = true;
      }
    }
    return ok();
  }

  static std::string_view name_at(Cursor& cursor) {
    cursor.take("%");
    const std::string_view name = cursor.word();
    if (name.empty()) cursor.fail("a name");
    return name;
  }

  static void read_shape(Cursor& cursor, std::vector<TensorType>& types, std::vector<int>* starts, int depth) {
    cursor.check_depth(depth);
    if (!cursor.ok()) return;
    if (cursor.sees("(")) {
      return cursor.list("(", ")", [&] {
        if (starts != nullptr) starts->push_back(count_of(types));
        read_shape(cursor, types, nullptr, depth + 1);
      });
    }
    TensorType& type = types.emplace_back(TensorType{.dtype = cursor.word()});
    std::int64_t elements = 1;
    cursor.list("[", "]", [&] {
      cursor.take("<=");
      elements *=
          std::max<std::int64_t>(1, type.shape.emplace_back(cursor.integer(0, kMostElements / elements, "a size")));
    });
    if (cursor.touches('{')) cursor.group();
  }

  // A dump may give each operand's shape too.
  static std::vector<const Tree*> read_operands(Cursor& cursor, const Names& names) {
    std::vector<const Tree*> trees;
    cursor.list("(", ")", [&] {
      const std::string_view item = cursor.item();
      const std::string_view name = item.substr(item.find_last_of(" %") + 1);
      const auto found = names.find(name);
      if (found == names.end())
        return cursor.refuse(name.data(), fmt::format("{} is not defined; define it before it is used", quote(name)));
      trees.push_back(&found->second);
    });
    return trees;
  }

  void read_attributes(Cursor& cursor, Spelling& spelling, Collective& collective) const {
    while (cursor.take(",")) {
      const std::string_view key = cursor.word();
      cursor.expect("=");
      if (key == "replica_groups" || key == "source_target_pairs") {
        collective.listed = read_replica_groups(cursor, program_.devices);
      } else {
        spelling.attributes.push_back({key, cursor.item()});
      }
    }
    if (!cursor.at_end()) cursor.fail("',' or the end of the line");
  }

  Status add_regions(Op& op, int depth) {
    for (const std::string_view key :
         {"condition", "body", "true_computation", "false_computation", "branch_computations", "calls", "to_apply"}) {
      Cursor names(op.spelling->find({key}));
      if (names.at_end() || (key == "to_apply" && op.kind != OpKind::kCall)) continue;
      std::vector<std::string_view> called;
      names.one_or_list("{", "}", [&] { called.push_back(name_at(names)); });
      PODSIM_TRY(names.status());
      for (const std::string_view name : called) {
        PODSIM_ASSIGN(op.regions.emplace_back(), instantiate(name, depth + 1));
      }
    }
    if (op.kind == OpKind::kWhile && op.regions.size() != 2) return op.refusal("expected a condition and a body");
    return ok();
  }

  Result<OpKind> kind_of(Op& op, Collective collective) const {
    std::string_view name = op.spelling->name;
    if (name == "fusion" || name == "async-start") return OpKind::kCall;
    if (name == "conditional") return OpKind::kCase;
    if (name == "custom-call") {
      const OpKind kind = kind_of_custom_call(op.spelling->target());
      return kind == OpKind::kCollective ? OpKind::kUnknown : kind;
    }
    if (name == "ragged-all-to-all") name = "all-to-all";
    if (name.ends_with("-start")) name.remove_suffix(name.size() - name.rfind('-'));
    const std::optional<CollectiveKind> kind = collective_named(name);
    if (!kind) return name == "broadcast" ? OpKind::kBroadcast : kind_named(replace_all(name, "-", "_"));
    collective.kind = *kind;
    if (op.operands.empty() ||
        (kind == CollectiveKind::kPermute &&
         std::any_of(collective.listed.begin(), collective.listed.end(), [](auto& pair) { return pair.size() != 2; })))
      return op.refusal("expected an operand, and its devices in pairs or groups");
    set_collective(op, std::move(collective), replicas_, program_.devices);
    return OpKind::kCollective;
  }

  // A TPU's reduce-scatter is printed as a fusion of an all-reduce with the slice that each device keeps.
  static void scatter_fused_sum(Region& fused) {
    for (Op& sum : fused.ops) {
      if (!sum.collective || sum.collective->kind != CollectiveKind::kAllReduce || sum.results.empty()) continue;
      const auto slices = [&](const Op& op) {
        return op.kind == OpKind::kDynamicSlice && !op.operands.empty() && op.operands[0] == sum.results[0];
      };
      if (std::none_of(fused.ops.begin(), fused.ops.end(), slices)) continue;
      Collective scatter = *sum.collective;
      scatter.kind = CollectiveKind::kReduceScatter;
      sum.collective = std::make_shared<const Collective>(std::move(scatter));
    }
  }

  // Returns its result, and adds an op unless it only names values.
  Result<Tree> read_instruction(Cursor& cursor, int line, const Names& names, Region& region,
                                std::vector<std::pair<std::int64_t, Values>>& parameters, int depth) {
    std::vector<TensorType> types;
    Tree tree;
    read_shape(cursor, types, &tree.starts, 0);
    Spelling& spelling = program_.source->spellings.emplace_back(Spelling{cursor.word(), line});
    spelling.head = spelling.name;
    Op op{.spelling = &spelling};
    std::vector<const Tree*> operands;
    if (spelling.name == "constant" || spelling.name == "parameter") {
      spelling.attributes.push_back({"value", cursor.group()});
    } else {
      operands = read_operands(cursor, names);
    }
    for (const Tree* operand : operands)
      op.operands.insert(op.operands.end(), operand->leaves.begin(), operand->leaves.end());
    Collective collective{};
    read_attributes(cursor, spelling, collective);
    PODSIM_TRY(cursor.status());
    if (spelling.find({"frontend_attributes"}).find("xla.sdy.sharding") != std::string_view::npos ||
        spelling.find({"custom_call_target"}) == "\"Sharding\"")
      return op.refusal(
          "this HLO is not partitioned yet; give the dump *.after_spmd-partitioning.*, or the program's StableHLO");
    if (spelling.name == "get-tuple-element") {
      const std::int64_t index = spelling.number({"index"}, -1);
      if (operands.size() != 1 || index < 0 || index >= count_of(operands[0]->starts))
        return op.refusal("expected a tuple, and an index into it");
      op.operands.erase(op.operands.begin(), op.operands.begin() + operands[0]->starts[index]);
      op.operands.resize(std::min(op.operands.size(), types.size()));
    }
    if (spelling.name == "tuple" || spelling.name == "get-tuple-element" || spelling.name == "copy" ||
        spelling.name == "opt-barrier") {
      if (op.operands.size() != types.size()) return op.refusal("its shape does not fit its operands");
      tree.leaves = op.operands;
      return tree;
    }
    for (TensorType& type : types) tree.leaves.push_back(program_.add_value(std::move(type), line));
    if (spelling.name == "parameter") {
      parameters.emplace_back(spelling.number({"value"}, 0), tree.leaves);
      return tree;
    }
    op.results = tree.leaves;
    PODSIM_ASSIGN(op.kind, kind_of(op, std::move(collective)));
    PODSIM_TRY(add_regions(op, depth));
    if (spelling.name == "fusion" && !op.regions.empty()) scatter_fused_sum(op.regions[0]);
    if (const std::string_view metadata = spelling.find({"metadata"}); !metadata.empty())
      program_.source->locations[line] = metadata;
    region.ops.push_back(std::move(op));
    return tree;
  }

  Result<Region> instantiate(std::string_view name, int depth) {
    const auto found = computations_.find(name);
    if (found == computations_.end())
      return mistake_at(name.data(), fmt::format("there is no computation {}; is the file cut short?", quote(name)));
    instructions_ += count_of(found->second) + 1;
    if (depth > kMaxNesting || instructions_ > kMostOps)
      return mistake_at(name.data(), fmt::format("the calls are recursive, or expand to over {}; flatten them",
                                                 counted(kMostOps, "op")));
    Region region;
    Names names;
    std::vector<std::pair<std::int64_t, Values>> parameters;
    for (bool has_root = false; const Line& line : found->second) {
      Cursor cursor(line.text);
      const bool is_root = cursor.take("ROOT ");
      const std::string_view own = name_at(cursor);
      cursor.expect("=");
      PODSIM_ASSIGN(Tree tree, read_instruction(cursor, line.number, names, region, parameters, depth));
      if (is_root || !has_root) {
        region.returned = tree.leaves;
        region.return_line = line.number;
      }
      has_root |= is_root;
      names[own] = std::move(tree);
    }
    std::stable_sort(parameters.begin(), parameters.end(), [](auto& a, auto& b) { return a.first < b.first; });
    for (const auto& [number, leaves] : parameters)
      region.arguments.insert(region.arguments.end(), leaves.begin(), leaves.end());
    return region;
  }

  Program program_;
  absl::flat_hash_map<std::string_view, std::vector<Line>, std::hash<std::string_view>> computations_;
  std::int64_t instructions_ = 0;
  int replicas_ = 1;
};

}  // namespace

Result<Program> read_hlo(const std::shared_ptr<Source>& source) { return HloReader(source).read(); }

}  // namespace podsim::sharding
