#include "programs/sharding/tasks/simplify.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>

#include "base/units.h"

namespace podsim::sharding {
namespace {

class Simplifier {
 public:
  explicit Simplifier(Program& program)
      : program_(&program), same_as_(program.values.size()), uses_(program.values.size()) {
    std::iota(same_as_.begin(), same_as_.end(), 0);
  }

  void flatten(Region& region) {
    std::vector<Op> flat;
    splice(region, flat);
    region.ops = std::move(flat);
    for (const Op& op : region.ops) {
      for (const int value : op.operands) ++uses_[value];
    }
    for (const int value : region.returned) ++uses_[value];
  }

  void merge_sums(Region& region) {
    absl::flat_hash_map<int, size_t> sums;  // the place of the collective that gives a value
    std::vector<Op> merged;
    for (Op& op : region.ops) {
      for (Region& inner : op.regions) merge_sums(inner);
      const auto lone_sum = [&](size_t operand) -> Op* {
        const auto found =
            operand < op.operands.size() && op.results.size() == 1 ? sums.find(op.operands[operand]) : sums.end();
        return found != sums.end() && uses_[found->first] == 1 ? &merged[found->second] : nullptr;
      };
      Op* first = lone_sum(0);
      Op* second = lone_sum(1);
      if (first != nullptr && op.kind == OpKind::kDynamicSlice) scatter_instead(*first, op);
      if (first != nullptr && second != nullptr && op.spelling->name.ends_with("add") && are_alike(*first, *second)) {
        const int partial = program_->add_value(program_->type_of(first->operands[0]), op.spelling->line);
        Op addition{op.kind, op.spelling, {first->operands[0], second->operands[0]}, {partial}};
        op = {second->kind, second->spelling, {partial}, op.results, {}, second->collective};
        first->spelling = second->spelling = nullptr;
        merged.push_back(std::move(addition));
      }
      if (is_sum(op)) sums[op.results[0]] = merged.size();
      merged.push_back(std::move(op));
    }
    std::erase_if(merged, [](const Op& op) { return op.spelling == nullptr; });
    region.ops = std::move(merged);
  }

 private:
  // From the end, since what starts an asynchronous op gives its operands before its results.
  void rename(const Values& copies, const Values& originals) {
    for (size_t back = 1; back <= std::min(copies.size(), originals.size()); ++back)
      same_as_[copies[copies.size() - back]] = originals[originals.size() - back];
  }

  void splice(Region& region, std::vector<Op>& flat) {
    for (Op& op : region.ops) {
      for (int& value : op.operands) value = same_as_[value];
      if (op.spelling->name.ends_with("-done")) {
        rename(op.results, op.operands);
      } else if (op.kind == OpKind::kCall && op.regions.size() == 1 &&
                 op.regions[0].arguments.size() == op.operands.size()) {
        rename(op.regions[0].arguments, op.operands);
        splice(op.regions[0], flat);
        rename(op.results, op.regions[0].returned);
      } else {
        for (Region& inner : op.regions) flatten(inner);
        flat.push_back(std::move(op));
      }
    }
    for (int& value : region.returned) value = same_as_[value];
  }

  static bool is_sum(const Op& op) {
    return op.collective && op.operands.size() == 1 && op.results.size() == 1 && op.collective->combiner == "add" &&
           (op.collective->kind == CollectiveKind::kAllReduce || op.collective->kind == CollectiveKind::kReduceScatter);
  }

  bool are_alike(const Op& one, const Op& other) const {
    const auto facts = [&](const Op& op) {
      const Collective& own = *op.collective;
      return std::tie(own.kind, own.mesh, own.axes, own.listed, own.dim, program_->type_of(op.operands[0]).shape);
    };
    return facts(one) == facts(other);
  }

  void scatter_instead(Op& sum, Op& slice) const {
    Collective scatter = *sum.collective;
    if (scatter.kind != CollectiveKind::kAllReduce || scatter.listed.empty() ||
        program_->type_of(sum.results[0]).elements() !=
            program_->type_of(slice.results[0]).elements() * count_of(scatter.listed[0]))
      return;
    scatter.kind = CollectiveKind::kReduceScatter;
    slice = {sum.kind,     std::exchange(sum.spelling, nullptr),
             sum.operands, slice.results,
             {},           std::make_shared<const Collective>(std::move(scatter))};
  }

  Program* program_;
  std::vector<int> same_as_;
  std::vector<int> uses_;
};

}  // namespace

void simplify(Program& partitioned) {
  Simplifier simplifier(partitioned);
  simplifier.flatten(partitioned.functions[0].body);
  simplifier.merge_sums(partitioned.functions[0].body);
}

}  // namespace podsim::sharding
