#include "programs/sharding/spmd/reshard.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/units.h"
#include "programs/sharding/spmd/atoms.h"

namespace podsim::sharding {
namespace {

using Layout = AtomLayout;
using MoveKind = Move::Kind;

using sharding::holds;
bool holds(const Layout& layout, Axis atom) {
  return std::any_of(layout.begin(), layout.end(), [&](const Axes& atoms) { return holds(atoms, atom); });
}
bool starts(const Axes& shorter, const Axes& longer) {
  return shorter.size() <= longer.size() && std::equal(shorter.begin(), shorter.end(), longer.begin());
}

// One way from here to there.
class Route {
 public:
  struct Ends {
    const Sizes* shape;
    Layout goal;
    const Mesh* from;
    const Mesh* to;
    bool lists_pairs;
  };

  Route(const Ends& ends, Layout start, Axes partial, Sizes local)
      : ends_(&ends),
        goal_(ends.goal),
        now_(std::move(start)),
        partial_(std::move(partial)),
        local_(std::move(local)) {}

  // Slices what is free, moves what fits elsewhere, and otherwise gathers an atom. Sums may be put off in the hope of
  // scattering them later.
  ReshardPlan by_axes(bool puts_sums_off) && {
    // Shards that are padded do not nest, so such a dimension is first made whole.
    for (size_t dim = 0; dim < now_.size(); ++dim) {
      if (!now_[dim].empty() && now_[dim] != goal_[dim] && !is_even(dim)) goal_[dim].clear();
    }
    for (const bool is_last : {false, true}) {
      if (is_last) goal_ = ends_->goal;
      while (now_ != goal_ || !partial_.empty()) {
        if (slice_free() || sum_up(puts_sums_off) || move_suffix()) continue;
        if (now_ == goal_) {
          sum_up(false);
        } else {
          gather_one();
        }
      }
    }
    return std::move(plan_);
  }

  // Gives each dimension its number of shards with whatever atoms, and then permutes.
  std::optional<ReshardPlan> by_counts() && {
    for (size_t dim = 0; dim < now_.size(); ++dim) {
      if (!is_even(dim) && shards_of(now_[dim]) != shards_of(goal_[dim])) return std::nullopt;
    }
    Axes universe;
    for (const Layout* layout : {&goal_, &now_}) {
      for (const Axes& atoms : *layout)
        std::copy_if(atoms.begin(), atoms.end(), std::back_inserter(universe),
                     [&](Axis atom) { return !holds(universe, atom); });
    }
    for (int dim = 0; dim < count_of(now_); ++dim) {
      for (const Axis wanted : goal_[dim]) {
        if (surplus(dim, wanted.size) < 0 && !make_up(dim, wanted.size, universe)) return std::nullopt;
      }
    }
    sum_up(false);
    Layout next = goal_;
    for (int dim = 0; dim < count_of(now_); ++dim) {
      for (const Axis atom : universe) {
        if (!holds(next, atom) && shards_of(now_[dim]) / shards_of(next[dim]) % atom.size == 0)
          next[dim].push_back(atom);
      }
    }
    if (next != now_ || !ends_->from->is_like(*ends_->to)) permute(next);
    while (now_ != goal_) gather_one();
    return std::move(plan_);
  }

 private:
  bool is_even(size_t dim) const {
    return (*ends_->shape)[dim] % shards_of(now_[dim]) == 0 && (*ends_->shape)[dim] % shards_of(ends_->goal[dim]) == 0;
  }

  int surplus(int dim, int prime) const {
    const auto count = [&](const Axes& atoms) {
      return static_cast<int>(std::count_if(atoms.begin(), atoms.end(), [&](Axis atom) { return atom.size == prime; }));
    };
    return count(now_[dim]) - count(goal_[dim]);
  }

  bool make_up(int dim, int prime, const Axes& universe) {
    for (int other = 0; other < count_of(now_); ++other) {
      if (surplus(other, prime) <= 0) continue;
      if (now_[other].back().size != prime) return false;
      return exchange(other, dim, 1);
    }
    const auto spare = std::find_if(universe.begin(), universe.end(),
                                    [&](Axis atom) { return atom.size == prime && !holds(now_, atom); });
    return spare != universe.end() && slice(dim, *spare);
  }

  // Joins the move to the one before, if that is the same but for its axes.
  void add(MoveKind kind, const Axes& atoms, int dim, int source, const Sizes& before) {
    const bool shrinks = kind == MoveKind::kAllGather || kind == MoveKind::kAllToAll;
    std::vector<Move>& moves = plan_.moves;
    Axes all = atoms;
    Sizes start = before;
    if (!moves.empty() && moves.back().kind == kind && moves.back().dim == dim && moves.back().source == source &&
        kind != MoveKind::kPermute && (kind != MoveKind::kAllToAll || may_join_)) {
      all.insert(shrinks ? all.end() : all.begin(), moves.back().axes.begin(), moves.back().axes.end());
      start = moves.back().before;
      plan_.elements_sent -= cost_of(moves.back());
      moves.pop_back();
      // Moved together, they keep their order.
      if (kind == MoveKind::kAllToAll) std::copy(all.begin(), all.end(), now_[dim].end() - count_of(all));
    }
    plan_.elements_sent += cost_of(moves.emplace_back(Move{kind, all, dim, source, start, local_}));
  }

