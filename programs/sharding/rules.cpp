#include "programs/sharding/rules.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "base/units.h"

namespace podsim::sharding {
namespace {

using enum FactorKind;

bool contains(const std::vector<std::int64_t>& dims, std::int64_t dim) {
  return std::find(dims.begin(), dims.end(), dim) != dims.end();
}

void elementwise_rule(RuleBuilder& rule) {
  if (!rule.require(rule.tensors() == rule.operands() + 1, "expected one result")) return;
  const int rank = rule.type(rule.operands()).rank();
  for (int tensor = 0; tensor < rule.operands(); ++tensor)
    if (!rule.require(rule.type(tensor).rank() == rank || rule.type(tensor).rank() == 0,
                      "expected operands of the result's shape"))
      return;
  for (int dim = 0; dim < rank; ++dim) rule.share(rule.everywhere(dim));
}

void bitcast_rule(RuleBuilder& rule) {
  if (!rule.require_counts(1, 1)) return;
  const int shared = std::min(rule.type(0).rank(), rule.type(1).rank());
  for (int dim = 0; dim < shared; ++dim) rule.share(rule.everywhere(dim));
  for (const int tensor : {0, 1}) {
    if (rule.type(tensor).rank() > shared) rule.share({{tensor, shared}}, kNeedsReplication);
  }
}

void broadcast_rule(RuleBuilder& rule) {
  if (!rule.require_counts(1, 1)) return;
  const std::vector<std::int64_t> dims = rule.op().spelling->numbers({"dims", "broadcast_dimensions"});
  if (!rule.require(count_of(dims) == rule.type(0).rank(), "expected dims for each dimension of the operand")) return;
  for (int dim = 0; dim < rule.type(1).rank(); ++dim) {
    const auto from = std::find(dims.begin(), dims.end(), dim) - dims.begin();
    const bool is_stretched = from < count_of(dims) && rule.size(0, from) == 1 && rule.size(1, dim) != 1;
    if (is_stretched) rule.share({{0, from}});
    if (from == count_of(dims) || is_stretched) {
      rule.share({{1, dim}});
    } else {
      rule.share({{0, from}, {1, dim}});
    }
  }
}

void transpose_rule(RuleBuilder& rule) {
  if (!rule.require_counts(1, 1)) return;
  const std::vector<std::int64_t> dims = rule.op().spelling->numbers({"dims", "permutation"});
  if (!rule.require(count_of(dims) == rule.type(0).rank(), "expected a permutation of the operand's dimensions"))
    return;
  for (int dim = 0; dim < count_of(dims); ++dim) rule.share({{0, dims[dim]}, {1, dim}});
}

// Common divisors are shared, from major to minor: 8x4 to 2x16 is [ij, k] to [i, jk]. Where there is none, each side
// has factors of its own until the products meet again.
void reshape_rule(RuleBuilder& rule) {
  if (!rule.require_counts(1, 1)) return;
  const std::int64_t elements = rule.type(0).elements();
  if (!rule.require(elements == rule.type(1).elements(), "expected as many elements in the result as in the operand"))
    return;
  std::array<int, 2> dims{};
  std::array<std::int64_t, 2> done{1, 1};     // the product of the factors so far
  std::array<std::int64_t, 2> through{1, 1};  // that of the dimensions that are finished
  const auto left_of = [&](int side) { return through[side] * rule.size(side, dims[side]) / done[side]; };
  const auto advance = [&](int side, std::int64_t by) {
    done[side] *= by;
    if (left_of(side) == 1) through[side] *= rule.size(side, dims[side]++);
  };
  const auto is_at_unit = [&](int side) {
    return dims[side] < rule.type(side).rank() && rule.size(side, dims[side]) == 1;
  };
  while (elements > 0 && (dims[0] < rule.type(0).rank() || dims[1] < rule.type(1).rank())) {
    if (is_at_unit(0) != is_at_unit(1)) {
      const int side = is_at_unit(0) ? 0 : 1;
      rule.share({{side, dims[side]++}});
    } else if (const std::int64_t common = done[0] == done[1] ? std::gcd(left_of(0), left_of(1)) : 0;
               common > 1 || (common == 1 && is_at_unit(0))) {
      rule.add({common}, {{0, dims[0]}, {1, dims[1]}});
      advance(0, common);
      advance(1, common);
    } else if (is_at_unit(0)) {
      rule.share({{0, dims[0]++}});
    } else {
      // The side that is behind goes on, but no further than to where the two can meet.
      const int side = done[0] <= done[1] ? 0 : 1;
      const std::int64_t gap = std::lcm(done[0], done[1]) / done[side];
      const std::int64_t size = gap > 1 && left_of(side) % gap == 0 ? gap : left_of(side);
      rule.add({size, kNeedsReplication}, {{side, dims[side]}});
      advance(side, size);
    }
  }
}

void reduce_rule(RuleBuilder& rule) {
  const int inputs = rule.tensors() - rule.operands();
  if (!rule.require(inputs > 0 && rule.operands() == 2 * inputs,
                    "expected an input and an initial value for each result"))
    return;
  const std::vector<std::int64_t> dims = rule.op().spelling->numbers({"dimensions"});
  for (int dim = 0, kept = 0; dim < rule.type(0).rank(); ++dim) {
    RuleBuilder::Seats seats;
    for (int tensor = 0; tensor < rule.tensors(); ++tensor) {
      if (tensor < rule.operands() ? rule.type(tensor).rank() > 0 : !contains(dims, dim))
        seats.push_back({tensor, tensor < rule.operands() ? dim : kept});
    }
    rule.share(seats, contains(dims, dim) ? kReduction : kPassThrough);
    kept += contains(dims, dim) ? 0 : 1;
  }
}

void check_slice(RuleBuilder& rule) {
  const std::vector<SliceRange> ranges = slice_ranges(*rule.op().spelling);
  if (!rule.require(count_of(ranges) == rule.type(0).rank(), "expected a range for each dimension")) return;
  for (int dim = 0; const auto& [start, limit, stride] : ranges) {
    if (!rule.require(0 <= start && start <= limit && limit <= rule.size(0, dim) && stride > 0 &&
                          ceil_div(limit - start, stride) == rule.size(1, dim),
                      "its ranges do not fit its types"))
      return;
    ++dim;
  }
}

// Slice, pad and reverse.
void moving_rule(RuleBuilder& rule) {
  if (!rule.require_counts(rule.op().kind == OpKind::kPad ? 2 : 1, 1)) return;
  if (rule.op().kind == OpKind::kSlice) check_slice(rule);
  const Spelling& spelling = *rule.op().spelling;
  const std::vector<std::int64_t> reversed = spelling.numbers({"dims", "dimensions"});
  const std::vector<std::int64_t> low = spelling.numbers({"low", "edge_padding_low"});
  const std::vector<std::int64_t> interior = spelling.numbers({"interior", "interior_padding"});
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    const bool moves = contains(reversed, dim) || rule.size(0, dim) != rule.size(rule.operands(), dim) ||
                       (dim < count_of(low) && low[dim] != 0) || (dim < count_of(interior) && interior[dim] != 0);
    rule.add({rule.size(0, dim), moves ? kPermutation : kPassThrough}, rule.everywhere(dim));
  }
}

void concatenate_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() > 0 && rule.tensors() == rule.operands() + 1, "expected operands and one result"))
    return;
  const std::int64_t joined = rule.op().spelling->number({"dim", "dimension"}, 0);
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    if (dim == joined) {
      rule.add({.size = rule.size(rule.operands(), dim), .kind = kNeedsReplication, .is_joined = true},
               rule.everywhere(dim));
    } else {
      rule.share(rule.everywhere(dim));
    }
  }
}

