// The rules of products, convolutions, gathers and scatters.
#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/units.h"
#include "programs/sharding/rules.h"

namespace podsim::sharding {
namespace {

using Dims = std::vector<std::int64_t>;

int place_in(const Dims& dims, std::int64_t dim) {
  const auto found = std::find(dims.begin(), dims.end(), dim);
  return found == dims.end() ? -1 : static_cast<int>(found - dims.begin());
}

Dims dims_but(int rank, std::initializer_list<Dims> lists) {
  Dims rest;
  for (int dim = 0; dim < rank; ++dim) {
    if (std::all_of(lists.begin(), lists.end(), [&](const Dims& list) { return place_in(list, dim) < 0; }))
      rest.push_back(dim);
  }
  return rest;
}

// What gather and scatter have in common. The slices are a gather's result, or a scatter's updates.
struct Indexing {
  Dims window;     // of the slices
  Dims collapsed;  // of the table
  Dims table_batch;
  Dims index_batch;
  std::int64_t index_vector;

  explicit Indexing(const Spelling& spelling)
      : window(spelling.numbers({"offset_dims", "update_window_dims"})),
        collapsed(spelling.numbers({"collapsed_slice_dims", "inserted_window_dims"})),
        table_batch(spelling.numbers({"operand_batching_dims", "input_batching_dims"})),
        index_batch(spelling.numbers({"start_indices_batching_dims", "scatter_indices_batching_dims"})),
        index_vector(spelling.number({"index_vector_dim"}, 0)) {}

