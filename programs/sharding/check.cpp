#include "programs/sharding/check.h"

#include <algorithm>
#include "programs/sharding/rules.h"

namespace podsim::sharding {
namespace {

Status check_dot(const Op& op, const TensorType& left) {
  const DotDimensions dims = dot_dimensions(op, left);
  const auto is_outside = [&](std::int64_t dim) { return dim < 0 || dim >= left.rank(); };
  for (const auto& [key, both] : {std::pair("batching_dims", &dims.batch), {"contracting_dims", &dims.contracting}}) {
    const auto& [of_left, of_right] = *both;
    if (of_left.size() != of_right.size() || std::any_of(of_left.begin(), of_left.end(), is_outside))
      return op.refusal(fmt::format("its {} do not fit its operands", key));
  }
  return ok();
}

Status check_convolution(const Op& op, const Program& program) {
  const int rank = program.type_of(op.operands[0]).rank();
  if (program.type_of(op.operands[1]).rank() != rank || program.type_of(op.results[0]).rank() != rank)
    return op.refusal("expected operands and a result of one rank");
  const std::array<std::string, 3> labels = convolution_labels(op, rank);
  for (size_t side = 0; side < labels.size(); ++side) {
    const std::string all = std::string(side == 1 ? "io0123456789" : "bf0123456789").substr(0, std::max(rank, 2));
    if (!std::is_permutation(all.begin(), all.end(), labels[side].begin(), labels[side].end()))
      return op.refusal("expected dimension numbers such as [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]");
  }
  return ok();
}

bool loop_fits(const Op& loop) {
  const Region& condition = loop.regions[0];
  const Region& body = loop.regions[1];
  const size_t carried = loop.operands.size();
  return body.returned.size() == carried && body.arguments.size() == carried && condition.arguments.size() == carried &&
         condition.returned.size() == 1;
}

Status check_op(const Op& op, const Program& program) {
  if (op.kind == OpKind::kWhile && !loop_fits(op))
    return op.refusal("its operands, its condition and its body do not fit together");
  if (op.kind == OpKind::kPlacement && (op.operands.size() != 1 || op.results.size() != 1))
    return op.refusal("expected one operand and one result");
  if (op.collective && (op.operands.empty() || std::ranges::count(op.collective->listed, std::vector<int>()) > 0))
    return op.refusal("it has no operand, or a group has no device; add one");
  if (!multiplies(op)) return ok();
  if (op.operands.size() < 2 || op.results.empty()) return op.refusal("expected two operands and a result");
  return op.kind == OpKind::kConvolution ? check_convolution(op, program)
                                         : check_dot(op, program.type_of(op.operands[0]));
}

}  // namespace

Status check_ops(const Program& program) {
  Status first;
  for_each_op(program.functions[0].body, [&](const Op& op) {
    if (first.ok()) first = check_op(op, program);
  });
  return first;
}

}  // namespace podsim::sharding