void window_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() >= 2 && rule.tensors() > rule.operands(),
                    "expected an input, an initial value and a result"))
    return;
  const Spelling& spelling = *rule.op().spelling;
  const std::vector<std::int64_t> window = spelling.numbers({"window_dimensions"});
  const std::vector<std::int64_t> padding = spelling.numbers({"padding"});
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    const bool scatters = rule.op().kind == OpKind::kSelectAndScatter;
    const std::int64_t windows = rule.size(scatters ? 1 : rule.operands(), dim);
    if (windows == rule.size(0, dim) && (dim >= count_of(window) || window[dim] == 1) &&
        (2 * dim >= count_of(padding) || padding[2 * static_cast<size_t>(dim)] == 0)) {
      rule.share(rule.everywhere(dim));
    } else if (scatters) {
      rule.share({{0, dim}, {rule.operands(), dim}}, kPermutation);
      rule.share({{1, dim}}, kNeedsReplication);
    } else {
      rule.add({windows, kPermutation}, rule.everywhere(dim));
    }
  }
}

void dynamic_rule(RuleBuilder& rule) {
  const bool updates = rule.op().kind == OpKind::kDynamicUpdate;
  if (!rule.require(rule.operands() > (updates ? 1 : 0) && rule.tensors() == rule.operands() + 1,
                    "expected operands and one result"))
    return;
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    if (rule.size(0, dim) == rule.size(updates ? 1 : rule.operands(), dim)) {
      rule.share(rule.everywhere(dim));
    } else if (updates) {
      rule.share({{0, dim}, {rule.operands(), dim}});
      rule.share({{1, dim}}, kNeedsReplication);
    } else {
      rule.add({rule.size(0, dim), kNeedsReplication, true}, rule.everywhere(dim));
    }
  }
}

