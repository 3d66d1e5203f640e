#include "programs/sharding/spmd/choice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/units.h"
#include "programs/sharding/spmd/atoms.h"
#include "programs/sharding/spmd/halo.h"
#include "programs/sharding/spmd/product_split.h"
#include "programs/sharding/spmd/reshard.h"
#include "programs/sharding/windows.h"

namespace podsim::sharding {
namespace {

constexpr std::string_view kFftAdvice =
    "XLA gathers the whole input of an FFT, even along its batch. Run the FFT inside jax.shard_map over the batch.";
constexpr std::string_view kGroupsAdvice =
    "XLA gathers the whole batch for a convolution in groups. Run it inside jax.shard_map over the batch, or convolve "
    "each group by itself.";
constexpr std::string_view kUpdateAdvice =
    "XLA gathers an array along a dimension of which a slice is set. Split the array along another dimension, or "
    "select with jnp.where and a mask.";

class Chooser {
 public:
  Chooser(const Op& op, const Rule& rule, const Program& program)
      : op_(&op), rule_(&rule), program_(&program), values_(op.operands) {
    values_.insert(values_.end(), op.results.begin(), op.results.end());
    mesh_ = given(count_of(values_) - 1).mesh;
    for (int tensor = 0; tensor < count_of(values_); ++tensor) {
      if (given(tensor).is_split() || !given(tensor).unreduced.empty()) mesh_ = given(tensor).mesh;
    }
    for (int tensor = 0; tensor < count_of(values_); ++tensor) {
      const bool is_here = given(tensor).mesh == mesh_ || program.meshes[mesh_].is_like(program.mesh_of(given(tensor)));
      projections_.push_back(is_here ? project(rule, rule.tensors[tensor], given(tensor))
                                     : Projection(rule.tensors[tensor].size()));
    }
    // Partial sums pass through a linear op whose result is declared to hold them.
    if (!multiplies(op) && op.kind != OpKind::kReduce && !op.results.empty() && given(rule.operands).mesh == mesh_)
      carried_ = given(rule.operands).unreduced;
    for (int tensor = 0; tensor < rule.operands && carried_.empty() && !op.results.empty(); ++tensor) {
      if (given(tensor).mesh == mesh_ && given(tensor).unreduced == given(rule.operands).unreduced)
        carried_ = given(tensor).unreduced;
    }
    if (!carried_.empty() && !is_linear()) carried_.clear();
  }

  OpSplit choose(const Axes& manual, absl::FunctionRef<bool(int, const Sharding&)> is_at_hand) const {
    const auto is_split = [&](int value) { return program_->values[value].sharding.is_split(); };
    const auto is_plain = [&](int value) {
      const Sharding& own = program_->values[value].sharding;
      return own.unreduced.empty() && (own.mesh == mesh_ || !own.is_split());
    };
    if (std::none_of(values_.begin(), values_.end(), is_split) ||
        !std::all_of(values_.begin(), values_.end(), is_plain) || op_->spelling->has_custom_rule())
      return {cheapest(is_at_hand)};
    const Split whole(rule_->factors.size());
    if (op_->kind == OpKind::kFft) return {shardings_for(whole), {}, kFftAdvice};
    if (gathers_for_groups()) return {shardings_for(whole), {}, kGroupsAdvice};
    if (std::optional<OpSplit> product = as_product(manual)) return *std::move(product);
    if (sets_a_split_slice()) return {shardings_for(follow({0}, 1)), {}, kUpdateAdvice};
    if (const std::optional<Split> split = led_split()) return {shardings_for(*split)};
    return {cheapest(is_at_hand)};
  }

 private:
  bool splits(int tensor, int factor) const {
    const int place = place_of(rule_->tensors[tensor], factor);
    return place >= 0 && !projections_[tensor][place].axes.empty();
  }

  bool splits_any(absl::FunctionRef<bool(const Factor&)> is_meant) const {
    for (int factor = 0; factor < count_of(rule_->factors); ++factor) {
      for (int tensor = 0; tensor < count_of(values_); ++tensor) {
        if (is_meant(rule_->factors[factor]) && splits(tensor, factor)) return true;
      }
    }
    return false;
  }