  static double cost_of(const Move& move) {
    const auto shards = static_cast<double>(shards_of(move.axes));
    const double others = (shards - 1) / shards;
    return static_cast<double>(product_of(move.before)) *
           std::array{0.0, 0.0, others, 2 * others, others, 1.0, shards - 1, 0.0}[static_cast<int>(move.kind)];
  }

  void split_dim(int dim, std::int64_t by) {
    if (now_[dim].empty()) local_[dim] = round_up(local_[dim], shards_of(ends_->goal[dim]));
    local_[dim] /= by;
  }

  void trim_if_whole(int dim) {
    if (!now_[dim].empty() || local_[dim] == (*ends_->shape)[dim]) return;
    const Sizes before = local_;
    local_[dim] = (*ends_->shape)[dim];
    add(MoveKind::kTrim, {}, dim, 0, before);
  }

  bool slice(int dim, Axis atom) {
    const Sizes before = local_;
    const bool scatters = holds(partial_, atom);
    if (scatters) partial_.erase(std::find(partial_.begin(), partial_.end(), atom));
    split_dim(dim, atom.size);
    now_[dim].push_back(atom);
    add(scatters ? MoveKind::kReduceScatter : MoveKind::kSlice, {atom}, dim, 0, before);
    return true;
  }

  // Plain slices go first, so that less is summed.
  bool slice_free() {
    for (const bool scatters : {false, true}) {
      for (int dim = 0; dim < count_of(now_); ++dim) {
        if (now_[dim].size() >= goal_[dim].size() || !starts(now_[dim], goal_[dim])) continue;
        const Axis atom = goal_[dim][now_[dim].size()];
        if (!holds(now_, atom) && holds(partial_, atom) == scatters) return slice(dim, atom);
      }
    }
    return false;
  }

  bool sum_up(bool spares_wanted) {
    Axes atoms;
    Axes spared;
    for (const Axis atom : partial_) (spares_wanted && holds(goal_, atom) ? spared : atoms).push_back(atom);
    partial_ = spared;
    if (!atoms.empty()) add(MoveKind::kAllReduce, atoms, 0, 0, local_);
    return !atoms.empty();
  }

  bool exchange(int source, int dim, int count) {
    const Sizes before = local_;
    const Axes atoms(now_[source].end() - count, now_[source].end());
    now_[source].resize(now_[source].size() - count);
    local_[source] *= shards_of(atoms);
    split_dim(dim, shards_of(atoms));
    now_[dim].insert(now_[dim].end(), atoms.begin(), atoms.end());
    add(MoveKind::kAllToAll, atoms, dim, source, before);
    trim_if_whole(source);
    return true;
  }

  bool move_suffix() {
    may_join_ = false;
    for (int dim = 0; dim < count_of(now_); ++dim) {
      if (now_[dim].size() >= goal_[dim].size() || !starts(now_[dim], goal_[dim])) continue;
      const Axes missing(goal_[dim].begin() + count_of(now_[dim]), goal_[dim].end());
      for (int source = 0; source < count_of(now_); ++source) {
        const Axes suffix(std::find(now_[source].begin(), now_[source].end(), missing[0]), now_[source].end());
        if (!suffix.empty() && starts(suffix, missing)) return exchange(source, dim, count_of(suffix));
      }
    }
    return false;
  }

  // Gathers one atom. It prefers one that blocks another move, and avoids one that the goal needs again.
  void gather_one() {
    std::pair best(-1, 0);
    for (int dim = 0; dim < count_of(now_); ++dim) {
      if (starts(now_[dim], goal_[dim])) continue;
      const auto* stray = std::mismatch(now_[dim].begin(), now_[dim].end(), goal_[dim].begin(), goal_[dim].end()).first;
      const bool unblocks =
          !starts(goal_[dim], now_[dim]) ||
          std::any_of(stray, std::as_const(now_[dim]).end(), [&](Axis atom) { return holds(goal_, atom); });
      best = std::max(best, std::pair(holds(goal_, now_[dim].back()) ? 1 : unblocks ? 2 : 0, -dim));
    }
    const int dim = -best.second;
    const Sizes before = local_;
    const Axis atom = now_[dim].back();
    now_[dim].pop_back();
    local_[dim] *= atom.size;
    add(MoveKind::kAllGather, {atom}, dim, 0, before);
    trim_if_whole(dim);
    plan_.gathers_in_full |= std::all_of(now_.begin(), now_.end(), [](const Axes& atoms) { return atoms.empty(); });
  }