void sort_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() > 0, "expected an operand")) return;
  const TensorType& type = rule.type(0);
  std::int64_t sorted = rule.op().spelling->number({"dimension"}, -1);
  if (sorted < 0) sorted += type.rank();
  const bool is_blocked = rule.size(0, sorted) == type.elements();
  for (int dim = 0; dim < type.rank(); ++dim) {
    if (dim == sorted) {
      rule.add({type.shape[dim], kNeedsReplication, is_blocked}, rule.everywhere(dim));
    } else {
      rule.share(rule.everywhere(dim));
    }
  }
}

// A transform or a solver needs its last dimensions whole.
void batched_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() > 0 && rule.tensors() == rule.operands() + 1, "expected operands and one result"))
    return;
  const int whole =
      rule.op().kind == OpKind::kFft ? count_of(rule.op().spelling->numbers({"length", "fft_length"})) : 2;
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    RuleBuilder::Seats like_result;
    for (const RuleBuilder::Seat seat : rule.everywhere(dim)) {
      if (rule.size(seat.tensor, dim) == rule.size(rule.operands(), dim)) {
        like_result.push_back(seat);
      } else {
        rule.share({seat}, kNeedsReplication);
      }
    }
    if (!like_result.empty())
      rule.share(like_result, dim < rule.type(0).rank() - whole ? kPassThrough : kNeedsReplication);
  }
}

void collective_rule(RuleBuilder& rule) {
  if (!rule.op().spelling->target().empty()) return ragged_exchange_rule(rule);
  const int count = rule.operands();
  if (!rule.require(count > 0 && rule.tensors() == 2 * count, "expected a result for each operand")) return;
  std::vector<std::int64_t> touched;
  for (const std::string_view key : {"all_gather_dim", "scatter_dimension", "split_dimension", "concat_dimension"})
    touched.push_back(rule.op().spelling->number({key}, -1));
  for (int tensor = 0; tensor < count; ++tensor) {
    for (int dim = 0; dim < rule.type(tensor).rank(); ++dim) {
      if (!contains(touched, dim)) rule.share({{tensor, dim}, {count + tensor, dim}});
      for (int side = 0; side < 2 && contains(touched, dim); ++side)
        rule.share({{side * count + tensor, dim}}, kNeedsReplication);
    }
  }
}

constexpr auto kRuleOfKind =
    std::to_array<std::pair<OpKind, void (*)(RuleBuilder&)>>({{OpKind::kElementwise, elementwise_rule},
                                                              {OpKind::kConstraint, elementwise_rule},
                                                              {OpKind::kBarrier, elementwise_rule},
                                                              {OpKind::kBitcast, bitcast_rule},
                                                              {OpKind::kBroadcast, broadcast_rule},
                                                              {OpKind::kTranspose, transpose_rule},
                                                              {OpKind::kReshape, reshape_rule},
                                                              {OpKind::kReduce, reduce_rule},
                                                              {OpKind::kSlice, moving_rule},
                                                              {OpKind::kPad, moving_rule},
                                                              {OpKind::kReverse, moving_rule},
                                                              {OpKind::kConcatenate, concatenate_rule},
                                                              {OpKind::kReduceWindow, window_rule},
                                                              {OpKind::kSelectAndScatter, window_rule},
                                                              {OpKind::kDynamicSlice, dynamic_rule},
                                                              {OpKind::kDynamicUpdate, dynamic_rule},
                                                              {OpKind::kSort, sort_rule},
                                                              {OpKind::kTopK, top_k_rule},
                                                              {OpKind::kFactorisation, factorisation_rule},
                                                              {OpKind::kGenerator, generator_rule},
                                                              {OpKind::kBatchNorm, batch_norm_rule},
                                                              {OpKind::kPlacement, elementwise_rule},
                                                              {OpKind::kRaggedDot, ragged_dot_rule},
                                                              {OpKind::kFft, batched_rule},
                                                              {OpKind::kMatrixSolver, batched_rule},
                                                              {OpKind::kCollective, collective_rule},
                                                              {OpKind::kDot, dot_rule},
                                                              {OpKind::kConvolution, convolution_rule},
                                                              {OpKind::kGather, gather_rule},
                                                              {OpKind::kScatter, scatter_rule}});

}  // namespace