  bool sets_a_split_slice() const {
    return op_->kind == OpKind::kScatter && splits_any([](const Factor& factor) { return factor.is_joined; });
  }

  std::int64_t groups() const {
    return op_->spelling->number({"feature_group_count"}, 1) * op_->spelling->number({"batch_group_count"}, 1);
  }

  // A convolution in groups stays split if each group has one feature, or if only its groups are split.
  bool gathers_for_groups() const {
    if (op_->kind != OpKind::kConvolution || groups() == 1) return false;
    const std::array<std::string, 3> labels = convolution_labels(*op_, program_->type_of(values_[0]).rank());
    const bool of_batch = op_->spelling->number({"batch_group_count"}, 1) > 1;
    const size_t grouped = labels[0].find(of_batch ? 'b' : 'f');
    if (program_->type_of(values_[0]).shape[grouped] == groups()) return false;
    const size_t batch = labels[2].find('b');
    return !given(2).dims[batch].axes.empty() || given(0).dims[grouped].axes.empty();
  }

  // A convolution whose image is not split is a product too.
  std::optional<OpSplit> as_product(const Axes& manual) const {
    if (op_->kind != OpKind::kDot && op_->kind != OpKind::kConvolution) return std::nullopt;
    if (op_->kind == OpKind::kConvolution && (groups() > 1 || splits_image())) return std::nullopt;
    const Atomiser atomiser(program_->meshes[mesh_], {&given(0), &given(1), &given(2)});
    if (!atomiser.is_possible()) return std::nullopt;
    std::array<Split, 3> splits;
    std::array<double, 3> bytes{};
    for (int tensor = 0; tensor < 3; ++tensor) {
      bytes[tensor] = program_->type_of(values_[tensor]).bytes();
      splits[tensor].resize(rule_->factors.size());
      for (size_t index = 0; index < projections_[tensor].size(); ++index)
        splits[tensor][rule_->tensors[tensor][index].factor] = atomiser.atoms(projections_[tensor][index].axes);
    }
    const ProductPlan plan = plan_product(*rule_, splits, bytes, atomiser.atoms_but(manual));
    OpSplit split{shardings_for(plan.split), {3, std::vector<Sharding>()}};
    for (int tensor = 0; tensor < 3; ++tensor) {
      for (const Split& stop : plan.stops[tensor]) split.stops[tensor].push_back(sharding_for(stop, tensor));
    }
    return split;
  }

  bool splits_image() const {
    const std::array<std::string, 3> labels = convolution_labels(*op_, program_->type_of(values_[0]).rank());
    for (int tensor = 0; tensor < 3; ++tensor) {
      for (size_t dim = 0; dim < labels[tensor].size(); ++dim) {
        if (labels[tensor][dim] <= '9' && !given(tensor).dims[dim].axes.empty()) return true;
      }
    }
    return false;
  }

  // The operand that leads an elementwise op, if several have one sharding; otherwise the result leads.
  int elementwise_leader() const {
    int leader = rule_->operands;
    int alike = 0;
    for (int tensor = 0; tensor < rule_->operands; ++tensor) {
      if (rule_->tensors[tensor].empty()) continue;
      if (alike++ > 0 && given(tensor).dims != given(leader).dims) return rule_->operands;
      leader = tensor;
    }
    return alike > 1 ? leader : rule_->operands;
  }

  // No halo is needed along a dimension that the operand has whole, and none is tried for a window as long as it.
  Split without_halos(Split split) const {
    for (const auto [dim, factor] : rule_->tensors[0]) {
      const bool is_cumulative =
          entry(*op_->spelling, {"window_dimensions"}, dim, 1) >= program_->type_of(values_[0]).shape[dim];
      if (rule_->factors[factor].kind == FactorKind::kPermutation && (!splits(0, factor) || is_cumulative))
        split[factor].clear();
    }
    return split;
  }

