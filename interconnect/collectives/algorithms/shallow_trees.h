// Lowers the depth of spanning trees that share no link. Each level costs a broadcast a step.
#pragma once

#include "interconnect/collectives/algorithms/spanning_trees.h"

namespace podsim::interconnect {

// Gives ranks other parents, over links of at least that speed, until the deepest tree has `least_depth` levels or a
// fixed effort is spent. Returns its depth.
int make_shallower(const GroupGraph& graph, double least_speed, int least_depth, std::vector<Tree>& trees);

}  // namespace podsim::interconnect
