#include "programs/sharding/spmd/detours.h"

#include "programs/sharding/spmd/atoms.h"

#include <algorithm>

namespace podsim::sharding {
namespace {

Sizes shard_counts(const Sharding& sharding) {
  Sizes counts;
  for (const Dimension& dim : sharding.dims) counts.push_back(shards_of(dim.axes));
  return counts;
}

bool divides_everywhere(const Sizes& fewer, const Sizes& more) {
  return std::equal(fewer.begin(), fewer.end(), more.begin(), [](auto a, auto b) { return b % a == 0; });
}

// Two dimensions pool their shards in one, or one shares its shards with another.
bool merges_or_splits(const Sizes& from, const Sizes& to) {
  Sizes changed;
  for (size_t dim = 0; dim < from.size(); ++dim) {
    if (from[dim] != to[dim]) changed.insert(changed.end(), {from[dim], to[dim]});
  }
  return changed.size() == 4 && product_of(from) == product_of(to) && std::count(changed.begin(), changed.end(), 1) > 0;
}

// By slicing, by gathering, or by all-to-alls, each perhaps with a permute.
bool is_direct(const Sizes& from, const Sizes& to) {
  return divides_everywhere(from, to) || divides_everywhere(to, from) ||
         std::is_permutation(from.begin(), from.end(), to.begin()) || merges_or_splits(from, to);
}

class DetourFinder {
 public:
  DetourFinder(const Sharding& to, Axes usable, const Atomiser& atomiser)
      : goal_(shard_counts(to)), usable_(std::move(usable)), atomiser_(&atomiser) {}

  // Appends the stops, if there is a way that keeps the tensor split.
  bool find(const Sharding& from, std::vector<Sharding>& stops) const {
    const Sizes counts = shard_counts(from);
    if (is_direct(counts, goal_)) return true;
    std::optional<Sharding> stop = with_one_dimension_gathered(from, counts);
    if (!stop) stop = with_replicas_spread(from, counts);
    if (!stop) return false;
    stops.push_back(*stop);
    if (find(*stop, stops)) return true;
    stops.pop_back();
    return false;
  }

  // Dimensions that have the right number of shards stay as they are.
  Sharding gathered(Sharding from) const {
    for (size_t dim = 0; dim < goal_.size(); ++dim) {
      if (shards_of(from.dims[dim].axes) != goal_[dim]) from.dims[dim].axes.clear();
    }
    return from;
  }

 private:
  // If that leaves as many replicas as the goal has.
  std::optional<Sharding> with_one_dimension_gathered(Sharding from, const Sizes& counts) const {
    for (size_t dim = 0; dim < counts.size(); ++dim) {
      if (counts[dim] == 1 || counts[dim] == goal_[dim] || product_of(counts) != counts[dim] * product_of(goal_))
        continue;
      from.dims[dim].axes.clear();
      return from;
    }
    return std::nullopt;
  }

  // If the goal has no replicas, they become shards of the first whole dimension that can take them.
  std::optional<Sharding> with_replicas_spread(Sharding from, const Sizes& counts) const {
    const std::int64_t replicas = shards_of(usable_) / product_of(counts);
    if (replicas <= 1 || product_of(goal_) != shards_of(usable_)) return std::nullopt;
    Axes spare = usable_;
    for (const Axes& atoms : atomiser_->atoms(from)) spare = without(spare, atoms);
    for (size_t dim = 0; dim < counts.size(); ++dim) {
      if (counts[dim] != 1 || goal_[dim] % replicas != 0) continue;
      from.dims[dim].axes = joined(spare);
      return from;
    }
    return std::nullopt;
  }

  Sizes goal_;
  Axes usable_;
  const Atomiser* atomiser_;
};

}  // namespace

std::vector<Sharding> detour_between(const Mesh& mesh, const Sharding& from, const Sharding& to, const Axes& manual) {
  const auto only_gains_axes = [](const Dimension& a, const Dimension& b) { return is_prefix(a.axes, b.axes); };
  if (std::equal(from.dims.begin(), from.dims.end(), to.dims.begin(), only_gains_axes)) return {};
  const Atomiser atomiser(mesh, {&from, &to});
  if (!atomiser.is_possible() || !to.unreduced.empty()) return {};
  std::vector<Sharding> stops;
  Sharding summed = from;
  summed.unreduced.clear();
  if (summed != from) stops.push_back(summed);
  const DetourFinder finder(to, atomiser.atoms_but(manual), atomiser);
  if (!finder.find(summed, stops)) stops.push_back(finder.gathered(summed));
  return stops;
}

}  // namespace podsim::sharding
