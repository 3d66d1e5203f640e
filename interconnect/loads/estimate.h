// From the loads of the links to a time.
#pragma once

#include <algorithm>
#include "base/units.h"
#include "interconnect/loads/router.h"

namespace podsim::interconnect {

struct Latencies {
  Seconds setup;  // once for each transfer
  Seconds hop;    // unless a link has its own
};

// Of the links alone. Where messages split, they are those of a shortest path, stretched to the hops of the flow.
struct RouteLatencies {
  std::vector<Seconds> of_demands;
  Seconds longest;
};
RouteLatencies route_latencies(const Router& router, const Traffic& traffic, const Flow& flow, Seconds hop);

// When the last byte arrives, if all is sent at once.
//
// A link sends what comes from near by while what comes from afar is under way, so latency is partly hidden. Take some
// of the messages that cross one link. The first must reach it, all must cross it, and the last must go on from it,
// which takes their load and the latency of the fewest hops before and after. The estimate is the longest such time.
// All-to-all goes in rounds, of which the last has long routes too, and hides nothing.
class Estimate {
 public:
  // The flow is that of the traffic.
  Estimate(const Router& router, const Traffic& traffic, const Flow& flow, const Latencies& latencies);

  // A link takes `each` for a message.
  Seconds time(Seconds each) const;

 private:
  void add_fixed_paths(const Router& router, const Traffic& traffic, const Flow& flow);
  void add(int hops, Seconds latency, double load);

  struct Case {
    Seconds latency;
    double load;
  };
  Latencies latencies_;
  std::vector<std::vector<Case>> cases_;  // in short lists, in which none has less of both than another
};

}  // namespace podsim::interconnect
