#include <algorithm>
#include <bit>

#include "interconnect/loads/spread/cluster_spread.h"

// Lanes are an array of vectors, which the targets with vectors of unknown size cannot have.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interconnect/loads/spread/cluster_passes.cpp"
#include <hwy/foreach_target.h>

#include "interconnect/loads/spread/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {
namespace {

HWY_INLINE Lanes sum_over(const PaddedGraph::Group& group, const LaneValues* values) {
  return (Lanes::of(values[group[0]]) + Lanes::of(values[group[1]])) +
         (Lanes::of(values[group[2]]) + Lanes::of(values[group[3]])) +
         (Lanes::of(values[group[4]]) + Lanes::of(values[group[5]]));
}

// In a visit's lanes, only the neighbours on the levels already done hold anything yet, so the sum needs no mask. To
// keep it so, a level's results are held back until it ends, unless no two of its chips can be neighbours.
template <bool kInwards>
HWY_INLINE void pass_level(ClusterSearch& search, int level) {
  const PaddedGraph::Group* const groups = search.graph->groups.data();
  const int* const more = search.graph->more.data();
  const bool is_staged = !search.graph->is_bipartite;
  const ClusterSearch::Visit* const visits = &search.visits[search.levels[level]];
  const size_t count = search.levels[level + 1] - search.levels[level];
  if (is_staged && search.staged.size() < count) search.staged.resize(count);
  std::uint32_t* const distances = search.distances.data();
  LaneValues* const staged = search.staged.data();
  const LaneValues* const paths = search.paths.data();
  LaneValues* const values = kInwards ? search.onward.data() : search.paths.data();
  for (size_t i = 0; i < count; ++i) {
    const auto [chip, lanes] = visits[i];
    Lanes sum = sum_over(groups[chip], values);
    for (int group = more[chip]; HWY_UNLIKELY(group < more[chip + 1]); ++group)
      sum = sum + sum_over(groups[group], values);
    if constexpr (!kInwards) distances[chip] |= std::uint32_t{lanes} << (level % 4 * kLanes);
    if constexpr (kInwards) sum = sum + Lanes::of(paths[chip]).reciprocal();
    (Lanes::of(values[chip]) + sum * Lanes::ones_in(lanes)).store(is_staged ? staged[i] : values[chip]);
  }
  for (size_t i = 0; is_staged && i < count; ++i) Lanes::of(staged[i]).store(values[visits[i].chip]);
}

void add_cluster_loads(ClusterSearch& search) {
  LaneValues* const paths = search.paths.data();
  LaneValues* const onward = search.onward.data();
  std::fill(search.paths.begin(), search.paths.end(), LaneValues{});
  std::fill(search.onward.begin(), search.onward.end(), LaneValues{});
  std::fill(search.distances.begin(), search.distances.end(), 0);
  for (const auto [chip, lanes] : std::span(search.visits).first(search.levels[1])) {
    paths[chip] = kLaneFactors[lanes];
    search.distances[chip] = lanes;
  }
  const int levels = count_of(search.levels) - 1;
  for (int level = 1; level < levels; ++level) pass_level<false>(search, level);
  for (int level = levels - 1; level > 0; --level) pass_level<true>(search, level);

  const std::uint32_t* const distances = search.distances.data();
  LaneValues* load = search.loads.data();
  for (const auto [from, to] : search.graph->links) {
    std::uint32_t leads_away = std::rotl(distances[from], kLanes) & distances[to];
    leads_away |= leads_away >> 16;
    const auto lanes = static_cast<LaneMask>(leads_away | leads_away >> 8);
    (Lanes::of(*load) + Lanes::of(paths[from]) * Lanes::of(onward[to]) * Lanes::ones_in(lanes)).store(*load);
    ++load;
  }
}

}  // namespace
}  // namespace podsim::interconnect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace podsim::interconnect {

HWY_EXPORT(add_cluster_loads);

void add_loads(ClusterSearch& search) { HWY_DYNAMIC_DISPATCH(add_cluster_loads)(search); }

}  // namespace podsim::interconnect
#endif
