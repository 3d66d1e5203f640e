// `optimal` routing: messages split over any paths, detours included, so that the busiest link carries least.
#pragma once

#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The loads are those of a real routing, and Flow::lower_bound is proven, so the optimum lies between the two.
Flow route_optimally(const Network& network, const Traffic& traffic);

}  // namespace podsim::interconnect
