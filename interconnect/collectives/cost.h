// What a schedule costs on the kernel model.
#pragma once

#include "base/units.h"
#include "interconnect/collectives/schedule.h"
#include "interconnect/loads/estimate.h"
#include "interconnect/loads/router.h"

namespace podsim::interconnect {

// Two chains of dependent transfers: the longest in time on the links, and the longest in latency. Their sum is the
// time. The first grows with the size and the second does not, so one cost serves all sizes.
struct ScheduleCost {
  int steps = 0;
  double buffers = 0;  // the first chain takes as long as this many whole buffers on one link
  Seconds latency;
  double blocks = 0;                     // as Schedule::blocks_per_chip()
  Seconds farthest;                      // the latency of the links of the longest route
  Loads loads;                           // in buffers
  bool routed = false;                   // whether any step took the routes
  std::vector<bool> routed_stretches;    // which of them did
  std::optional<double> optimality_gap;  // the widest of those steps, if the routing proves one
  std::optional<Estimate> single_step;   // which is only traffic, in chunks, and hides some of its latency
};

// A step whose transfers all join neighbours uses those links, unless it is the only step, the routes are a user's
// table, or they are clearly faster than a slow link. Any other step takes the routes: it starts when all of its
// senders are ready, and lasts as long as its busiest link needs.
ScheduleCost cost_of(const Schedule& schedule, const Router& router, const Latencies& latencies);

}  // namespace podsim::interconnect