  // For each dimension of the slices: the table's and the indices' that it stands for, or -1.
  std::vector<std::pair<std::int64_t, std::int64_t>> partners(RuleBuilder& rule, int indices, int slices) const {
    const Dims of_table = dims_but(rule.type(0).rank(), {collapsed, table_batch});
    const Dims of_indices = dims_but(rule.type(indices).rank(), {{index_vector}});
    const Dims batch = dims_but(rule.type(slices).rank(), {window});
    if (!rule.require(of_table.size() == window.size() && of_indices.size() == batch.size() &&
                          table_batch.size() == index_batch.size(),
                      "its dimension numbers do not fit its types"))
      return {};
    std::vector<std::pair<std::int64_t, std::int64_t>> all;
    for (int dim = 0; dim < rule.type(slices).rank(); ++dim) {
      const std::int64_t index = place_in(batch, dim) < 0 ? -1 : of_indices[place_in(batch, dim)];
      const int paired = place_in(index_batch, index);
      all.emplace_back(index < 0 ? of_table[place_in(window, dim)] : paired < 0 ? -1 : table_batch[paired], index);
    }
    return all;
  }
};

}  // namespace

DotDimensions dot_dimensions(const Op& op, const TensorType& left) {
  const Spelling& spelling = *op.spelling;
  if (spelling.name == "stablehlo.dot") return {.contracting = {{{left.rank() - 1}, {0}}}};
  DotDimensions dims{{spelling.numbers({"lhs_batching_dimensions", "lhs_batch_dims"}),
                      spelling.numbers({"rhs_batching_dimensions", "rhs_batch_dims"})},
                     {spelling.numbers({"lhs_contracting_dimensions", "lhs_contracting_dims"}),
                      spelling.numbers({"rhs_contracting_dimensions", "rhs_contracting_dims"})}};
  for (const auto& [key, both] : {std::pair("batching_dims", &dims.batch), {"contracting_dims", &dims.contracting}}) {
    const std::string_view text = spelling.find({key});
    if (const size_t cross = text.find('x'); cross != std::string_view::npos)
      *both = {numbers_in(text.substr(0, cross)), numbers_in(text.substr(cross))};
  }
  return dims;
}

std::int64_t groups_in_result(const Op& op, const Program& program) {
  const TensorType& result = program.type_of(op.results[0]);
  if (op.kind != OpKind::kRaggedDot || result.rank() == 0) return 1;
  const std::int64_t ragged = op.spelling->number({"lhs_ragged_dimensions", "lhs_ragged_dims"}, 0);
  const bool is_contracted = place_in(dot_dimensions(op, program.type_of(op.operands[0])).contracting[0], ragged) >= 0;
  return is_contracted ? std::max<std::int64_t>(result.shape[0], 1) : 1;
}

void dot_rule(RuleBuilder& rule) {
  if (!rule.require_counts(2, 1)) return;
  const auto [batch, contracting] = dot_dimensions(rule.op(), rule.type(0));
  int next = 0;
  for (size_t index = 0; index < batch[0].size(); ++index)
    rule.share({{0, batch[0][index]}, {1, batch[1][index]}, {2, next++}});
  for (const int side : {0, 1}) {
    for (const std::int64_t dim : dims_but(rule.type(side).rank(), {batch[side], contracting[side]}))
      rule.share({{side, dim}, {2, next++}});
  }
  if (!rule.require(next == rule.type(2).rank(), "its result has too many dimensions")) return;
  for (size_t index = 0; index < contracting[0].size(); ++index)
    rule.share({{0, contracting[0][index]}, {1, contracting[1][index]}}, FactorKind::kReduction);
}

// Groups of uneven size lie along one dimension of the left operand. If that is its own, each group has its own right
// operand; if it is contracted, each has its own result.
void ragged_dot_rule(RuleBuilder& rule) {
  constexpr int kSizes = 2;
  constexpr int kResult = 3;
  if (!rule.require_counts(3, 1)) return;
  const auto [batch, contracting] = dot_dimensions(rule.op(), rule.type(0));
  const std::int64_t ragged = rule.op().spelling->number({"lhs_ragged_dimensions", "lhs_ragged_dims"}, 0);
  const Dims groups = rule.op().spelling->numbers({"rhs_group_dimensions", "rhs_group_dims"});
  const auto kind_of = [&](int side, std::int64_t dim, FactorKind otherwise) {
    return side == 0 && dim == ragged ? FactorKind::kNeedsReplication : otherwise;
  };
  int next = 0;
  RuleBuilder::Seats of_groups{{kSizes, rule.type(kSizes).rank() - 1}};
  if (place_in(contracting[0], ragged) >= 0) of_groups.push_back({kResult, next++});
  for (const std::int64_t dim : groups) of_groups.push_back({1, dim});
  for (int index = 0; index < count_of(batch[0]); ++index) {
    RuleBuilder::Seats seats{{0, batch[0][index]}, {1, batch[1][index]}, {kResult, next++}};
    if (index + 1 < rule.type(kSizes).rank()) seats.push_back({kSizes, index});
    rule.share(seats, kind_of(0, batch[0][index], FactorKind::kPassThrough));
  }
  for (const int side : {0, 1}) {
    for (const std::int64_t dim :
         dims_but(rule.type(side).rank(), {batch[side], contracting[side], side == 1 ? groups : Dims()}))
      rule.share({{side, dim}, {kResult, next++}}, kind_of(side, dim, FactorKind::kPassThrough));
  }
  for (size_t index = 0; index < contracting[0].size(); ++index)
    rule.share({{0, contracting[0][index]}, {1, contracting[1][index]}},
               kind_of(0, contracting[0][index], FactorKind::kReduction));
  rule.share(of_groups, FactorKind::kNeedsReplication);
}

std::array<std::string, 3> convolution_labels(const Op& op, int rank) {
  std::string_view text = op.spelling->find({"dim_numbers", "dimension_numbers", "dim_labels"});
  if (text.starts_with('#')) text.remove_prefix(text.find('<') + 1);
  std::string letters;
  std::copy_if(text.begin(), text.end(), std::back_inserter(letters),
               [](char c) { return absl::ascii_isalnum(c) && c != 'x'; });
  std::array<std::string, 3> labels;
  for (size_t side = 0; side < labels.size(); ++side)
    labels[side] = letters.substr(std::min(side * rank, letters.size()), rank);
  return labels;
}

// A spatial dimension of the input is its windows times the kernel, the larger of them major.
void convolution_rule(RuleBuilder& rule) {
  if (!rule.require_counts(2, 1)) return;
  const std::array<std::string, 3> labels = convolution_labels(rule.op(), rule.type(0).rank());
  const auto seat = [&](int tensor, char label) {
    return RuleBuilder::Seat{tensor, static_cast<std::int64_t>(labels[tensor].find(label))};
  };
  const auto size = [&](int tensor, char label) { return rule.size(tensor, seat(tensor, label).dim); };
  const std::int64_t batch_groups = rule.op().spelling->number({"batch_group_count"}, 1);
  const std::int64_t feature_groups = rule.op().spelling->number({"feature_group_count"}, 1);
  if (!rule.require(std::min(batch_groups, feature_groups) == 1,
                    "expected groups of the batch or of the features, or neither"))
    return;
  if (batch_groups > 1) rule.add({batch_groups}, {seat(0, 'b'), seat(1, 'o'), seat(2, 'f')});
  rule.add({size(2, 'b')}, {seat(0, 'b'), seat(2, 'b')});
  for (int spatial = 0; spatial < rule.type(0).rank() - 2; ++spatial) {
    const auto label = static_cast<char>('0' + spatial);
    std::int64_t left = size(0, label);
    for (const int other : size(2, label) >= size(1, label) ? std::array{2, 1} : std::array{1, 2}) {
      const std::int64_t part = std::min(left, size(other, label));
      if (part <= 1) continue;
      rule.add({part, other == 2 ? FactorKind::kPermutation : FactorKind::kReduction},
               {seat(0, label), seat(other, label)});
      left /= part;
    }
  }
  if (feature_groups > 1) rule.add({feature_groups}, {seat(0, 'f'), seat(1, 'o'), seat(2, 'f')});
  rule.add({size(1, 'i'), FactorKind::kReduction}, {seat(0, 'f'), seat(1, 'i')});
  rule.add({size(2, 'f') / batch_groups / feature_groups}, {seat(1, 'o'), seat(2, 'f')});
}

void gather_rule(RuleBuilder& rule) {
  if (!rule.require_counts(2, 1)) return;
  const Indexing indexing(*rule.op().spelling);
  Dims picked = indexing.collapsed;
  for (int dim = 0; const auto& [table, index] : indexing.partners(rule, 1, 2)) {
    if (index >= 0 && table >= 0) {
      rule.share({{0, table}, {1, index}, {2, dim}});
    } else if (index >= 0) {
      rule.share({{1, index}, {2, dim}});
    } else if (rule.size(0, table) == rule.size(2, dim)) {
      rule.share({{0, table}, {2, dim}});
    } else if (rule.size(2, dim) == 1) {
      picked.push_back(table);
    } else {
      rule.add({rule.size(0, table), FactorKind::kNeedsReplication, true}, {{0, table}, {2, dim}});
    }
    ++dim;
  }
  for (const std::int64_t table : picked) rule.share({{0, table}}, FactorKind::kReduction);
  if (indexing.index_vector < rule.type(1).rank())
    rule.share({{1, indexing.index_vector}}, FactorKind::kNeedsReplication);
}

void scatter_rule(RuleBuilder& rule) {
  const int tables = rule.tensors() - rule.operands();
  if (!rule.require(tables > 0 && rule.operands() == 2 * tables + 1, "expected inputs, indices and updates")) return;
  const Indexing indexing(*rule.op().spelling);
  const auto seats = [&](std::int64_t table, std::int64_t index, std::int64_t update) {
    RuleBuilder::Seats all;
    if (index >= 0) all.push_back({tables, index});
    for (int one = 0; one < tables; ++one) {
      if (table >= 0) all.insert(all.end(), {{one, table}, {rule.operands() + one, table}});
      if (update >= 0) all.push_back({tables + 1 + one, update});
    }
    return all;
  };
  const FactorKind summed =
      rule.op().spelling->combiner().empty() ? FactorKind::kNeedsReplication : FactorKind::kReduction;
  for (int dim = 0; const auto& [table, index] : indexing.partners(rule, tables, tables + 1)) {
    if (index >= 0 || rule.size(0, table) == rule.size(tables + 1, dim)) {
      rule.share(seats(table, index, dim), table >= 0 ? FactorKind::kPassThrough : summed);
    } else {
      rule.add({rule.size(0, table), FactorKind::kNeedsReplication, false, true}, seats(table, -1, -1));
      rule.share(seats(-1, -1, dim), FactorKind::kNeedsReplication);
    }
    ++dim;
  }
  for (const std::int64_t table : indexing.collapsed) rule.share(seats(table, -1, -1));
  if (indexing.index_vector < rule.type(tables).rank())
    rule.share({{tables, indexing.index_vector}}, FactorKind::kNeedsReplication);
}

}  // namespace podsim::sharding