  // Devices that already have their block keep it, and the others pair up in order.
  void permute(const Layout& next) {
    add(MoveKind::kPermute, {}, 0, 0, local_);
    plan_.mesh_changes_at = count_of(plan_.moves);
    std::array<Axes, 2> flat;
    for (size_t dim = 0; dim < next.size(); ++dim) {
      flat[0].insert(flat[0].end(), now_[dim].begin(), now_[dim].end());
      flat[1].insert(flat[1].end(), next[dim].begin(), next[dim].end());
    }
    now_ = next;
    std::map<int, std::array<std::set<int>, 2>> by_block;
    for (int position = 0; ends_->lists_pairs && position < ends_->from->devices(); ++position) {
      by_block[ends_->from->shard_at(position, flat[0])][0].insert(ends_->from->device_at(position));
      by_block[ends_->to->shard_at(position, flat[1])][1].insert(ends_->to->device_at(position));
    }
    for (auto& [block, sides] : by_block) {
      for (const int device : std::set(sides[0])) {
        if (sides[1].erase(device) == 0) continue;
        sides[0].erase(device);
        plan_.moves.back().pairs.push_back({device, device});
      }
      for (auto has = sides[0].begin(), needs = sides[1].begin(); has != sides[0].end(); ++has, ++needs)
        plan_.moves.back().pairs.push_back({*has, *needs});
    }
  }

  const Ends* ends_;
  Layout goal_;
  Layout now_;
  Axes partial_;
  Sizes local_;
  bool may_join_ = true;
  ReshardPlan plan_;
};

ReshardPlan through_whole(const std::vector<Mesh>& meshes, const Sizes& shape, const Sharding& from,
                          const Sharding& to) {
  Sharding whole{from.mesh};
  whole.dims.resize(shape.size());
  ReshardPlan plan = plan_reshard(meshes, shape, from, whole, false);
  plan.mesh_changes_at = count_of(plan.moves);
  whole.mesh = to.mesh;
  for (const Move& move : plan_reshard(meshes, shape, whole, to, false).moves) plan.moves.push_back(move);
  return plan;
}

// A dimension of size 1 lies on the first device along its axes. Summing with zeros spreads it for less than a gather
// of everyone's padding.
std::optional<ReshardPlan> by_summing(const std::vector<Mesh>& meshes, const Sizes& shape, Sharding from,
                                      const Sharding& to, bool lists_pairs) {
  for (size_t dim = 0; dim < shape.size() && from.unreduced.empty() && to.unreduced.empty(); ++dim) {
    if (shape[dim] != 1 || shards_of(from.dims[dim].axes) <= 2 || !to.dims[dim].axes.empty()) continue;
    from.unreduced.swap(from.dims[dim].axes);
    ReshardPlan plan = plan_reshard(meshes, shape, from, to, lists_pairs);
    const Sizes local = local_shape(shape, from);
    plan.moves.insert(plan.moves.begin(), Move{MoveKind::kUnreduce, from.unreduced, 0, 0, local, local});
    ++plan.mesh_changes_at;
    return plan;
  }
  return std::nullopt;
}

}  // namespace

ReshardPlan plan_reshard(const std::vector<Mesh>& meshes, const Sizes& shape, const Sharding& from, const Sharding& to,
                         bool lists_pairs) {
  const bool is_one_mesh = from.mesh == to.mesh || meshes[from.mesh].is_like(meshes[to.mesh]);
  const Atomiser atomiser(meshes[from.mesh], {&from, &to});
  const bool is_plain = from.unreduced.empty() && to.unreduced.empty() && from.is_split() && to.is_split();
  if (!atomiser.is_possible() || (!is_one_mesh && (!is_plain || meshes[from.mesh].axes != meshes[to.mesh].axes)))
    return through_whole(meshes, shape, from, to);
  const Route::Ends ends{&shape, atomiser.atoms(to), &meshes[from.mesh], &meshes[to.mesh], lists_pairs};
  const Axes kept = atomiser.atoms(to.unreduced);
  const Axes unreduced = atomiser.atoms(from.unreduced);
  const Axes partial = without(unreduced, kept);
  const Route start(ends, atomiser.atoms(from), partial, local_shape(shape, from));
  ReshardPlan best = is_one_mesh ? Route(start).by_axes(false) : through_whole(meshes, shape, from, to);
  const auto consider = [&](std::optional<ReshardPlan> other) {
    if (other && other->elements_sent < best.elements_sent) best = *std::move(other);
  };
  if (best.elements_sent > 0 && !partial.empty()) consider(Route(start).by_axes(true));
  if (best.elements_sent > 0 && kept.empty()) consider(Route(start).by_counts());
  if (best.elements_sent > 0) consider(by_summing(meshes, shape, from, to, lists_pairs));
  const Axes gained = without(kept, unreduced);
  if (!gained.empty())
    best.moves.push_back({MoveKind::kUnreduce, gained, 0, 0, local_shape(shape, to), local_shape(shape, to)});
  for (Move& move : best.moves) move.axes = joined(move.axes);
  return best;
}

}  // namespace podsim::sharding
