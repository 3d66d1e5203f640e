#include "programs/sharding/spmd/partition.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/format.h"
#include "base/job.h"
#include "base/text.h"
#include "base/units.h"
#include "programs/sharding/spmd/choice.h"
#include "programs/sharding/spmd/detours.h"
#include "programs/sharding/spmd/halo.h"
#include "programs/sharding/spmd/reshard.h"

namespace podsim::sharding {
namespace {

constexpr std::array<std::string_view, 6> kCollectiveOps{
    "stablehlo.all_reduce", "stablehlo.all_gather",         "stablehlo.reduce_scatter",
    "stablehlo.all_to_all", "stablehlo.collective_permute", "stablehlo.collective_broadcast"};

constexpr std::string_view kDetourAdvice =
    "XLA knows no direct way between these two shardings, and gathers the tensor first. Move one mesh axis at a time, "
    "with a sharding constraint for each step.";

class Partitioner {
 public:
  Partitioner(const Program& global, Rules& rules)
      : global_(&global),
        rules_(&rules),
        out_{global.source, global.meshes, global.devices, true},
        copies_(global.values.size()) {}

  Program run(Warnings& warnings) && {
    const Function& main = global_->functions[0];
    Function local{main.name, copy_region(main.body, main.outputs, "the result of @main")};
    for (const int value : local.body.returned)
      local.outputs.push_back(out_.add_value(out_.type_of(value), main.body.return_line));
    std::vector<bool> is_used(out_.values.size());
    drop_unused(local.body, is_used);  // what only a constraint had kept
    out_.functions.push_back(std::move(local));
    warn(warnings);
    return std::move(out_);
  }

 private:
  // Who wants a sharding, for the reason of a collective.
  struct Need {
    int line;
    std::string_view who;
    int operand = -1;
    std::string_view combiner = "add";
    std::string_view advice;
    std::span<const Sharding> stops;
  };
  struct Copy {
    Sharding sharding;
    int local;
  };

  const Sharding& given(int value) const { return global_->values[value].sharding; }

  int add_local(int value, const Sharding& sharding) {
    const Value& global = global_->values[value];
    const int local = out_.add_value({local_shape(global.type.shape, sharding), global.type.dtype}, global.line);
    out_.values[local].is_donated = global.is_donated;
    out_.values[local].is_on_host = global.is_on_host;
    out_.values[local].location = global.location;
    return local;
  }

  void hold(int value, const Sharding& sharding, int local) {
    copies_[value].push_back({sharding, local});
    in_scope_.push_back(value);
  }

  int add_op(OpKind kind, std::string_view name, int line, Values operands, const Sizes& shape,
             std::optional<Collective> collective = std::nullopt) {
    const int result = out_.add_value({shape, out_.type_of(operands[0]).dtype}, line);
    Op& op = region_->ops.emplace_back(Op{kind, out_.source->add(name, line), std::move(operands), {result}});
    if (collective) op.collective = std::make_shared<const Collective>(*std::move(collective));
    return result;
  }
  int add_step(std::string_view name, int line, Values operands, const Sizes& shape) {
    return add_op(OpKind::kLocal, name, line, std::move(operands), shape);
  }
  int add_collective(Collective collective, int line, int operand, const Sizes& shape) {
    const std::string_view name = kCollectiveOps[static_cast<int>(collective.kind)];
    return add_op(OpKind::kCollective, name, line, {operand}, shape, std::move(collective));
  }

  int add_move(int local, Move move, int mesh, const Need& need, const std::string& reason) {
    if (move.kind == Move::Kind::kSlice || move.kind == Move::Kind::kTrim || move.kind == Move::Kind::kUnreduce)
      return add_step(move.kind == Move::Kind::kSlice  ? "spmd.slice"
                      : move.kind == Move::Kind::kTrim ? "spmd.trim"
                                                       : "spmd.mask",
                      need.line, {local}, move.after);
    if (move.kind == Move::Kind::kReduceScatter || move.kind == Move::Kind::kAllToAll) {
      const std::int64_t padded = move.after[move.dim] * shards_of(move.axes);
      if (std::exchange(move.before[move.dim], padded) != padded)
        local = add_step("spmd.pad", need.line, {local}, move.before);
    }
    constexpr std::array kKinds{CollectiveKind::kReduceScatter, CollectiveKind::kAllReduce, CollectiveKind::kAllToAll,
                                CollectiveKind::kPermute, CollectiveKind::kAllGather};
    const CollectiveKind kind = kKinds[static_cast<int>(move.kind) - static_cast<int>(Move::Kind::kReduceScatter)];
    return add_collective(
        {kind, mesh, move.axes, std::move(move.pairs), kind == CollectiveKind::kAllToAll ? move.source : move.dim,
         move.dim, need.combiner, reason, kind == CollectiveKind::kAllGather ? need.advice : ""},
        need.line, local, move.after);
  }

