// Factor rules. As in an einsum, each dimension of each operand and result is made of factors that they share.
// Propagation and partitioning know ops only through these.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <memory>

#include "programs/sharding/program.h"

namespace podsim::sharding {

// What splitting it costs: nothing, an all-reduce, an exchange with neighbours, or it cannot be split at all.
enum class FactorKind : std::uint8_t { kPassThrough, kReduction, kPermutation, kNeedsReplication };

struct Factor {
  std::int64_t size;
  FactorKind kind = FactorKind::kPassThrough;
  bool is_blocked = false;  // nothing propagates along it
  bool is_joined = false;   // operands are laid end to end along it, or into a part of it
};

// By dimension, and then from major to minor.
struct Placement {
  int dim;
  int factor;
};
using Mapping = absl::InlinedVector<Placement, 6>;
inline bool is_minor(const Mapping& mapping, size_t index) {
  return index + 1 == mapping.size() || mapping[index + 1].dim != mapping[index].dim;
}

struct Rule {
  absl::InlinedVector<Factor, 6> factors;
  absl::InlinedVector<Mapping, 3> tensors;  // the operands, and then the results
  int operands = 0;
};

// Of so many tensors with one shape, the last of which is the result.
Rule identity_rule(const Sizes& shape, int tensors);
// ([i, k], [k, j])->([i, j]) {i=8, j=16, k=4} reduction={k}
std::string rule_text(const Rule& rule);

class Rules {
 public:
  // Null if the op has none, or if its operands, results and attributes do not fit together.
  const Rule* of(const Op& op, const Program& program);
  // The refusal of the first op that did not fit.
  const Status& status() const { return status_; }

 private:
  absl::flat_hash_map<const Spelling*, std::unique_ptr<const Rule>> known_;
  Status status_;
};

// For the builders of rules. It keeps the first refusal, and adds no factors after that.
class RuleBuilder {
 public:
  struct Seat {
    int tensor;
    std::int64_t dim;
  };
  using Seats = absl::InlinedVector<Seat, 4>;

  RuleBuilder(const Op& op, const Program& program);

  const Op& op() const { return *op_; }
  int operands() const { return rule_.operands; }
  int tensors() const { return static_cast<int>(types_.size()); }
  const TensorType& type(int tensor) const { return *types_[tensor]; }
  // 1, and a refusal, if there is no such dimension.
  std::int64_t size(int tensor, std::int64_t dim);
  // These return whether nothing has been refused so far.
  bool require(bool condition, const char* what);
  bool require_counts(int operand_count, int results);
  void take_status(const Status& status) { status_.Update(status); }
  // That dimension of all tensors that are not scalars.
  Seats everywhere(std::int64_t dim) const;

  // It is minor to those that its dimensions have so far.
  void add(Factor factor, const Seats& seats);
  // Its dimensions must all have one size.
  void share(const Seats& seats, FactorKind kind = FactorKind::kPassThrough, bool is_blocked = false);
  // Dimensions without a factor get one of size 1.
  Result<Rule> finish() &&;

 private:
  const Op* op_;
  absl::InlinedVector<const TensorType*, 4> types_;
  Rule rule_;
  Status status_;
};

struct SliceRange {
  std::int64_t start;
  std::int64_t limit;
  std::int64_t stride;
};
std::vector<SliceRange> slice_ranges(const Spelling& spelling);

// In rule_text.cpp: a user's own, from #sdy.op_sharding_rule<...>.
void read_rule(std::string_view text, RuleBuilder& rule);

// In indexing_rules.cpp.
void dot_rule(RuleBuilder& rule);
void ragged_dot_rule(RuleBuilder& rule);
void convolution_rule(RuleBuilder& rule);
void gather_rule(RuleBuilder& rule);
void scatter_rule(RuleBuilder& rule);

// In custom_rules.cpp: those of ops that JAX writes as custom calls, or seldom.
void top_k_rule(RuleBuilder& rule);
void factorisation_rule(RuleBuilder& rule);
void generator_rule(RuleBuilder& rule);
void batch_norm_rule(RuleBuilder& rule);
void ragged_exchange_rule(RuleBuilder& rule);

// The batch and contracting dimensions of a product's operands.
struct DotDimensions {
  std::array<std::vector<std::int64_t>, 2> batch;
  std::array<std::vector<std::int64_t>, 2> contracting;
};
// This and the functions below take an op that check_ops() has passed.
DotDimensions dot_dimensions(const Op& op, const TensorType& left);
inline bool multiplies(const Op& op) {
  return op.kind == OpKind::kDot || op.kind == OpKind::kRaggedDot || op.kind == OpKind::kConvolution;
}
// How many results a ragged product has side by side, each summed over its own part of the contracted dimension.
std::int64_t groups_in_result(const Op& op, const Program& program);
// For a convolution's input, kernel and result, a letter or digit for each dimension: b01f, 01io, b01f.
std::array<std::string, 3> convolution_labels(const Op& op, int rank);

}  // namespace podsim::sharding
