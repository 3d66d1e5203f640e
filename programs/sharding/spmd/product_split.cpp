#include "programs/sharding/spmd/product_split.h"

#include "base/units.h"
#include "programs/sharding/projection.h"
#include "programs/sharding/spmd/atoms.h"

namespace podsim::sharding {
namespace {

using Factors = absl::InlinedVector<int, 4>;
constexpr int kResult = 2;

class ProductPlanner {
 public:
  ProductPlanner(const Rule& rule, const std::array<Split, 3>& given, const std::array<double, 3>& bytes, Axes atoms)
      : left_(given), bytes_(bytes), unassigned_(std::move(atoms)), plan_{Split(rule.factors.size())} {
    for (int factor = 0; factor < count_of(rule.factors); ++factor) {
      const auto is_in = [&](int tensor) { return place_of(rule.tensors[tensor], factor) >= 0; };
      all_.push_back(factor);
      if (is_in(0) && is_in(1)) {
        (is_in(kResult) ? batch_ : contracting_).push_back(factor);
      } else if (is_in(kResult)) {
        own_[is_in(0) ? 0 : 1].push_back(factor);
      }
    }
  }

  ProductPlan run() && {
    if (only_scatters_sums()) {
      for (const int f : all_) plan_.split[f] = left_[is_in(0, f) ? 0 : 1][f];
      return std::move(plan_);
    }
    // Groups that lie on the same devices in both tensors are preferred to those that need a permute.
    for (bool goes_on = true; goes_on && !unassigned_.empty();) goes_on = assign_some(true) || assign_some(false);
    if (!unassigned_.empty() && !all_.empty()) assign(kResult, all_);
    std::reverse(plan_.stops[kResult].begin(), plan_.stops[kResult].end());
    return std::move(plan_);
  }

 private:
  Axes atoms_on(int tensor, const Factors& factors) const {
    Axes atoms;
    for (const int factor : factors)
      atoms.insert(atoms.end(), left_[tensor][factor].begin(), left_[tensor][factor].end());
    return atoms;
  }
  std::int64_t shards(int tensor, const Factors& factors) const { return shards_of(atoms_on(tensor, factors)); }
  std::int64_t replicas(int tensor) const { return shards_of(unassigned_) / shards(tensor, all_); }
  bool is_whole(int tensor) const { return shards(tensor, all_) == 1; }
  bool is_partly_replicated(int tensor) const { return !is_whole(tensor) && replicas(tensor) > 1; }
  double local_bytes(int tensor) const { return bytes_[tensor] / static_cast<double>(shards(tensor, all_)); }
  int larger_operand() const { return local_bytes(0) > local_bytes(1) ? 0 : 1; }

  bool agree(int one, int other, const Factors& factors) const {
    return std::all_of(factors.begin(), factors.end(), [&](int f) { return left_[one][f] == left_[other][f]; });
  }
  Factors with_as_many_shards(int one, int other, const Factors& factors) const {
    Factors same;
    std::copy_if(factors.begin(), factors.end(), std::back_inserter(same),
                 [&](int f) { return shards(one, {f}) > 1 && shards(one, {f}) == shards(other, {f}); });
    return same;
  }
  // The factors of the tensor that lie on exactly these atoms, if there are such.
  Factors lying_on(int tensor, const Axes& atoms) const {
    Factors found;
    for (const int factor : all_) {
      const Axes& own = left_[tensor][factor];
      if (!own.empty() && std::all_of(own.begin(), own.end(), [&](Axis atom) { return holds(atoms, atom); }))
        found.push_back(factor);
    }
    return shards(tensor, found) == shards_of(atoms) ? found : Factors();
  }

  void gather(int tensor, const Factors& factors) {
    for (const int factor : factors) left_[tensor][factor].clear();
  }

  Split split_of(int tensor) const {
    Split split = plan_.split;
    for (const int f : all_) split[f].insert(split[f].end(), left_[tensor][f].begin(), left_[tensor][f].end());
    return split;
  }
  void reshard_result_afterwards() { plan_.stops[kResult].push_back(split_of(kResult)); }

  // The product is split on these factors as the leader is. Where a tensor used those atoms otherwise, it takes others.
  bool assign(int leader, const Factors& factors) {
    const Axes atoms = atoms_on(leader, factors);
    for (const int f : factors)
      plan_.split[f].insert(plan_.split[f].end(), left_[leader][f].begin(), left_[leader][f].end());
    unassigned_ = without(unassigned_, atoms);
    for (int tensor = 0; tensor <= kResult; ++tensor) {
      bytes_[tensor] /= is_in(tensor, factors[0]) ? static_cast<double>(shards_of(atoms)) : 1;
      Axes spare = atoms_on(tensor, factors);
      spare.insert(spare.end(), unassigned_.begin(), unassigned_.end());
      gather(tensor, factors);
      for (const int factor : all_) replace_assigned(tensor, factor, spare);
      if (tensor != kResult) plan_.stops[tensor].push_back(split_of(tensor));
    }
    return true;
  }

