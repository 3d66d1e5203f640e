// From the loads of the links to a time.
#pragma once

#include "base/units.h"
#include "interconnect/kernel/router.h"

namespace podsim::interconnect {

struct Latencies {
  Seconds setup;  // once for each transfer
  Seconds hop;

  Seconds over(int hops) const { return setup + hop * hops; }
};

// When the last byte arrives, if all is sent at once. `flow` is that of the traffic, and a link takes `each` for a
// message.
//
// A link sends what comes from near by while what comes from afar is under way, so the latency of the longest route
// is partly hidden. The messages that go k hops or more take their own busiest link's time and the latency of k hops,
// and the estimate is the longest such time. All-to-all goes in rounds, of which the last has long routes too, and
// hides nothing.
Seconds estimate_time(Router& router, const Traffic& traffic, const Flow& flow, Seconds each,
                      const Latencies& latencies);

}  // namespace podsim::interconnect