  std::string reason_for(const Sharding& from, const Sharding& to, const Need& need) const {
    const bool changes_mesh = !global_->mesh_of(from).is_like(global_->mesh_of(to));
    const auto words = [&](Sharding sharding) {
      const Mesh& mesh = global_->mesh_of(sharding);
      Axes partial;
      partial.swap(sharding.unreduced);
      return layout_text(mesh, sharding) + (changes_mesh ? " on @" + mesh.name : "") +
             (partial.empty() ? "" : " with partial sums over " + axes_text(mesh, partial));
    };
    const std::string_view who = without_dialect(need.who);
    if (need.operand < 0) return fmt::format("{} gives {}, and its result is {}", who, words(from), words(to));
    return fmt::format(
        "{} takes {}as {}, and it is {}", who,
        who.starts_with("the ") ? fmt::format("value {} ", need.operand) : fmt::format("operand {} ", need.operand),
        words(to), words(from));
  }

  int reshard(int value, int local, const Sharding& from, const Sharding& to, Need need) {
    if (from == to && need.combiner == "add") return local;
    const TensorType& type = global_->type_of(value);
    if (type.elements() == 0) return add_step("spmd.slice", need.line, {local}, local_shape(type.shape, to));
    if (need.combiner != "add" && !to.unreduced.empty()) {
      Sharding reduced = to;  // only sums can be left for later
      reduced.unreduced.clear();
      return reshard(value, reshard(value, local, from, reduced, need), reduced, to, {need.line, need.who});
    }
    const std::string reason = reason_for(from, to, need);
    std::vector<Sharding> stops(need.stops.begin(), need.stops.end());
    stops.push_back(to);
    Sharding now = from;
    for (const Sharding& stop : stops) {
      const std::vector<Sharding> detour =
          now.mesh == stop.mesh ? detour_between(global_->mesh_of(now), now, stop, manual_) : std::vector<Sharding>();
      if (!detour.empty() && now.is_split() && !detour.back().is_split() && stop.is_split())
        need.advice = kDetourAdvice;
      for (const Sharding& between : detour)
        local = move_to(value, local, std::exchange(now, between), between, need, reason);
      local = move_to(value, local, std::exchange(now, stop), stop, need, reason);
    }
    return local;
  }

  // An operand's copies in other shardings serve its later users too.
  int move_to(int value, int local, const Sharding& from, const Sharding& to, const Need& need,
              const std::string& reason) {
    constexpr double kLargeBytes = 4 << 20;
    if (from == to) return local;
    if (const Copy* copy = need.operand >= 0 ? copy_in(value, to) : nullptr) return copy->local;
    const TensorType& type = global_->type_of(value);
    ReshardPlan plan = plan_reshard(global_->meshes, type.shape, from, to, true);
    if (plan.gathers_in_full && type.bytes() >= kLargeBytes)
      gathered_.emplace(std::pair(-type.bytes(), need.line), type);
    for (int index = 0; index < count_of(plan.moves); ++index)
      local = add_move(local, std::move(plan.moves[index]), index < plan.mesh_changes_at ? from.mesh : to.mesh, need,
                       reason);
    if (need.operand >= 0) hold(value, to, local);
    return local;
  }

  const Copy* copy_in(int value, const Sharding& sharding) const {
    const auto found = std::find_if(copies_[value].begin(), copies_[value].end(),
                                    [&](const Copy& copy) { return copy.sharding == sharding; });
    return found == copies_[value].end() ? nullptr : &*found;
  }

  int fetch(int value, const Sharding& sharding, const Need& need) {
    if (const Copy* copy = copy_in(value, sharding)) return copy->local;
    return reshard(value, copies_[value][0].local, given(value), sharding, need);
  }

