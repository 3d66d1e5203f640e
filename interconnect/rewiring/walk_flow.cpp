#include "interconnect/rewiring/walk_flow.h"

#include <algorithm>

#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interconnect/rewiring/walk_flow.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace podsim::interconnect::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Sums over walks span fifty powers of ten. They start near the top of a float's range, and a trickle into every chip
// keeps them from becoming subnormal, which would be slow.
constexpr float kSupply = 1e24F;
constexpr float kTrickle = 1e-31F;
constexpr int kSweeps = 6;

// One step of Gauss and Seidel for each chip: its supply, and its neighbours' sums by their weights.
template <int kStep>
HWY_INLINE void sweep(const WalkGraph& graph, const std::vector<ByPort<float>>& weights,
                      const WalkValues* HWY_RESTRICT supply, WalkValues* sums) {
  const hn::CappedTag<float, kWalkLanes> tag;
  const int period = count_of(weights);
  const int chips = count_of(graph.neighbours);
  for (int done = 0; done < chips; done += period) {
    for (int turn = 0; turn < period; ++turn) {
      const int place = kStep > 0 ? turn : period - 1 - turn;
      const int chip = kStep > 0 ? done + turn : chips - 1 - done - turn;
      const ByPort<int> next = graph.neighbours[chip];
      const ByPort<float> weight = weights[place];
      HWY_UNROLL(8)
      for (size_t lane = 0; lane < kWalkLanes; lane += hn::Lanes(tag)) {
        const auto from = [&](int port) HWY_ATTR {
          return hn::Mul(hn::Set(tag, weight[port]), hn::Load(tag, &sums[next[port]].lanes[lane]));
        };
        // The neighbour that was written last comes last, so that the rest need not wait for it.
        constexpr int kLatest = kStep > 0 ? 1 : 0;
        const auto others = hn::Add(hn::Add(hn::Add(from(2), from(3)), hn::Add(from(4), from(5))),
                                    hn::Add(from(1 - kLatest), hn::Load(tag, &supply[chip].lanes[lane])));
        hn::Store(hn::Add(others, from(kLatest)), tag, &sums[chip].lanes[lane]);
      }
    }
  }
}

HWY_NOINLINE void solve(const WalkGraph& graph, const std::vector<ByPort<float>>& weights,
                        const std::vector<WalkValues>& supply, std::vector<WalkValues>& sums) {
  sums = supply;
  for (int done = 0; done < kSweeps; done += 2) {
    sweep<1>(graph, weights, supply.data(), sums.data());
    sweep<-1>(graph, weights, supply.data(), sums.data());
  }
}

// Lanes are summed in eight partial sums, whatever the width of a vector.
HWY_INLINE float passing(const WalkGraph& graph, const WalkScratch& scratch, int place, int port) {
  constexpr size_t kPartials = 8;
  const hn::CappedTag<float, kPartials> tag;
  const size_t period = graph.leaving.size();
  alignas(32) std::array<float, kPartials> partials;
  for (size_t lane = 0; lane < kPartials; lane += hn::Lanes(tag)) {
    auto sum = hn::Zero(tag);
    for (size_t chip = place; chip < graph.neighbours.size(); chip += period) {
      const float* const behind = &scratch.behind[chip].lanes[lane];
      const float* const ahead = &scratch.ahead[graph.neighbours[chip][port]].lanes[lane];
      const auto product = [&](size_t part) HWY_ATTR {
        return hn::Mul(hn::Load(tag, behind + part * kPartials), hn::Load(tag, ahead + part * kPartials));
      };
      sum = hn::Add(sum, hn::Add(hn::Add(product(0), product(1)), hn::Add(product(2), product(3))));
    }
    hn::Store(sum, tag, &partials[lane]);
  }
  return ((partials[0] + partials[4]) + (partials[1] + partials[5])) +
         ((partials[2] + partials[6]) + (partials[3] + partials[7]));
}

double add_loads_of_walks(const WalkGraph& graph, const WalkSources& sources, WalkScratch& scratch,
                          std::span<ByPort<float>> loads) {
  const hn::CappedTag<float, kWalkLanes> tag;
  WalkValues trickle;
  trickle.lanes.fill(kTrickle);
  scratch.supply.assign(graph.neighbours.size(), trickle);
  for (size_t lane = 0; lane < sources.chips.size(); ++lane) scratch.supply[sources.chips[lane]].lanes[lane] = kSupply;
  solve(graph, graph.arriving, scratch.supply, scratch.behind);
  for (size_t chip = 0; chip < graph.neighbours.size(); ++chip) {
    for (size_t lane = 0; lane < kWalkLanes; lane += hn::Lanes(tag)) {
      const auto share =
          hn::Div(hn::Load(tag, &sources.demands[chip].lanes[lane]), hn::Load(tag, &scratch.behind[chip].lanes[lane]));
      hn::Store(hn::Add(share, hn::Set(tag, kTrickle)), tag, &scratch.supply[chip].lanes[lane]);
    }
  }
  solve(graph, graph.leaving, scratch.supply, scratch.ahead);
  for (int place = 0; place < count_of(loads); ++place) {
    for (int port = 0; port < topology::kPorts; ++port) {
      if (const float weight = graph.leaving[place][port]; weight > 0)
        loads[place][port] += weight * passing(graph, scratch, place, port);
    }
  }
  double delivered = 0;
  for (size_t lane = 0; lane < sources.chips.size(); ++lane)
    delivered += double{kSupply} * scratch.ahead[sources.chips[lane]].lanes[lane];
  return delivered;
}

}  // namespace
}  // namespace podsim::interconnect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace podsim::interconnect {

HWY_EXPORT(add_loads_of_walks);

double add_walk_loads(const WalkGraph& graph, const WalkSources& sources, WalkScratch& scratch,
                      std::span<ByPort<float>> loads) {
  return HWY_DYNAMIC_DISPATCH(add_loads_of_walks)(graph, sources, scratch, loads);
}

}  // namespace podsim::interconnect
#endif
