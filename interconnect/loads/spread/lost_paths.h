// The scalar part of the lattice method: the chips to which faults have cut every healthy shortest path.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "interconnect/loads/spread/lattice_passes.h"

namespace podsim::interconnect {

// Such a chip is farther than it was, so no path to an ordinary chip leads through it. Brandes's method can therefore
// run on the lost chips alone, starting from their ordinary neighbours.
class LostPaths {
 public:
  LostPaths(const Network& network, const LatticeWalk& walk);

  // Call between the two passes. Adds the hops into lost chips by + ports to `link_loads`, fills the batch's exits, and
  // returns the most hops from any of the sources to any chip.
  int recover(LatticeBatch& batch, const std::array<ChipId, kLanes>& sources, std::span<double> link_loads);

 private:
  struct Lost {
    int position;
    ChipId chip;
    int hops;
    double paths = 0;
    double onward = 0;
  };

  int recover_lane(LatticeBatch& batch, int lane, ChipId source, std::span<double> link_loads);
  void order_by_distance();
  // visit(position, channel) for each live link of a lost chip.
  template <typename Visit>
  void for_each_neighbour(const Lost& lost, Visit visit) const;
  int hops_to(int position) const;

  const Network* network_;
  const LatticeWalk* walk_;
  std::vector<Lost> lost_;
  std::vector<int> index_at_;  // into lost_, by position; -1 for an ordinary chip
  std::vector<int> order_;
  std::vector<std::pair<int, int>> heap_;
};

}  // namespace podsim::interconnect
