// The live links that join the chips of one group, by rank.
#pragma once

#include <vector>

#include "interconnect/collectives/collective.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

class GroupGraph {
 public:
  struct Neighbour {
    int rank;
    double speed;  // parallel links add up
  };

  GroupGraph(const Network& network, const Group& group);

  int size() const { return count_of(neighbours_); }
  const std::vector<Neighbour>& neighbours(int rank) const { return neighbours_[rank]; }
  bool are_neighbours(int a, int b) const;

  // size() for a rank that cannot be reached.
  std::vector<int> hops_from(int rank) const;
  // The reason, if the group's own links do not hold it together.
  Status check_connected() const;

 private:
  std::vector<std::vector<Neighbour>> neighbours_;
};

}  // namespace podsim::interconnect