// [0:8, 4:16:2], or three lists.
std::vector<SliceRange> slice_ranges(const Spelling& spelling) {
  std::vector<SliceRange> ranges;
  for (const std::string_view text : split(spelling.find({"ranges", "slice"}), ',')) {
    const std::vector<std::int64_t> numbers = numbers_in(text);
    if (numbers.size() >= 2) ranges.push_back({numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : 1});
  }
  const std::array lists{spelling.numbers({"start_indices"}), spelling.numbers({"limit_indices"}),
                         spelling.numbers({"strides"})};
  for (size_t dim = 0; dim < std::min({lists[0].size(), lists[1].size(), lists[2].size()}); ++dim)
    ranges.push_back({lists[0][dim], lists[1][dim], lists[2][dim]});
  return ranges;
}

RuleBuilder::RuleBuilder(const Op& op, const Program& program) : op_(&op) {
  for (const Values* values : {&op.operands, &op.results}) {
    for (const int value : *values) types_.push_back(&program.type_of(value));
  }
  rule_.operands = count_of(op.operands);
  rule_.tensors.resize(types_.size());
}

bool RuleBuilder::require(bool condition, const char* what) {
  if (!condition) take_status(op_->refusal(what));
  return status_.ok();
}

bool RuleBuilder::require_counts(int operand_count, int results) {
  if (operands() != operand_count || tensors() != operand_count + results)
    take_status(op_->refusal(fmt::format("expected {} operands and {} result", operand_count, results)));
  return status_.ok();
}

std::int64_t RuleBuilder::size(int tensor, std::int64_t dim) {
  if (dim >= 0 && dim < type(tensor).rank()) return type(tensor).shape[dim];
  take_status(op_->refusal(
      fmt::format("tensor<{}> has no dimension {}; check the op's attributes and types", type(tensor).text(), dim)));
  return 1;
}

RuleBuilder::Seats RuleBuilder::everywhere(std::int64_t dim) const {
  Seats seats;
  for (int tensor = 0; tensor < tensors(); ++tensor) {
    if (type(tensor).rank() > 0) seats.push_back({tensor, dim});
  }
  return seats;
}

void RuleBuilder::add(Factor factor, const Seats& seats) {
  factor.size = std::max<std::int64_t>(factor.size, 1);
  for (const auto [tensor, dim] : seats) {
    size(tensor, dim);
    if (!status_.ok()) return;
    rule_.tensors[tensor].push_back({static_cast<int>(dim), count_of(rule_.factors)});
  }
  rule_.factors.push_back(factor);
}

void RuleBuilder::share(const Seats& seats, FactorKind kind, bool is_blocked) {
  const std::int64_t first = size(seats[0].tensor, seats[0].dim);
  for (const auto [tensor, dim] : seats) {
    if (size(tensor, dim) != first)
      take_status(op_->refusal(fmt::format("dimension {} of tensor<{}> should be {}, as in tensor<{}>", dim,
                                           type(tensor).text(), first, type(seats[0].tensor).text())));
    for (const Placement placed : rule_.tensors[tensor])
      require(placed.dim != dim, "a dimension is named twice; name it once");
  }
  add({first, kind, is_blocked}, seats);
}

Result<Rule> RuleBuilder::finish() && {
  PODSIM_TRY(status_);
  for (int tensor = 0; tensor < tensors(); ++tensor) {
    Mapping& mapping = rule_.tensors[tensor];
    for (int dim = 0; dim < type(tensor).rank(); ++dim) {
      if (std::none_of(mapping.begin(), mapping.end(), [&](Placement placed) { return placed.dim == dim; }))
        add({1}, {{tensor, dim}});
    }
    std::stable_sort(mapping.begin(), mapping.end(), [](Placement a, Placement b) { return a.dim < b.dim; });
  }
  return std::move(rule_);
}

Rule identity_rule(const Sizes& shape, int tensors) {
  Rule rule{.operands = tensors - 1};
  Mapping mapping;
  for (int dim = 0; dim < count_of(shape); ++dim) {
    rule.factors.push_back({shape[dim]});
    mapping.push_back({dim, dim});
  }
  rule.tensors.assign(tensors, mapping);
  return rule;
}

const Rule* Rules::of(const Op& op, const Program& program) {
  const auto [entry, is_new] = known_.try_emplace(op.spelling);
  if (!is_new) return entry->second.get();
  const auto row =
      std::find_if(kRuleOfKind.begin(), kRuleOfKind.end(), [&](const auto& one) { return one.first == op.kind; });
  const std::string_view given = op.spelling->find({"sdy.sharding_rule"});
  if (row == kRuleOfKind.end() && given.empty()) return nullptr;
  RuleBuilder builder(op, program);
  if (row == kRuleOfKind.end() || op.spelling->has_custom_rule()) {
    read_rule(given, builder);
  } else {
    row->second(builder);
  }
  Result<Rule> rule = std::move(builder).finish();
  status_.Update(rule.status());
  if (rule.ok()) entry->second = std::make_unique<const Rule>(*std::move(rule));
  return entry->second.get();
}

}  // namespace podsim::sharding