  // The axes of a dimension that must be whole move to the first other one that they divide.
  Split with_axes_lent(int leader) const {
    Split split = follow({leader}, 1);
    for (size_t index = 0; index < projections_[leader].size(); ++index) {
      const Axes& axes = projections_[leader][index].axes;
      if (can_split(rule_->tensors[leader][index].factor)) continue;
      for (const Placement host : rule_->tensors[leader]) {
        Axes& own = split[host.factor];
        if (!can_split(host.factor) || rule_->factors[host.factor].size % (shards_of(own) * shards_of(axes)) != 0)
          continue;
        for (const Axis axis : axes) append(own, axis);
        break;
      }
    }
    return split;
  }

  std::optional<Split> led_split() const {
    const int result = count_of(values_) - 1;
    switch (op_->kind) {
      case OpKind::kElementwise:
      case OpKind::kPlacement:
        return follow({elementwise_leader()}, 1);
      case OpKind::kTranspose:
      case OpKind::kBroadcast:
      case OpKind::kDynamicSlice:
      case OpKind::kSlice:
      case OpKind::kPad:
      case OpKind::kReverse:
        return follow({result}, 1);
      case OpKind::kReduceWindow:
        return without_halos(follow({result}, 1));
      case OpKind::kReduce:
      case OpKind::kTopK:
        return follow({0}, 1);
      case OpKind::kConcatenate:
        return with_axes_lent(result);
      case OpKind::kSort:
        return with_axes_lent(0);
      case OpKind::kScatter:
        // With a batch of its own, as in the gradient of take_along_axis, the table goes to where the indices are.
        if (op_->spelling->numbers({"input_batching_dims"}).empty()) return std::nullopt;
        return follow({count_of(op_->results), result}, 2);
      default:
        return std::nullopt;
    }
  }