  bool is_in(int tensor, int factor) const {
    const Factors& absent = tensor == kResult ? contracting_ : own_[1 - tensor];
    return std::find(absent.begin(), absent.end(), factor) == absent.end();
  }

  void replace_assigned(int tensor, int factor, const Axes& spare) {
    Axes& own = left_[tensor][factor];
    for (Axis& atom : own) {
      if (holds(unassigned_, atom)) continue;
      const Axes used = atoms_on(tensor, all_);
      const auto* other = std::find_if(spare.begin(), spare.end(), [&](Axis one) {
        return one.size == atom.size && holds(unassigned_, one) && !holds(used, one);
      });
      if (other == spare.end()) return own.clear();
      atom = *other;
    }
  }

  // Whether the operands fit together as they are, and the result is theirs but for being split over summed atoms too.
  bool only_scatters_sums() const {
    const Axes summed = atoms_on(0, contracting_);
    const Axes of_left = atoms_on(0, own_[0]);
    const Axes of_right = atoms_on(1, own_[1]);
    const auto only_gains_summed = [&](int f) {
      const Axes& made = left_[is_in(0, f) ? 0 : 1][f];
      const Axes& wanted = left_[kResult][f];
      return !is_in(kResult, f) ||
             (is_prefix(made, wanted) && std::all_of(wanted.begin() + count_of(made), wanted.end(),
                                                     [&](Axis atom) { return holds(summed, atom); }));
    };
    return agree(0, 1, contracting_) && agree(0, 1, batch_) &&
           std::all_of(all_.begin(), all_.end(), only_gains_summed) &&
           std::none_of(of_left.begin(), of_left.end(), [&](Axis atom) { return holds(of_right, atom); });
  }

  bool assign_some(bool on_same_devices) {
    return assign_all(false) || assign_batch(on_same_devices) || assign_own(on_same_devices) ||
           assign_contracting(on_same_devices) || leave_out_replicas() || assign_all(true);
  }

  // All devices go to one kind of dimension.
  bool assign_all(bool follows_result_alone) {
    if (is_partly_replicated(0) || is_partly_replicated(1) || is_partly_replicated(kResult)) return false;
    const auto fills = [&](int tensor, const Factors& factors) {
      return shards(tensor, factors) == shards_of(unassigned_);
    };
    if (fills(0, batch_) && agree(0, 1, batch_)) return assign(0, batch_);
    if (fills(kResult, batch_) && (follows_result_alone || agree(0, kResult, batch_) || agree(1, kResult, batch_)))
      return assign(kResult, batch_);
    if (fills(0, contracting_) && fills(1, contracting_)) return assign(larger_operand(), contracting_);
    for (const int side : {0, 1}) {
      if (fills(kResult, own_[side]) && (follows_result_alone || agree(side, kResult, own_[side])))
        return assign(kResult, own_[side]);
    }
    for (const int side : {0, 1}) {
      if (is_whole(kResult) && fills(side, contracting_) && is_whole(1 - side) && bytes_[side] > bytes_[kResult])
        return assign(side, contracting_);
    }
    return false;
  }

  // What an operand must gather to free devices for as many batch shards as the result has.
  std::optional<Factors> room_for_batch(int side) const {
    const std::int64_t more = shards(kResult, batch_) / shards(side, batch_);
    const std::int64_t contracted = shards(side, contracting_);
    if (more == 0) return std::nullopt;
    if (replicas(side) % more == 0) return Factors();
    if (more == shards(side, own_[side]) && (more != contracted || contracted == shards(1 - side, contracting_)))
      return own_[side];
    return more == contracted ? std::optional(contracting_) : std::nullopt;
  }

  bool assign_batch(bool on_same_devices) {
    const std::int64_t wanted = shards(kResult, batch_);
    if (wanted == 1 || (shards(0, batch_) != wanted && shards(1, batch_) != wanted)) return false;
    if (shards(0, with_as_many_shards(0, 1, batch_)) == wanted && (!on_same_devices || agree(0, 1, batch_))) {
      assign(larger_operand(), batch_);
      reshard_result_afterwards();
      return true;
    }
    const std::array room{room_for_batch(0), room_for_batch(1)};
    for (const int side : {0, 1}) {
      if (!room[side] || (on_same_devices && !is_whole(side) && !agree(side, kResult, batch_))) return false;
    }
    for (const int side : {0, 1}) gather(side, room[side].value_or(Factors()));
    return assign(kResult, batch_);
  }