  Values fetch_all(const Values& values, const Values& like, int line, std::string_view who) {
    Values locals;
    for (int index = 0; index < count_of(values); ++index)
      locals.push_back(fetch(values[index], given(like[index]), {line, who, index}));
    return locals;
  }

  Region copy_region(const Region& region, const Values& returned_like, std::string_view who) {
    Region local{.return_line = region.return_line};
    Region* const outer = std::exchange(region_, &local);
    const size_t scope = in_scope_.size();
    for (const int argument : region.arguments)
      hold(argument, given(argument), local.arguments.emplace_back(add_local(argument, given(argument))));
    for (const Op& op : region.ops) add(op);
    local.returned = fetch_all(region.returned, returned_like, region.return_line, who);
    for (; in_scope_.size() > scope; in_scope_.pop_back()) copies_[in_scope_.back()].pop_back();
    region_ = outer;
    return local;
  }

  void add_manual(const Op& op) {
    const Region& body = op.regions[0];
    const Values inputs = fetch_all(op.operands, op.entries, op.spelling->line, op.spelling->name);
    for (size_t index = 0; index < inputs.size(); ++index)
      hold(body.arguments[index], given(body.arguments[index]), inputs[index]);
    const Axes outer = manual_;
    manual_.insert(manual_.end(), op.manual_axes.begin(), op.manual_axes.end());
    for (const Op& inner : body.ops) add(inner);
    const Values outputs = fetch_all(body.returned, op.exits, body.return_line, "the return");
    manual_ = outer;
    for (size_t index = 0; index < outputs.size(); ++index)
      hold(op.results[index], given(op.results[index]), outputs[index]);
  }

  void add_control(const Op& op) {
    Op local{op.kind, op.spelling,
             fetch_all(op.operands, op.kind == OpKind::kCase ? op.operands : op.results, op.spelling->line,
                       op.spelling->name)};
    for (const Region& inner : op.regions)
      local.regions.push_back(copy_region(
          inner, op.kind == OpKind::kWhile && &inner == op.regions.data() ? inner.returned : op.results, "the return"));
    for (const int result : op.results)
      hold(result, given(result), local.results.emplace_back(add_local(result, given(result))));
    region_->ops.push_back(std::move(local));
  }

  // Without a rule an op is replicated, but each device can make its own share of a constant.
  OpSplit split_of(const Op& op, const Rule* rule) {
    if (rule != nullptr)
      return choose_split(op, *rule, *global_, manual_,
                          [&](int value, const Sharding& sharding) { return copy_in(value, sharding) != nullptr; });
    // JAX lowers a Pallas kernel only where nothing is left to partition.
    if (op.kind == OpKind::kUnknown && !op.spelling->calls_pallas())
      unknown_.try_emplace(std::string(trim(fmt::format("{} {}", op.spelling->name, op.spelling->target()))),
                           op.spelling->line);
    const std::string_view value = op.spelling->find({"value"});
    const bool is_made_locally = op.kind == OpKind::kIota ||
                                 (op.kind == OpKind::kConstant && value.find_first_of("[\"") == std::string_view::npos);
    std::vector<Sharding> shardings;
    for (const Values* values : {&op.operands, &op.results}) {
      for (const int tensor : *values) {
        Sharding& sharding = shardings.emplace_back(given(tensor));
        sharding.unreduced.clear();
        for (Dimension& dim : sharding.dims) dim.axes.resize(is_made_locally ? dim.axes.size() : 0);
      }
    }
    return {shardings};
  }

  void add_halos(const Op& op, const std::vector<Halo>& halos, const std::vector<Sharding>& shardings,
                 Values& operands) {
    const int line = op.spelling->line;
    for (auto halo = halos.begin(); halo != halos.end();) {
      const Halo& first = *halo;
      const Sharding& sharding = shardings[first.operand];
      const Axes& axes = sharding.dims[first.dim].axes;
      const std::vector<std::vector<int>> groups = global_->mesh_of(sharding).groups_along(axes);
      Values parts{operands[first.operand]};
      Sizes wider = out_.type_of(parts[0]).shape;
      for (; halo != halos.end() && halo->operand == first.operand && halo->dim == first.dim; ++halo) {
        Collective permute{CollectiveKind::kPermute, sharding.mesh, axes};
        for (const std::vector<int>& group : groups) {
          for (const auto& [receiver, sender] : halo->senders)
            permute.listed.push_back({group[sender], group[receiver]});
        }
        permute.reason = fmt::format("{} needs a halo of {} from another shard of dimension {}",
                                     without_dialect(op.spelling->name), halo->width, halo->dim);
        Sizes edge = out_.type_of(parts[0]).shape;
        wider[halo->dim] += edge[halo->dim] = halo->width;
        parts.push_back(add_collective(std::move(permute), line, add_step("spmd.edge", line, {parts[0]}, edge), edge));
      }
      operands[first.operand] = add_step("spmd.join", line, parts, wider);
    }
  }

