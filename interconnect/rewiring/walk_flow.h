// The inner loop of the search for wirings: link loads under routing by prices, for 32 sources at once.
//
// Each channel has a weight that falls with its price, and a message takes every walk to its destination in proportion
// to the product of the weights along it. So it takes the cheap ones, and detours where that pays. The sums over all
// walks from a source solve a linear system, which a few sweeps over the chips do closely enough. A second system gives
// what lies ahead of each chip, and a channel carries the product of the two at its ends.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "topology/grid.h"

namespace podsim::interconnect {

// The same for every vector width, which therefore does not change a bit of the result.
inline constexpr int kWalkLanes = 32;
struct alignas(64) WalkValues {
  std::array<float, kWalkLanes> lanes{};
};

template <typename T>
using ByPort = std::array<T, topology::kPorts>;

// Chips that lie a period apart share their weights, and their loads are summed.
struct WalkGraph {
  std::vector<ByPort<int>> neighbours;
  std::vector<ByPort<float>> leaving;   // the weights of a period's channels; they sum to less than 1 at each chip
  std::vector<ByPort<float>> arriving;  // those of the channels that come the other way
};

struct WalkSources {
  std::vector<int> chips;           // up to one for each lane
  std::vector<WalkValues> demands;  // by destination
};

// Memory that serves one call after another.
struct WalkScratch {
  std::vector<WalkValues> supply;
  std::vector<WalkValues> behind;
  std::vector<WalkValues> ahead;
};

// Adds to the loads of a period's channels. Returns the messages for which the sweeps found a walk.
double add_walk_loads(const WalkGraph& graph, const WalkSources& sources, WalkScratch& scratch,
                      std::span<ByPort<float>> loads);

}  // namespace podsim::interconnect