  // The operand whose own dimensions lead, and which of them; of two, the one that leaves less to gather.
  std::pair<int, Factors> own_match() const {
    const auto matches = [&](int side) {
      return shards(side, own_[side]) > 1 && shards(side, own_[side]) == shards(kResult, own_[side]);
    };
    const auto gathered = [&](int side) {
      return static_cast<double>(shards(side, own_[side])) * local_bytes(1 - side);
    };
    if (matches(0) || matches(1)) {
      const int side = matches(0) && (!matches(1) || gathered(0) < gathered(1)) ? 0 : 1;
      return {side, own_[side]};
    }
    const int side = shards(0, own_[0]) > 1 && shards(kResult, own_[0]) > 1 ? 0 : 1;
    return {side, with_as_many_shards(side, kResult, own_[side])};
  }

  // The operand takes its own dimensions' atoms from the result, and the contracted ones' from the other operand.
  void follow_the_others(int side) {
    gather(side, all_);
    for (const int factor : all_) {
      if (!is_in(side, factor)) continue;
      const Axes used = atoms_on(side, all_);
      const Axes& wanted = left_[is_in(kResult, factor) ? kResult : 1 - side][factor];
      if (std::none_of(wanted.begin(), wanted.end(), [&](Axis atom) { return holds(used, atom); }))
        left_[side][factor] = wanted;
    }
  }

  bool assign_own(bool on_same_devices) {
    const auto [side, factors] = own_match();
    if (factors.empty() || (on_same_devices && !agree(side, kResult, factors))) return false;
    const int other = 1 - side;
    const std::int64_t groups = shards(kResult, factors);
    const bool frees_contracting =
        shards(other, contracting_) == groups && shards(other, own_[other]) == shards(kResult, own_[other]);
    const bool frees_own = shards(other, own_[other]) == groups && shards(0, contracting_) == shards(1, contracting_);
    if (const Factors found = lying_on(other, atoms_on(kResult, factors)); !found.empty()) {
      // If it has enough replicas, those take the place of the shards that it gives up.
      const Axes spare = without(unassigned_, atoms_on(other, all_));
      const bool swaps = replicas(other) % groups == 0;
      gather(other, found);
      if (swaps) left_[other][found[0]] = spare;
    } else if (replicas(other) % groups != 0) {
      const bool is_small = local_bytes(other) <= local_bytes(kResult);
      if (frees_contracting || frees_own) {
        gather(other, frees_contracting && (!frees_own || is_small) ? contracting_ : own_[other]);
      } else {
        follow_the_others(other);
      }
    }
    return assign(kResult, factors);
  }

  // The result's factors over which the sums are scattered; none if they are all-reduced.
  Factors scattered_over(const Axes& atoms) const {
    if (replicas(kResult) % shards_of(atoms) == 0) return {};
    if (Factors found = lying_on(kResult, atoms); !found.empty()) return found;
    for (const Factors* factors : {own_.data(), &own_[1], &batch_}) {
      if (shards(kResult, *factors) == shards_of(atoms)) return *factors;
    }
    return all_;
  }

  bool assign_contracting(bool on_same_devices) {
    const bool all_match = shards(0, contracting_) == shards(1, contracting_) && shards(0, contracting_) > 1;
    const Factors factors = all_match ? contracting_ : with_as_many_shards(0, 1, contracting_);
    if (factors.empty() || (on_same_devices && !agree(0, 1, factors))) return false;
    const int leader = larger_operand();
    Axes atoms = atoms_on(leader, factors);
    const Factors scattered = scattered_over(atoms);
    const Split wanted = left_[kResult];
    const Axes kept = atoms_on(kResult, scattered);
    const bool scatters = shards_of(kept) == shards_of(atoms) ||
                          std::all_of(kept.begin(), kept.end(), [&](Axis atom) { return holds(atoms, atom); });
    gather(kResult, scattered);
    assign(leader, factors);
    Split summed = split_of(kResult);
    for (const int factor : scatters ? scattered : Factors()) {
      for (const Axis like : wanted[factor]) {
        auto* atom = std::find(atoms.begin(), atoms.end(), like);
        if (atom == atoms.end())
          atom = std::find_if(atoms.begin(), atoms.end(), [&](Axis one) { return one.size == like.size; });
        summed[factor].push_back(*atom);
        atoms.erase(atom);
      }
    }
    plan_.stops[kResult].push_back(std::move(summed));
    return true;
  }

  // Whole operands are sliced as the result is.
  bool leave_out_replicas() {
    if (!is_whole(0) || !is_whole(1) || !is_partly_replicated(kResult)) return false;
    unassigned_ = atoms_on(kResult, all_);
    return true;
  }

  std::array<Split, 3> left_;    // of each tensor, what is not yet assigned
  std::array<double, 3> bytes_;  // within one group
  Axes unassigned_;
  Factors all_;
  Factors batch_;
  Factors contracting_;
  std::array<Factors, 2> own_;  // that one operand shares with the result
  ProductPlan plan_;
};

}  // namespace

ProductPlan plan_product(const Rule& rule, const std::array<Split, 3>& given, const std::array<double, 3>& bytes,
                         const Axes& atoms) {
  return ProductPlanner(rule, given, bytes, atoms).run();
}

}  // namespace podsim::sharding
