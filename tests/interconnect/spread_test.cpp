#include "interconnect/loads/spread/spread.h"

#include <hwy/targets.h>

#include "base/parallel.h"
#include "interconnect/loads/spread/lattice_spread.h"
#include "support/peers.h"
#include "support/testing.h"
#include "topology/measures/distances.h"

namespace podsim::testing {

using namespace interconnect;

TEST_CASE("The lattice kernel agrees with the scalar loop and Boost at every vector width") {
  Random random(6);
  for (int trial = 0; trial < 150; ++trial) {
    const topology::Slice slice = trial % 30 == 0 ? network("4x4x12").slice() : random_lattice(random);
    const Network net =
        damaged(slice, {random.below(1 + count_of(slice.links) / 3), random.below(1 + slice.chips / 8)}, random);
    const Loads by_boost = betweenness_by_boost(net);
    CAPTURE(trial, slice.name);
    REQUIRE(worst_difference(betweenness_by_scalar_loop(net), by_boost) < 1e-12);
    const Flow widest = LatticeSpread(slice).all_to_all(net);
    REQUIRE(worst_difference(widest.loads, by_boost) < 1e-12);
    REQUIRE(widest.longest_route == measure_distances(net).diameter);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const Loads loads = LatticeSpread(slice).all_to_all(net).loads;
      hwy::SetSupportedTargetsForTest(0);
      CAPTURE(hwy::TargetName(target));
      REQUIRE(loads == widest.loads);
    }
  }
}

TEST_CASE("Spread agrees with Boost on any network whether pairs are listed or not") {
  Random random(7);
  for (int trial = 0; trial < 200; ++trial) {
    const Network net = random_network(random);
    const Loads expected = betweenness_by_boost(net);
    CAPTURE(trial, net.slice().name);
    const Flow whole = spread(net, Traffic::all_to_all());
    CHECK(worst_difference(whole.loads, expected) < 1e-12);
    CHECK(whole.longest_route == measure_distances(net).diameter);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const Loads loads = spread(net, Traffic::all_to_all()).loads;
      hwy::SetSupportedTargetsForTest(0);
      REQUIRE(loads == whole.loads);
    }

    // Two random halves of all pairs add up to the whole, and exercise the search's early stop.
    std::vector<Demand> pairs = Traffic::all_to_all().listed(net);
    random.shuffle(pairs);
    const auto middle = pairs.begin() + count_of(pairs) / 10 + 1;
    const Traffic few = Traffic::of(net, {pairs.begin(), middle});
    Flow flow = spread(net, few);
    const Loads rest = spread(net, Traffic::of(net, {middle, pairs.end()})).loads;
    std::transform(rest.begin(), rest.end(), flow.loads.begin(), flow.loads.begin(), std::plus());
    CHECK(worst_difference(flow.loads, expected) < 1e-12);
    CHECK(flow.hops.back() == hops_by_boost(net)[few.demands.back().src][few.demands.back().dst]);
  }
}

TEST_CASE("Threads do not change a bit of the loads") {
  for (const Network& net : {network("8x8x16_twisted", {"ocs:x:1,1", "chip:3"}), network("8x8x8_mesh"),
                             network("8x8x9_mesh", {"chip:77"})}) {
    Loads alone;
    with_threads(1, [&] { alone = spread(net, Traffic::all_to_all()).loads; });
    CHECK(spread(net, Traffic::all_to_all()).loads == alone);
  }
}

}  // namespace podsim::testing
