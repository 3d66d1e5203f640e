#include "interconnect/kernel/lattice_passes.h"

// A batch is an array of vectors, which the targets with vectors of unknown size cannot have.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interconnect/kernel/lattice_passes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, kLanes>;
using Vector = hn::Vec<Tag>;
using Edge = LatticeWalk::Edge;

constexpr Tag kTag;
constexpr size_t kWidth = hn::MaxLanes(kTag);
constexpr size_t kVectors = kLanes / kWidth;
using Vectors = std::array<Vector, kVectors>;

// 1 in the lanes of a mask and 0 in the others.
constexpr std::array<LaneValues, kAllLanes + 1> kFactors = [] {
  std::array<LaneValues, kAllLanes + 1> factors{};
  for (unsigned mask = 0; mask <= kAllLanes; ++mask) {
    for (int lane = 0; lane < kLanes; ++lane) factors[mask].lanes[lane] = mask >> lane & 1;
  }
  return factors;
}();

HWY_INLINE void load(const LaneValues& values, Vectors& vectors) {
  for (size_t i = 0; i < kVectors; ++i) vectors[i] = hn::Load(kTag, &values.lanes[i * kWidth]);
}

// Few links are dead, so a branch is cheaper than masking every one.
HWY_INLINE void load_live(const LaneValues& values, LaneMask live, Vectors& vectors) {
  load(values, vectors);
  if (HWY_LIKELY(live == kAllLanes)) return;
  for (size_t i = 0; i < kVectors; ++i)
    vectors[i] = hn::Mul(vectors[i], hn::Load(kTag, &kFactors[live].lanes[i * kWidth]));
}

template <int kEdges>
HWY_INLINE const Edge* count_run(LatticeBatch& batch, LatticeWalk::Run run, const Edge* edge) {
  LaneValues* values = batch.values.data();
  const LaneMask* live_lanes = batch.live_lanes.data();
  const int* row_slots = batch.row_slots.data();
  Vectors in_use;
  load(kFactors[batch.sources], in_use);
  for (int position = run.first; position < run.last; ++position) {
    Vectors paths;
    for (int e = 0; e < kEdges; ++e, ++edge) {
      Vectors before;
      load_live(values[edge->position], live_lanes[row_slots[edge->row] + edge->offset], before);
      for (size_t i = 0; i < kVectors; ++i) paths[i] = e == 0 ? before[i] : hn::Add(paths[i], before[i]);
    }
    auto lost = hn::Lt(paths[0], in_use[0]);
    for (size_t i = 0; i < kVectors; ++i) {
      hn::Store(paths[i], kTag, &values[position].lanes[i * kWidth]);
      lost = hn::Or(lost, hn::Lt(paths[i], in_use[i]));
    }
    if (HWY_UNLIKELY(!hn::AllFalse(kTag, lost))) batch.lost.push_back(position);
  }
  return edge;
}

// A lane without paths divides by 1 instead. What it then holds is finite, and only reaches other such lanes.
template <int kEdges>
HWY_INLINE const Edge* load_run(LatticeBatch& batch, LatticeWalk::Run run, const Edge* edge, double* slots) {
  LaneValues* values = batch.values.data();
  const LaneMask* live_lanes = batch.live_lanes.data();
  const int* row_slots = batch.row_slots.data();
  const Vector one = hn::Set(kTag, 1.0);
  int next_exit = batch.exits.empty() ? -1 : batch.exits.back().position;
  for (int position = run.last - 1; position >= run.first; --position) {
    Vectors paths;
    Vectors onward;
    load(values[position], paths);
    for (size_t i = 0; i < kVectors; ++i) onward[i] = hn::Div(one, hn::Max(paths[i], one));
    for (int e = 0; e < kEdges; ++e) {
      --edge;
      const size_t slot = row_slots[edge->row] + edge->offset;
      Vectors beyond;
      load_live(values[edge->position], live_lanes[slot], beyond);
      for (size_t i = 0; i < kVectors; ++i) {
        double* link = slots + slot + i * kWidth;
        onward[i] = hn::Add(onward[i], beyond[i]);
        hn::StoreU(hn::Add(hn::LoadU(kTag, link), hn::Mul(paths[i], beyond[i])), kTag, link);
      }
    }
    for (size_t i = 0; i < kVectors; ++i) hn::Store(onward[i], kTag, &values[position].lanes[i * kWidth]);
    while (HWY_UNLIKELY(position == next_exit)) {
      values[position].lanes[batch.exits.back().lane] += batch.exits.back().messages;
      batch.exits.pop_back();
      next_exit = batch.exits.empty() ? -1 : batch.exits.back().position;
    }
  }
  return edge;
}

// Picks the loop that is unrolled for the run's number of edges.
template <int kEdges = topology::kPorts>
HWY_INLINE const Edge* count_any_run(LatticeBatch& batch, LatticeWalk::Run run, const Edge* edge) {
  if constexpr (kEdges > 1) {
    if (run.edges_each < kEdges) return count_any_run<kEdges - 1>(batch, run, edge);
  }
  return count_run<kEdges>(batch, run, edge);
}

template <int kEdges = topology::kPorts>
HWY_INLINE const Edge* load_any_run(LatticeBatch& batch, LatticeWalk::Run run, const Edge* edge, double* slots) {
  if constexpr (kEdges > 0) {
    if (run.edges_each < kEdges) return load_any_run<kEdges - 1>(batch, run, edge, slots);
  }
  return load_run<kEdges>(batch, run, edge, slots);
}

void count_paths_in_lanes(LatticeBatch& batch) {
  batch.lost.clear();
  batch.values[0] = kFactors[batch.sources];
  const LatticeWalk::Edges& nearer = batch.walk->nearer;
  const Edge* edge = nearer.edges.data();
  for (size_t run = 1; run < nearer.runs.size(); ++run) edge = count_any_run(batch, nearer.runs[run], edge);
}

void add_loads_in_lanes(LatticeBatch& batch, double* slots) {
  const LatticeWalk::Edges& farther = batch.walk->farther;
  const Edge* edge = farther.edges.data() + farther.edges.size();
  for (size_t run = farther.runs.size(); run > 0; --run) edge = load_any_run(batch, farther.runs[run - 1], edge, slots);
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
void add_loads(LatticeBatch& batch, double* slots) { HWY_DYNAMIC_DISPATCH(add_loads_in_lanes)(batch, slots); }
std::string_view vector_instructions() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace podsim::interconnect
#endif