  // Padding must not be summed, and a scatter's table only once.
  bool needs_mask(const Op& op, const Rule& rule, int operand, const std::vector<Sharding>& shardings) const {
    if (shardings.back().unreduced.empty()) return false;
    return (op.kind == OpKind::kScatter && operand < count_of(op.results)) ||
           std::any_of(rule.tensors[operand].begin(), rule.tensors[operand].end(), [&](Placement placed) {
             return rule.factors[placed.factor].kind == FactorKind::kReduction &&
                    global_->type_of(op.operands[operand]).shape[placed.dim] %
                            shards_of(shardings[operand].dims[placed.dim].axes) !=
                        0;
           });
  }

  // A reduction with a body of its own, such as an argmax, gathers the partial results and reduces again.
  void combine_by_hand(const Op& op, Values& results, std::vector<Sharding>& shardings) {
    const Sharding last = shardings.back();
    Values gathered;
    for (const int result : results) {
      Sizes shape = out_.type_of(result).shape;
      shape.insert(shape.begin(), 1);
      const int stacked = add_step("spmd.stack", op.spelling->line, {result}, shape);
      shape[0] = shards_of(last.unreduced);
      gathered.push_back(add_collective({.kind = CollectiveKind::kAllGather,
                                         .mesh = last.mesh,
                                         .axes = last.unreduced,
                                         .reason = "reduce has partial results that no all-reduce can combine"},
                                        op.spelling->line, stacked, shape));
    }
    for (size_t index = 0; index < results.size(); ++index) {
      shardings[op.operands.size() + index].unreduced.clear();
      results[index] = add_step("spmd.combine", op.spelling->line, gathered, out_.type_of(results[index]).shape);
      out_.values[results[index]].type.dtype = global_->type_of(op.results[index]).dtype;
    }
  }

  void add_plain(const Op& op) {
    const Rule* rule = rules_->of(op, *global_);
    OpSplit split = split_of(op, rule);
    std::vector<Sharding>& shardings = split.shardings;
    split.stops.resize(shardings.size());
    const int line = op.spelling->line;
    Op local{.kind = op.kind, .spelling = op.spelling, .collective = op.collective};
    for (int index = 0; index < count_of(op.operands); ++index) {
      int& operand =
          local.operands.emplace_back(fetch(op.operands[index], shardings[index],
                                            {line, op.spelling->name, index, "add", split.advice, split.stops[index]}));
      if (rule != nullptr && needs_mask(op, *rule, index, shardings))
        operand = add_step("spmd.mask", line, {operand}, Sizes(out_.type_of(operand).shape));
    }
    add_halos(op, halos_of(op, *global_, shardings), shardings, local.operands);
    for (size_t index = 0; index < op.results.size(); ++index)
      local.results.push_back(add_local(op.results[index], shardings[op.operands.size() + index]));
    Values results = region_->ops.emplace_back(std::move(local)).results;
    const bool is_partial = !results.empty() && !shardings.back().unreduced.empty();
    const std::string_view combiner = is_partial ? op.spelling->combiner() : "";
    if (is_partial && op.kind == OpKind::kReduce && combiner.empty()) combine_by_hand(op, results, shardings);
    for (size_t index = 0; index < results.size(); ++index) {
      const int value = op.results[index];
      if (is_partial && op.kind == OpKind::kGather)
        results[index] = add_step("spmd.mask", line, {results[index]}, Sizes(out_.type_of(results[index]).shape));
      hold(value, given(value),
           reshard(value, results[index], shardings[op.operands.size() + index], given(value),
                   {line, op.spelling->name, -1, combiner.empty() ? "add" : combiner, "",
                    split.stops[op.operands.size() + index]}));
    }
  }

