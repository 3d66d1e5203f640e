// `optimal` routing: messages split over any paths, detours included, so that the busiest link carries least.
#pragma once

#include "interconnect/loads/optimal/split_flow.h"

namespace podsim::interconnect {

// The loads are those of a real routing, and Flow::lower_bound is proven, so the optimum lies between the two.
Flow route_optimally(const Network& network, const Traffic& traffic);

// The same, with how it comes about. It keeps references to the network and the traffic.
struct Optimum {
  Flow flow;
  std::unique_ptr<Routes> routes;    // those that the search started from, unless that was `spread`
  std::unique_ptr<SplitFlow> split;  // if the search did better than its start
};
// The search also ends once the load is low enough.
Optimum find_optimum(const Network& network, const Traffic& traffic, double low_enough = 0);

}  // namespace podsim::interconnect