  // Each candidate follows the op's tensors in some order. A product is never split less than its result is.
  std::vector<Sharding> cheapest(absl::FunctionRef<bool(int, const Sharding&)> is_at_hand) const {
    std::vector<int> order(values_.size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::vector<Sharding> best = shardings_for(follow(order, order.size()));
    bool agrees = true;
    for (int tensor = 0; tensor < count_of(best); ++tensor)
      agrees &= best[tensor].dims == given(tensor).dims &&
                (best[tensor].mesh == given(tensor).mesh || !best[tensor].is_split());
    if (agrees && halos_of(*op_, *program_, best).empty()) return best;
    const double least = least_parts();
    std::pair best_cost(HUGE_VAL, 0.0);
    for (const Split& split : candidates()) {
      if (parts_of(split) < least) continue;
      std::vector<Sharding> shardings = shardings_for(split);
      if (const std::pair cost(bytes_for(shardings, is_at_hand), -parts_of(split)); cost < best_cost)
        std::tie(best_cost, best) = std::pair(cost, std::move(shardings));
    }
    return best;
  }

  const Sharding& given(int tensor) const { return program_->values[values_[tensor]].sharding; }

  bool is_linear() const {
    const auto is = [&](std::string_view name) { return op_->spelling->name.ends_with(name); };
    const auto holding = std::count_if(op_->operands.begin(), op_->operands.end(),
                                       [&](int value) { return !program_->values[value].sharding.unreduced.empty(); });
    if (op_->kind == OpKind::kDot || op_->kind == OpKind::kConvolution || is("multiply")) return holding == 1;
    if (op_->kind == OpKind::kElementwise) return is("add") || is("subtract") || is("negate") || is("convert");
    return op_->kind != OpKind::kSort && op_->kind != OpKind::kTopK &&
           (op_->spelling->combiner() == "add" || (op_->spelling->combiner().empty() && op_->spelling->body.empty()));
  }

  static double parts_of(const Split& split) {
    double parts = 1;
    for (const Axes& axes : split) parts *= static_cast<double>(shards_of(axes));
    return parts;
  }

  // The fewest parts that a product may be split into: its result's shards, times those on which both operands
  // contract.
  double least_parts() const {
    if (op_->kind != OpKind::kDot && op_->kind != OpKind::kConvolution) return 1;
    Split split = follow({2}, 1);
    for (int factor = 0; factor < count_of(split); ++factor) {
      const int left = place_of(rule_->tensors[0], factor);
      const int right = place_of(rule_->tensors[1], factor);
      if (left >= 0 && right >= 0)
        extend(split, factor, common_prefix(projections_[0][left].axes, projections_[1][right].axes));
    }
    return parts_of(made_sound(split));
  }

  bool can_split(int factor) const {
    const Factor& own = rule_->factors[factor];
    return own.size > 1 && own.kind != FactorKind::kNeedsReplication;
  }

  bool is_free(const Split& split, int factor, Axis axis) const {
    for (int other = 0; other < count_of(split); ++other) {
      if (other != factor && clear_of(axis, split[other]) != axis) return false;
    }
    return clear_of(axis, carried_) == axis;
  }

  void extend(Split& split, int factor, const Axes& axes) const {
    if (!can_split(factor) || !is_prefix(split[factor], axes)) return;
    const Axes clear(axes.begin(),
                     std::find_if(axes.begin(), axes.end(), [&](Axis axis) { return !is_free(split, factor, axis); }));
    if (is_prefix(split[factor], clear)) split[factor] = clear;
  }

  // Where a dimension has several factors, each is split evenly, and only if those before it are split in full.
  Split made_sound(Split split) const {
    for (Split before; before != split;) {
      before = split;
      for (const Mapping& mapping : rule_->tensors) {
        for (size_t index = 0; index < mapping.size(); ++index) {
          const bool is_major = index == 0 || is_minor(mapping, index - 1);
          if (is_major && is_minor(mapping, index)) continue;
          Axes& axes = split[mapping[index].factor];
          axes = dividing_prefix(axes, rule_->factors[mapping[index].factor].size);
          if (!is_major && shards_of(split[mapping[index - 1].factor]) < rule_->factors[mapping[index - 1].factor].size)
            axes.clear();
        }
      }
    }
    return split;
  }

  Split follow(const std::vector<int>& order, size_t count) const {
    Split split(rule_->factors.size());
    for (const int tensor : std::span(order).first(count)) {
      for (size_t index = 0; index < projections_[tensor].size(); ++index)
        extend(split, rule_->tensors[tensor][index].factor, projections_[tensor][index].axes);
    }
    return made_sound(std::move(split));
  }

  // Axes of a factor that cannot be split, or only with halos, can be dropped, or be lent to another.
  void add_variants(const Split& split, int leader, std::vector<Split>& all) const {
    for (size_t index = 0; index < projections_[leader].size(); ++index) {
      const int factor = rule_->tensors[leader][index].factor;
      const Axes& axes = projections_[leader][index].axes;
      const FactorKind kind = rule_->factors[factor].kind;
      if (axes.empty() || (kind != FactorKind::kNeedsReplication && kind != FactorKind::kPermutation)) continue;
      Split dropped = split;
      dropped[factor].clear();
      all.push_back(made_sound(dropped));
      for (const Placement other : rule_->tensors[leader]) {
        const Factor& host = rule_->factors[other.factor];
        Axes longer = dropped[other.factor];
        if (host.kind != FactorKind::kPassThrough || host.size % (shards_of(longer) * shards_of(axes)) != 0 ||
            std::any_of(axes.begin(), axes.end(), [&](Axis axis) { return clear_of(axis, longer) != axis; }))
          continue;
        for (const Axis axis : axes) append(longer, axis);
        Split lent = dropped;
        extend(lent, other.factor, longer);
        all.push_back(made_sound(lent));
      }
    }
  }

  std::vector<Split> candidates() const {
    constexpr size_t kMostLeaders = 4;
    std::vector<int> leaders;
    for (int tensor = count_of(values_) - 1; tensor >= 0 && leaders.size() < kMostLeaders; --tensor) {
      const auto is_same = [&](int other) {
        return given(other) == given(tensor) && op_->kind != OpKind::kDot &&
               std::equal(rule_->tensors[other].begin(), rule_->tensors[other].end(), rule_->tensors[tensor].begin(),
                          rule_->tensors[tensor].end(), [](Placement a, Placement b) { return a.factor == b.factor; });
      };
      if (!rule_->tensors[tensor].empty() && std::none_of(leaders.begin(), leaders.end(), is_same))
        leaders.push_back(tensor);
    }
    std::vector<Split> all;
    do {
      for (size_t count = leaders.size(); count > 0; --count) {
        const Split split = follow(leaders, count);
        all.push_back(split);
        add_variants(split, leaders[0], all);
      }
    } while (std::prev_permutation(leaders.begin(), leaders.end()));
    std::vector<Split> distinct;
    for (Split& split : all) {
      if (std::find(distinct.begin(), distinct.end(), split) == distinct.end()) distinct.push_back(std::move(split));
    }
    return distinct;
  }

  Sharding sharding_for(const Split& split, int tensor) const {
    Sharding sharding{mesh_};
    Projection shares;
    for (const Placement placed : rule_->tensors[tensor]) shares.push_back({split[placed.factor]});
    for (Axes& axes : unproject(*rule_, rule_->tensors[tensor], shares))
      sharding.dims.push_back({std::move(axes), true});
    return sharding;
  }

  std::vector<Sharding> shardings_for(const Split& split) const {
    Axes partial = carried_;
    for (int factor = 0; factor < count_of(split); ++factor) {
      if (rule_->factors[factor].kind == FactorKind::kReduction)
        partial.insert(partial.end(), split[factor].begin(), split[factor].end());
    }
    std::sort(partial.begin(), partial.end());
    std::vector<Sharding> shardings;
    shardings.reserve(values_.size());
    for (int tensor = 0; tensor < count_of(values_); ++tensor) {
      Sharding& sharding = shardings.emplace_back(sharding_for(split, tensor));
      const bool holds_sums = tensor >= rule_->operands || given(tensor).unreduced == carried_ ||
                              op_->spelling->name.ends_with("add") || op_->spelling->name.ends_with("subtract");
      for (const Axis axis : tensor >= rule_->operands ? partial : holds_sums ? carried_ : Axes())
        append(sharding.unreduced, axis);
    }
    return shardings;
  }

  double bytes_for(const std::vector<Sharding>& shardings,
                   absl::FunctionRef<bool(int, const Sharding&)> is_at_hand) const {
    const auto element_bytes = [&](int tensor) {
      return TensorType{{}, program_->type_of(values_[tensor]).dtype}.bytes();
    };
    double bytes = 0;
    for (int tensor = 0; tensor < count_of(values_); ++tensor) {
      const bool is_operand = tensor < rule_->operands;
      if (shardings[tensor] == given(tensor) || (is_operand && is_at_hand(values_[tensor], shardings[tensor])))
        continue;
      bytes += element_bytes(tensor) * plan_reshard(program_->meshes, program_->type_of(values_[tensor]).shape,
                                                    is_operand ? given(tensor) : shardings[tensor],
                                                    is_operand ? shardings[tensor] : given(tensor), false)
                                           .elements_sent;
    }
    for (const Halo& halo : halos_of(*op_, *program_, shardings)) {
      TensorType edge = program_->type_of(values_[halo.operand]);
      edge.shape = local_shape(edge.shape, shardings[halo.operand]);
      edge.shape[halo.dim] = halo.width;
      bytes += edge.bytes();
    }
    return bytes;
  }

  const Op* op_;
  const Rule* rule_;
  const Program* program_;
  Values values_;
  int mesh_;
  absl::InlinedVector<Projection, 3> projections_;
  Axes carried_;
};

}  // namespace

OpSplit choose_split(const Op& op, const Rule& rule, const Program& program, const Axes& manual,
                     absl::FunctionRef<bool(int, const Sharding&)> is_at_hand) {
  return Chooser(op, rule, program).choose(manual, is_at_hand);
}

}  // namespace podsim::sharding