  // jnp.roll joins the end of an array to its start. Returns the array, and by how much it is shifted.
  std::optional<std::pair<int, std::int64_t>> rolled(const Op& join, std::int64_t dim) const {
    if (join.operands.size() != 2 || join.results.size() != 1) return std::nullopt;
    const std::array parts{slices_.find(join.operands[0]), slices_.find(join.operands[1])};
    if (parts[0] == slices_.end() || parts[1] == slices_.end()) return std::nullopt;
    const int array = parts[0]->second->operands[0];
    const Sizes& shape = global_->type_of(array).shape;
    if (array != parts[1]->second->operands[0] || shape != global_->type_of(join.results[0]).shape) return std::nullopt;
    const std::array ranges{slice_ranges(*parts[0]->second->spelling), slice_ranges(*parts[1]->second->spelling)};
    if (dim < 0 || dim >= std::min({count_of(ranges[0]), count_of(ranges[1]), count_of(shape)})) return std::nullopt;
    const auto [end, start] = std::pair(ranges[0][dim], ranges[1][dim]);
    if (start.start != 0 || start.limit != end.start || end.limit != shape[dim]) return std::nullopt;
    return std::pair(array, end.limit - end.start);
  }

  bool add_roll(const Op& op) {
    const std::int64_t dim = op.spelling->number({"dim", "dimension"}, 0);
    const auto roll = rolled(op, dim);
    if (!roll) return false;
    const auto [array, shift] = *roll;
    const Sharding& sharding = given(op.results[0]);
    const std::int64_t size = global_->type_of(array).shape[dim];
    const std::int64_t shards = shards_of(sharding.dims[dim].axes);
    if (size == 0 || size % shards != 0 || !sharding.unreduced.empty()) return false;
    Values operands{fetch(array, sharding, {op.spelling->line, op.spelling->name, 0})};
    const Sizes shape = out_.type_of(operands[0]).shape;
    add_halos(op, halos_of_roll(static_cast<int>(dim), size, static_cast<int>(shards), shift), {sharding}, operands);
    hold(op.results[0], sharding, add_step("spmd.slice", op.spelling->line, operands, shape));
    return true;
  }

  void add(const Op& op) {
    stop_if_cancelled();
    if (op.kind == OpKind::kSlice && op.operands.size() == 1 && op.results.size() == 1) slices_[op.results[0]] = &op;
    if (op.kind == OpKind::kConcatenate && add_roll(op)) return;
    if (op.kind == OpKind::kManual) return add_manual(op);
    if (op.kind == OpKind::kWhile || op.kind == OpKind::kCase || op.kind == OpKind::kOptimizationBarrier)
      return add_control(op);
    if (op.kind != OpKind::kConstraint && op.kind != OpKind::kBarrier) return add_plain(op);
    hold(op.results[0], given(op.results[0]),
         fetch_all(op.operands, op.results, op.spelling->line, op.spelling->name)[0]);
  }

  void warn(Warnings& warnings) const {
    constexpr int kMostNamed = 3;
    const std::string& path = out_.source->path;
    for (const auto& [name, line] : unknown_)
      warnings.push_back(
          fmt::format("{}:{}: {} has no sharding rule, so propagation stops there and it is replicated; give it an "
                      "sdy.sharding_rule",
                      path, line, quote(name)));
    for (int count = 0; const auto& [key, type] : gathered_) {
      if (++count > kMostNamed)
        return warnings.push_back(
            fmt::format("and so are {}", counted(count_of(gathered_) - kMostNamed, "more large tensor")));
      warnings.push_back(fmt::format(
          "{}:{}: tensor<{}> ({}) is gathered in full on every device; if that is not meant, see `shard --why {}`",
          path, key.second, type.text(), format_bytes(type.bytes()), key.second));
    }
  }

  const Program* global_;
  Rules* rules_;
  Program out_;
  Region* region_ = nullptr;
  Axes manual_;                                       // around the op at hand
  std::vector<absl::InlinedVector<Copy, 1>> copies_;  // by value; the first has the value's own sharding
  std::vector<int> in_scope_;
  absl::flat_hash_map<int, const Op*> slices_;  // by result
  std::map<std::string, int> unknown_;
  std::map<std::pair<double, int>, TensorType> gathered_;  // the largest first
};

}  // namespace

Program partition(const Program& propagated, Rules& rules, Warnings& warnings) {
  return Partitioner(propagated, rules).run(warnings);
}

}  // namespace podsim::sharding
