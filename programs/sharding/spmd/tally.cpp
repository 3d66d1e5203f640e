#include "programs/sharding/spmd/tally.h"

#include <algorithm>

#include "base/text.h"
#include "base/units.h"
#include "programs/sharding/rules.h"
#include "programs/sharding/tasks/work.h"
#include "programs/sharding/windows.h"

namespace podsim::sharding {
namespace {

using Trips = std::optional<std::int64_t>;

class Counter {
 public:
  Counter(const Program& program, Trips assumed)
      : program_(&program), assumed_(assumed), producers_(program.values.size()), same_as_(program.values.size(), -1) {
    for_each_op(program.functions[0].body, [&](const Op& op) { note(op); });
  }

  Tally run() && {
    std::tie(tally_.dot_flops, tally_.convolution_flops) = count(program_->functions[0].body, 1, 1, false);
    return std::move(tally_);
  }

 private:
  using Flops = std::pair<double, double>;

  void alias(const Values& copies, const Values& originals) {
    for (size_t index = 0; index < copies.size() && copies.size() == originals.size(); ++index)
      same_as_[copies[index]] = originals[index];
  }

  // Values that only pass through a call, a conversion or a loop that leaves them alone.
  void note(const Op& op) {
    for (const int result : op.results) producers_[result] = &op;
    if (op.kind == OpKind::kOptimizationBarrier || op.spelling->name.ends_with("convert"))
      alias(op.results, op.operands);
    if (op.kind == OpKind::kCall && op.regions.size() == 1) {
      alias(op.regions[0].arguments, op.operands);
      alias(op.results, op.regions[0].returned);
    }
    if (op.kind != OpKind::kWhile) return;
    const Region& body = op.regions[1];
    for (size_t index = 0; index < op.operands.size(); ++index) {
      if (!op.changes_slot(index))
        alias({body.arguments[index], op.regions[0].arguments[index]}, {op.operands[index], op.operands[index]});
    }
  }

  int origin(int value) const {
    while (same_as_[value] >= 0) value = same_as_[value];
    return value;
  }

  const Op* binary(int value, std::string_view name) const {
    const Op* op = producers_[origin(value)];
    return op != nullptr && op->spelling->name.ends_with(name) && op->operands.size() == 2 ? op : nullptr;
  }

  Trips constant(int value) const {
    const Op* op = producers_[origin(value)];
    if (op == nullptr || op->kind != OpKind::kConstant) return std::nullopt;
    constexpr std::int64_t kLargest = std::int64_t{1} << 53;
    const Trips number = to_integer(op->spelling->literal());
    return number && *number > -kLargest && *number < kLargest ? number : std::nullopt;
  }

  // for (i = a; i < b; i += c), with constant a, b and c; also with <=, and downwards
  Trips trips_of(const Op& loop) const {
    const Region& body = loop.regions[1];
    const Op* test = binary(loop.regions[0].returned[0], "compare");
    if (test == nullptr) return std::nullopt;
    const Values& arguments = loop.regions[0].arguments;
    const auto index = std::find(arguments.begin(), arguments.end(), origin(test->operands[0])) - arguments.begin();
    if (index == count_of(arguments)) return std::nullopt;
    const Op* sum = binary(body.returned[index], "add");
    const Op* update = sum != nullptr ? sum : binary(body.returned[index], "subtract");
    const auto compares = [&](std::string_view how) {
      return test->spelling->find({"direction", "comparison_direction"}).find(how) != std::string_view::npos;
    };
    const int sign = compares("LT") || compares("LE") ? 1 : compares("GT") || compares("GE") ? -1 : 0;
    if (update == nullptr) return std::nullopt;
    const int side = sum == nullptr || origin(update->operands[0]) == body.arguments[index] ? 0 : 1;
    const Trips first = constant(loop.operands[index]);
    const Trips end = constant(test->operands[1]);
    const std::int64_t step = constant(update->operands[1 - side]).value_or(0) * (sum != nullptr ? sign : -sign);
    if (origin(update->operands[side]) != body.arguments[index] || !first || !end || step <= 0) return std::nullopt;
    return std::max<std::int64_t>(
        0, (sign * (*end - *first) + (compares("LE") || compares("GE") ? 1 : 0) + step - 1) / step);
  }

  Flops own_flops(const Op& op) const {
    if (!multiplies(op)) return {cost_estimate_of(*op.spelling).value_or(CostEstimate{}).flops, 0};
    if (op.kind == OpKind::kConvolution) return {0, 2 * convolution_products(op, *program_)};
    const TensorType& left = program_->type_of(op.operands[0]);
    double flops = 2 * static_cast<double>(program_->type_of(op.results[0]).elements());
    const DotDimensions dims = dot_dimensions(op, left);
    for (const std::int64_t dim : dims.contracting[0]) flops *= static_cast<double>(left.shape[dim]);
    return {flops / static_cast<double>(groups_in_result(op, *program_)), 0};
  }

  Flops count(const Region& region, Trips trips, double times, bool is_in_branch) {
    Flops total;
    for (const Op& op : region.ops) {
      if (op.collective) tally_.exchanges.push_back({&op, trips, times, is_in_branch});
      if (op.spelling->calls_pallas()) tally_.kernel_calls.emplace_back(&op, times);
      Flops own = own_flops(op);
      Trips rounds = op.kind == OpKind::kWhile ? trips_of(op) : 1;
      tally_.has_unknown_trips |= !rounds;
      if (!rounds) rounds = assumed_;
      if (op.kind == OpKind::kWhile) tally_.loops.push_back({&op, rounds});
      std::int64_t product = 0;
      const Trips inside =
          trips && rounds && !__builtin_mul_overflow(*trips, *rounds, &product) ? Trips(product) : std::nullopt;
      for (const Region& inner : op.regions) {
        const Flops once = count(inner, inside, times * static_cast<double>(rounds.value_or(1)),
                                 is_in_branch || op.kind == OpKind::kCase);
        if (op.kind != OpKind::kCase || once.first + once.second > own.first + own.second) own = once;
      }
      total.first += own.first * static_cast<double>(rounds.value_or(1));
      total.second += own.second * static_cast<double>(rounds.value_or(1));
    }
    return total;
  }

  const Program* program_;
  Trips assumed_;
  std::vector<const Op*> producers_;
  std::vector<int> same_as_;
  Tally tally_;
};

}  // namespace

Tally tally_of(const Program& partitioned, std::optional<std::int64_t> trips) {
  return Counter(partitioned, trips).run();
}

}  // namespace podsim::sharding
