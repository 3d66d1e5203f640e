#include "interconnect/loads/optimal/optimal.h"

#include <numeric>
#include "interconnect/loads/optimal/sweep_search.h"
#include "interconnect/loads/patterns.h"
#include "interconnect/routing/prices.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

namespace {

void check_brackets(const Network& net, const Traffic& traffic, double optimum) {
  const Flow flow = route_optimally(net, traffic);
  const double load = find_bottleneck(net, flow.loads).load;
  CHECK(flow.lower_bound.value_or(1e9) <= optimum * (1 + 1e-6));
  CHECK(load >= optimum * (1 - 1e-6));
  CHECK(load <= 1.01 * flow.lower_bound.value_or(0));
}

}  // namespace

TEST_CASE("Sweeps in lanes find the costs of Dijkstra's search and paths that have them") {
  Random random(4);
  for (int trial = 0; trial < 60; ++trial) {
    const Network net = random_network(random);
    std::vector<double> prices(net.channel_count());
    for (double& price : prices) price = 1e-6 + steep(random.fraction(), 3);
    CheapestPaths plain(net);
    SweepSearch search(net);
    search.set_prices(prices);
    Path path;
    search.for_each(sources_of(net, Traffic::all_to_all()), [&](const Source& source, int lane) {
      plain.run(source.chip, prices);
      const ChipId goal = random.pick(net.live_chips());
      search.path_to(lane, goal, path);
      ChipId at = source.chip;
      double cost = 0;
      for (const ChannelId channel : path) {
        REQUIRE(net.slice().tail(channel) == at);
        at = net.slice().head(channel);
        cost += prices[channel];
      }
      REQUIRE(at == goal);
      REQUIRE(cost == about(plain.cost(goal)));
      REQUIRE(search.cost(lane, goal) == about(cost));
    });
  }
}

TEST_CASE("Optimal routing brackets the optima that an LP solver finds") {
  const Traffic all = Traffic::all_to_all();
  check_brackets(network("4x4x4", {"ocs:x:0,0"}), all, 33.03226);
  check_brackets(network("4x4x8", {"link:0,0,3:+z"}), all, 132.1290);
  check_brackets(network("4x4x8", {"ocs:z:0,0"}), all, 136.5333);
  check_brackets(network("4x4x8_twisted", {"link:3,0,0:+x"}), all, 73.5561);
  check_brackets(network("4x4x8_twisted", {"ocs:z:0,0"}), all, 73.7801);
  check_brackets(network("4x4x8_mesh"), all, 256);
}

TEST_CASE("Optimal routing takes detours where formulas say that it should") {
  // One message can use all six links of its chip, or both ways round a ring in proportion to their speeds.
  check_brackets(network("4x4x4"), {.demands = {{ChipId{0}, ChipId{1}}}}, 1.0 / 6);
  check_brackets(network("8_torus", {"link:0-1=0.25"}), {.demands = {{ChipId{0}, ChipId{1}}}}, 1 / 1.25);
  // Tornado on a ring of 8 goes 3 hops one way or 5 the other: 3 x 5/8 = 5 x 3/8.
  const Network ring = network("8_torus");
  check_brackets(ring, must(must(find_pattern("tornado"))->make(ring, {})), 15.0 / 8);
}

TEST_CASE("Optimal routing closes its gap where all links in use are equally busy") {
  // Under bit-complement, each half of 4x4x4 sends its 32 messages across a cut of 32 links.
  const Network net = network("4x4x4");
  check_brackets(net, must(must(find_pattern("bit-complement"))->make(net, {})), 1);
  for (const auto& [slice, pattern] : {std::pair("4x4x4", "butterfly"), {"4x4x8", "butterfly"}, {"2x2x4", "tornado"}}) {
    CAPTURE(slice, pattern);
    const Network other = network(slice);
    const Flow flow = route_optimally(other, must(must(find_pattern(pattern))->make(other, {})));
    CHECK(find_bottleneck(other, flow.loads).load <= 1.008 * flow.lower_bound.value_or(0));
  }
}

TEST_CASE("Optimal routing takes few needless detours") {
  // Tornado on 4x4x8 needs a hop along x and one along y, and along z 3 x 5/8 + 5 x 3/8.
  const Network net = network("4x4x8");
  const Loads loads = route_optimally(net, must(must(find_pattern("tornado"))->make(net, {}))).loads;
  CHECK(std::accumulate(loads.begin(), loads.end(), 0.0) < 1.35 * 128 * (2 + 30.0 / 8));
}

TEST_CASE("Optimal flows conserve traffic and close their gap on random networks") {
  Random random(10);
  for (int trial = 0; trial < 30;) {
    const Network net = random_network(random);
    if (net.chip_count() > 50) continue;
    std::vector<Demand> demands;
    for (int i = 0; i < 20; ++i)
      demands.push_back({random.pick(net.live_chips()), random.pick(net.live_chips()), 1 + 9 * random.fraction()});
    const Traffic traffic = trial++ % 2 == 0 ? Traffic::all_to_all() : Traffic::of(net, demands);
    const Flow flow = route_optimally(net, traffic);
    CAPTURE(trial, net.slice().name);
    CHECK(find_bottleneck(net, flow.loads).load <= 1.01 * flow.lower_bound.value_or(0));

    std::vector<double> arrives(net.chip_count());
    std::vector<double> leaves(net.chip_count());
    for (const ChannelId channel : Ids<ChannelId>(net.channel_count())) {
      arrives[net.slice().head(channel)] += flow.loads[channel];
      leaves[net.slice().tail(channel)] += flow.loads[channel];
      if (net.speed(channel) == 0) CHECK(flow.loads[channel] == 0);
    }
    for (const Demand& demand : traffic.listed(net)) {
      arrives[demand.src] += demand.messages;
      leaves[demand.dst] += demand.messages;
    }
    CHECK(worst_difference(arrives, leaves) < 1e-9);
  }
}

}  // namespace podsim::testing
