// Distances in hops.
#pragma once

#include <span>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

// A breadth-first search for hot loops. Its memory serves one source after another, and it stops at the last chip.
class HopSearch {
 public:
  static constexpr int kUnreached = -1;

  explicit HopSearch(const Network& network);

  void run(ChipId source);

  int hops(ChipId chip) const { return hops_[chip]; }
  // The live chips, nearest first.
  std::span<const ChipId> order() const { return order_; }
  int farthest() const { return hops_[order_.back()]; }

 private:
  const Network* network_;
  std::vector<int> hops_;
  std::vector<ChipId> order_;
};

// By chip; -1 for a dead one.
std::vector<int> hops_from(const Network& network, ChipId source);

struct Distances {
  int diameter = 0;
  double mean_hops = 0;  // over distinct pairs
};
Distances measure_distances(const Network& network);

}  // namespace podsim::topology
