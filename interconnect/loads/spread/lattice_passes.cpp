#include "interconnect/loads/spread/lattice_passes.h"

#include <algorithm>
#include <bit>

// Lanes are an array of vectors, which the targets with vectors of unknown size cannot have.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interconnect/loads/spread/lattice_passes.cpp"
#include <hwy/foreach_target.h>

#include "interconnect/loads/spread/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {
namespace {

using Run = LatticeWalk::Run;

// The batch's arrays, in locals that no store of a vector can be taken to change.
struct Walker {
  Walker(LatticeBatch& batch, const LatticeWalk::Pass& pass)
      : word(pass.words.data()),
        values(batch.values[0].lanes.data()),
        row_slots(batch.row_slots.data()),
        loads(batch.loads.data()) {}

  template <int kEdges>
  HWY_INLINE void count(const Run& run, Lanes& least) {
    double* const end = values + std::ptrdiff_t{kLanes} * run.last;
    for (double* own = values + std::ptrdiff_t{kLanes} * run.first; own < end; own += kLanes, word += kEdges) {
      Lanes paths = Lanes::at(values + word[0]);
      for (int e = 1; e < kEdges; ++e) paths = paths + Lanes::at(values + word[e]);
      paths.store(own);
      least = least.lesser(paths);
    }
  }

  // What a lane without paths comes to hold only reaches other such lanes, and dead links.
  template <int kEdges, int kSummed>
  HWY_INLINE void load(const Run& run) {
    double* const first = values + std::ptrdiff_t{kLanes} * run.first;
    for (double* own = values + std::ptrdiff_t{kLanes} * run.last; own > first;) {
      own -= kLanes;
      const Lanes paths = Lanes::at(own);
      Lanes onward = paths.reciprocal();
      double* const row = kSummed > 0 ? loads + row_slots[word[kEdges]] : nullptr;
      for (int e = 0; e < kEdges; ++e) {
        const Lanes beyond = Lanes::at(values + word[e]);
        onward = onward + beyond;
        if (e >= kSummed) continue;
        double* const link = row + word[kEdges + 1 + e];
        (Lanes::at(link) + paths * beyond).store(link);
      }
      onward.store(own);
      word += kEdges + (kSummed > 0 ? 1 + kSummed : 0);
    }
  }

  // These pick the loop that is unrolled for the run's numbers of edges.
  template <int kEdges = 1>
  HWY_INLINE void count_any(const Run& run, Lanes& least) {
    if constexpr (kEdges < topology::kPorts) {
      if (run.edges > kEdges) return count_any<kEdges + 1>(run, least);
    }
    count<kEdges>(run, least);
  }

  template <int kEdges = 0, int kSummed = std::max(kEdges - kAxes, 0)>
  HWY_INLINE void load_any(const Run& run) {
    if constexpr (kEdges < topology::kPorts && kSummed == std::max(kEdges - kAxes, 0)) {
      if (run.edges > kEdges) return load_any<kEdges + 1>(run);
    }
    if constexpr (kSummed < std::min(kEdges, kAxes)) {
      if (run.summed > kSummed) return load_any<kEdges, kSummed + 1>(run);
    }
    load<kEdges, kSummed>(run);
  }

  const std::uint32_t* word;
  double* values;
  const int* row_slots;
  double* loads;
};

HWY_INLINE Lanes sum_over_live_edges(const LatticeBatch& batch, const LatticeWalk::Pass& pass, int position) {
  const auto& neighbours = batch.walk->neighbours[position];
  const auto term = [&](int port) HWY_ATTR {
    return Lanes::of(batch.values[neighbours[port]]) *
           Lanes::ones_in(pass.ports[position][port] & batch.live[position][port]);
  };
  return (term(0) + term(1)) + (term(2) + term(3)) + (term(4) + term(5));
}

void list_troubled(LatticeBatch& batch) {
  batch.redone.clear();
  for (int word = 0; word < count_of(batch.troubled); ++word) {
    for (std::uint64_t bits = batch.troubled[word]; bits != 0; bits &= bits - 1)
      batch.redone.push_back(64 * word + std::countr_zero(bits));
  }
  if (batch.redone_paths.size() <= batch.redone.size()) batch.redone_paths.resize(batch.redone.size() + 1);
  batch.redone.push_back(count_of(batch.values));
}

void count_paths_in_lanes(LatticeBatch& batch) {
  const LatticeWalk& walk = *batch.walk;
  list_troubled(batch);
  batch.lost.clear();
  batch.values[0] = kLaneFactors[batch.sources];
  const Lanes in_use = Lanes::ones_in(batch.sources);
  Walker walker(batch, walk.outwards);
  int redone = batch.redone[0] == 0 ? 1 : 0;  // the source's own count needs no edge, and its sum no one reads
  batch.redone_starts.assign(2, redone);
  const Run* run = walk.outwards.runs.data();
  for (int level = 1; level + 1 < count_of(walk.level_starts); ++level) {
    Lanes least = in_use;
    for (const Run* end = walk.outwards.runs.data() + walk.outwards.level_ends[level - 1]; run < end; ++run)
      walker.count_any(*run, least);
    const int last = walk.level_starts[level + 1];
    for (; batch.redone[redone] < last; ++redone) {
      const Lanes paths = sum_over_live_edges(batch, walk.outwards, batch.redone[redone]);
      paths.store(batch.values[batch.redone[redone]]);
      paths.store(batch.redone_paths[redone]);
      least = least.lesser(paths);
    }
    batch.redone_starts.push_back(redone);
    if (!least.has_any_below(in_use)) continue;
    for (int position = walk.level_starts[level]; position < last; ++position) {
      if (Lanes::of(batch.values[position]).has_any_below(in_use)) batch.lost.push_back(position);
    }
  }
}

void add_loads_in_lanes(LatticeBatch& batch) {
  const LatticeWalk& walk = *batch.walk;
  Walker walker(batch, walk.inwards);
  const Run* run = walk.inwards.runs.data();
  int level = count_of(walk.inwards.level_ends);
  for (const int level_end : walk.inwards.level_ends) {
    --level;
    for (const Run* end = walk.inwards.runs.data() + level_end; run < end; ++run) walker.load_any(*run);
    for (int i = batch.redone_starts[level]; i < batch.redone_starts[level + 1]; ++i) {
      (Lanes::of(batch.redone_paths[i]).reciprocal() + sum_over_live_edges(batch, walk.inwards, batch.redone[i]))
          .store(batch.values[batch.redone[i]]);
    }
    for (; !batch.exits.empty() && batch.exits.back().position >= walk.level_starts[level]; batch.exits.pop_back())
      batch.values[batch.exits.back().position].lanes[batch.exits.back().lane] += batch.exits.back().messages;
  }
}

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace
}  // namespace podsim::interconnect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace podsim::interconnect {

HWY_EXPORT(count_paths_in_lanes);
HWY_EXPORT(add_loads_in_lanes);
HWY_EXPORT(target_name);

void count_paths(LatticeBatch& batch) { HWY_DYNAMIC_DISPATCH(count_paths_in_lanes)(batch); }
void add_loads(LatticeBatch& batch) { HWY_DYNAMIC_DISPATCH(add_loads_in_lanes)(batch); }
std::string_view vector_instructions() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace podsim::interconnect
#endif
