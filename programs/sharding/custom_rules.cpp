// The rules of ops that JAX writes as custom calls, or seldom.
#include <algorithm>

#include "programs/sharding/rules.h"

namespace podsim::sharding {

// The results are shorter along one dimension, which nothing may split.
void top_k_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() > 0, "expected an operand")) return;
  const std::string_view config = rule.op().spelling->find({"mhlo.backend_config", "backend_config"});
  const std::vector<std::int64_t> named =
      numbers_in(config.substr(std::min(config.find("reduction_dim"), config.size())));
  const std::int64_t searched = named.empty() ? rule.type(0).rank() - 1 : named[0];
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    if (dim == searched) {
      rule.add({rule.size(0, dim), FactorKind::kNeedsReplication, true}, rule.everywhere(dim));
    } else {
      rule.share(rule.everywhere(dim));
    }
  }
}

// All tensors start with the batch. Each matrix, and each vector of its eigenvalues or reflectors, must be whole.
void factorisation_rule(RuleBuilder& rule) {
  if (!rule.require(rule.operands() > 0 && rule.type(0).rank() >= 2, "expected a matrix, or a batch of them")) return;
  const int rank = rule.type(0).rank();
  for (int dim = 0; dim < rank - 2; ++dim) rule.share(rule.everywhere(dim));
  for (int dim = rank - 2; dim < rank; ++dim) {
    RuleBuilder::Seats matrices;
    for (int tensor = 0; tensor < rule.tensors(); ++tensor) {
      if (rule.type(tensor).shape == rule.type(0).shape) {
        matrices.push_back({tensor, dim});
      } else if (dim < rule.type(tensor).rank()) {
        rule.share({{tensor, dim}}, FactorKind::kNeedsReplication);
      }
    }
    rule.share(matrices, FactorKind::kNeedsReplication);
  }
}

// Each device makes its own share of the results.
void generator_rule(RuleBuilder& rule) {
  for (int tensor = 0; tensor < rule.tensors(); ++tensor) {
    for (int dim = 0; dim < rule.type(tensor).rank(); ++dim)
      rule.share({{tensor, dim}}, FactorKind::kPassThrough, true);
  }
}

void batch_norm_rule(RuleBuilder& rule) {
  constexpr int kOperands = 5;
  if (!rule.require_counts(kOperands, 1)) return;
  const std::int64_t features = rule.op().spelling->number({"feature_index"}, 0);
  for (int dim = 0; dim < rule.type(0).rank(); ++dim) {
    RuleBuilder::Seats seats{{0, dim}, {kOperands, dim}};
    for (int statistic = 1; statistic < kOperands && dim == features; ++statistic) seats.push_back({statistic, 0});
    rule.share(seats);
  }
}

// Its operands are what is sent, what is overwritten, and four lists of offsets and sizes. Rows move; columns do not.
void ragged_exchange_rule(RuleBuilder& rule) {
  constexpr int kOperands = 6;
  if (!rule.require_counts(kOperands, 1)) return;
  for (int dim = 1; dim < rule.type(0).rank(); ++dim) rule.share({{0, dim}, {1, dim}, {kOperands, dim}});
  for (int tensor = 0; tensor < rule.tensors(); ++tensor) rule.share({{tensor, 0}}, FactorKind::kNeedsReplication);
}

}  // namespace podsim::sharding
