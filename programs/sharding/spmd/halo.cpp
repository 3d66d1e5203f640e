#include "programs/sharding/spmd/halo.h"

#include <algorithm>
#include <set>

#include "base/units.h"
#include "programs/sharding/windows.h"

namespace podsim::sharding {
namespace {

using Range = std::pair<std::int64_t, std::int64_t>;  // first and last

// A user's own rule may stand in for the check of the ranges.
Reach slice_reach(const Spelling& spelling, size_t dim) {
  const std::vector<SliceRange> ranges = slice_ranges(spelling);
  return dim < ranges.size() ? Reach{std::max<std::int64_t>(ranges[dim].stride, 1), -ranges[dim].start} : Reach{};
}

Range share_of(std::int64_t size, std::int64_t shards, std::int64_t shard) {
  const std::int64_t each = ceil_div(size, shards);
  return {shard * each, std::min(size, (shard + 1) * each) - 1};
}

class HaloFinder {
 public:
  HaloFinder(const Op& op, const Program& program, std::span<const Sharding> shardings)
      : op_(&op), program_(&program), shardings_(shardings) {}

  void add(int operand, int dim) {
    const Spelling& spelling = *op_->spelling;
    const std::int64_t size = size_of(operand, dim);
    const std::int64_t results = op_->kind == OpKind::kConvolution ? 0 : size_of(count_of(op_->operands), dim);
    const std::int64_t window = entry(spelling, {"window_dimensions"}, dim, 1);
    const std::vector<std::int64_t> reversed = spelling.numbers({"dims", "dimensions"});
    std::int64_t earlier = 0;
    switch (op_->kind) {
      case OpKind::kSlice:
        return exchange(operand, dim, slice_reach(spelling, dim), results, false);
      case OpKind::kPad:
        return exchange(
            operand, dim,
            {.before = entry(spelling, {"low", "edge_padding_low"}, dim, 0),
             .spread = 1 + std::max<std::int64_t>(0, entry(spelling, {"interior", "interior_padding"}, dim, 0))},
            results, false);
      case OpKind::kReverse:
        return exchange(
            operand, dim,
            std::find(reversed.begin(), reversed.end(), dim) == reversed.end() ? Reach{} : Reach{-1, 1 - size}, results,
            false);
      case OpKind::kConcatenate:
        for (int other = 0; other < operand && dim == spelling.number({"dim", "dimension"}, 0); ++other)
          earlier += size_of(other, dim);
        return exchange(operand, dim, {.before = earlier}, results, false);
      case OpKind::kReduceWindow:
        return exchange(operand, dim, window_reach(spelling, dim, window), results, false);
      case OpKind::kSelectAndScatter:
        if (operand == 0) exchange(operand, dim, window_reach(spelling, dim, window), size_of(1, dim), false);
        return;
      default:
        if (operand == 0) add_spatial(dim);
    }
  }

  std::vector<Halo> halos() && { return std::move(halos_); }

 private:
  std::int64_t size_of(int tensor, size_t dim) const {
    return program_->type_of(tensor < count_of(op_->operands) ? op_->operands[tensor] : op_->results[0]).shape[dim];
  }

  // In the gradient of a convolution's weights, it is the kernel that is split.
  void add_spatial(int dim) {
    const std::array<std::string, 3> labels = convolution_labels(*op_, count_of(shardings_[0].dims));
    const char label = labels[0][dim];
    if (label > '9') return;
    const size_t of_kernel = labels[1].find(label);
    exchange(0, dim, window_reach(*op_->spelling, label - '0', size_of(1, of_kernel)),
             size_of(2, labels[2].find(label)), !shardings_[1].dims[of_kernel].axes.empty());
  }

  void exchange(int operand, int dim, const Reach& reach, std::int64_t results, bool splits_window) {
    const std::int64_t size = size_of(operand, dim);
    const std::int64_t shards = shards_of(shardings_[operand].dims[dim].axes);
    const std::int64_t each = ceil_div(size, shards);
    std::map<std::int64_t, Halo> by_distance;
    for (int shard = 0; shard < shards && each > 0; ++shard) {
      const Range outputs = splits_window ? Range{0, results - 1} : share_of(results, shards, shard);
      const Range taps = splits_window ? share_of(reach.window, shards, shard) : Range{0, reach.window - 1};
      if (outputs.first > outputs.second || taps.first > taps.second) continue;
      const auto [low, high] = std::minmax({outputs.first * reach.stride, outputs.second * reach.stride});
      const std::int64_t first =
          (std::max<std::int64_t>(low + taps.first * reach.dilation - reach.before, 0) + reach.spread - 1) /
          reach.spread;
      const std::int64_t end = high + taps.second * reach.dilation - reach.before;
      const std::int64_t last = end < 0 ? -1 : std::min(end / reach.spread, size - 1);
      for (std::int64_t owner = first / each; first <= last && owner <= last / each; ++owner) {
        if (owner == shard) continue;
        Halo& halo = by_distance.try_emplace(owner - shard, Halo{operand, dim, 0}).first->second;
        halo.width = std::max(halo.width, std::min(last, (owner + 1) * each - 1) - std::max(first, owner * each) + 1);
        halo.senders[shard] = static_cast<int>(owner);
      }
    }
    // Those with no sender or receiver in common go together in a reversal.
    std::set<int> sending;
    for (const auto& [distance, halo] : by_distance) {
      const auto is_busy = [&](auto pair) {
        return sending.contains(pair.second) || halos_.back().senders.contains(pair.first);
      };
      if (sending.empty() || reach.stride > 0 || std::any_of(halo.senders.begin(), halo.senders.end(), is_busy)) {
        halos_.push_back({operand, dim, 0});
        sending.clear();
      }
      halos_.back().width = std::max(halos_.back().width, halo.width);
      for (const auto& [receiver, sender] : halo.senders) sending.insert(halos_.back().senders[receiver] = sender);
    }
  }

  const Op* op_;
  const Program* program_;
  std::span<const Sharding> shardings_;
  std::vector<Halo> halos_;
};

}  // namespace

std::vector<Halo> halos_of(const Op& op, const Program& program, std::span<const Sharding> shardings) {
  constexpr std::array kMoving{OpKind::kSlice,       OpKind::kPad,          OpKind::kReverse,
                               OpKind::kConcatenate, OpKind::kReduceWindow, OpKind::kSelectAndScatter,
                               OpKind::kConvolution};
  if (std::find(kMoving.begin(), kMoving.end(), op.kind) == kMoving.end() || op.spelling->has_custom_rule()) return {};
  HaloFinder finder(op, program, shardings);
  for (int operand = 0; operand < count_of(op.operands); ++operand) {
    for (int dim = 0; dim < count_of(shardings[operand].dims); ++dim) {
      if (!shardings[operand].dims[dim].axes.empty()) finder.add(operand, dim);
    }
  }
  return std::move(finder).halos();
}

std::vector<Halo> halos_of_roll(int dim, std::int64_t size, int shards, std::int64_t shift) {
  const std::int64_t each = size / shards;
  std::vector<Halo> halos;
  for (const int farther : {0, 1}) {
    const auto distance = static_cast<int>((shift / each + farther) % shards);
    Halo halo{0, dim, farther == 1 ? shift % each : each - shift % each};
    for (int shard = 0; shard < shards; ++shard) halo.senders[(shard + distance) % shards] = shard;
    if (distance != 0 && halo.width > 0) halos.push_back(std::move(halo));
  }
  return halos;
}

}  // namespace podsim::sharding
