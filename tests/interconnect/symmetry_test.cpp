#include "topology/symmetry.h"

#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/routing/fitted_routes.h"
#include "interconnect/routing/lane_order.h"
#include "support/peers.h"
#include "support/testing.h"
#include "topology/files/switch_file.h"

namespace podsim::testing {
namespace {

Network shifted_at_random(const Shape& shape, Random& random) {
  return must(Network::make(slice_with(random_shifts(shape, random), "shifted", v4().link_rate)));
}

Network without_ports(const Network& net) {
  topology::Slice slice = net.slice();
  slice.port_channels.clear();
  slice.grid.reset();
  return must(Network::make(slice));
}

}  // namespace

TEST_CASE("The symmetry of a slice is that of its wiring and of its faults") {
  const auto order_of = [](const Network& net) { return topology::Symmetry::of(net).order(); };
  Random random(1);
  CHECK(order_of(network("4x4x8_twisted")) == 128);
  CHECK(order_of(network("8x8x8", {"ocs:z:0,0"})) == 8);
  CHECK(order_of(network("8x8x8", {"ocs:z:0,0=0.5"})) == 8);
  CHECK(order_of(network("8x8x8", {"ocs:z:*=0.5"})) == 8 * 8 * 2);
  CHECK(order_of(network("4x4x8", {"chip:0", "chip:64"})) == 2);
  CHECK(order_of(network("4x4x8", {"link:0-1"})) == 1);
  CHECK(order_of(network("4x4x8_mesh")) == 1);
  CHECK(order_of(shifted_at_random({{4, 4, 12}}, random)) == 3);
}

TEST_CASE("A move must keep the ports at both ends of parallel links") {
  // Two chips share three links. Swapping them turns each link round, so it must join the same ports both ways.
  const auto order_with = [](const std::array<int, 3>& far_ports) {
    topology::Slice slice;
    slice.chips = 2;
    slice.link_rate = v4().link_rate;
    for (int port = 0; port < 3; ++port)
      slice.links.push_back({{ChipId{0}, ChipId{1}}, {topology::Port{port}, topology::Port{far_ports[port]}}});
    slice.index_ports();
    const Network net = must(Network::make(slice));
    return topology::Symmetry::of(net).order();
  };
  CHECK(order_with({1, 0, 2}) == 2);
  CHECK(order_with({1, 2, 0}) == 1);
}

TEST_CASE("Loads by symmetry are those of all sources") {
  Random random(2);
  for (const Network& net : {shifted_at_random({{4, 4, 12}}, random), network("4x4x8", {"ocs:z:*=0.5"}),
                             network("4x8x24", {"ocs:y:1,2"}), network("4x8x8_twisted", {"ocs:x:0,0", "ocs:z:1,3"})}) {
    const interconnect::Loads loads = interconnect::spread(net, interconnect::Traffic::all_to_all()).loads;
    const std::vector<double> expected = betweenness_by_boost(net);
    for (size_t channel = 0; channel < loads.size(); ++channel) REQUIRE(loads[channel] == about(expected[channel]));
  }
  const Network net = shifted_at_random({{4, 4, 8}}, random);
  const interconnect::Flow quick = interconnect::route_optimally(net, interconnect::Traffic::all_to_all());
  const interconnect::Flow plain =
      interconnect::route_optimally(without_ports(net), interconnect::Traffic::all_to_all());
  CHECK(quick.lower_bound.value_or(1e9) <= interconnect::find_bottleneck(net, plain.loads).load);
  CHECK(plain.lower_bound.value_or(1e9) <= interconnect::find_bottleneck(net, quick.loads).load);
  CHECK(interconnect::find_bottleneck(net, quick.loads).load <= 1.005 * quick.lower_bound.value_or(0));
}

TEST_CASE("Fitted routes join every pair by a rising path, and load the links as they say") {
  Random random(3);
  const Network symmetric = shifted_at_random({{4, 4, 12}}, random);
  for (const Network& net : {symmetric, damaged(symmetric.slice(), {3, 2, 2}, random)}) {
    const auto routes = interconnect::fitted_routes(net, 2);
    REQUIRE(routes != nullptr);
    CHECK(routes->lane_order()->virtual_channels() == 2);
    interconnect::Loads walked(net.channel_count());
    interconnect::Path path;
    int faults = 0;
    for (const ChipId src : net.live_chips()) {
      for (const ChipId dst : net.live_chips()) {
        routes->find_path(src, dst, path);
        ChipId at = src;
        int rank = interconnect::LaneOrder::kNoLane;
        for (size_t hop = 0; hop < path.size() && faults == 0; ++hop) {
          rank = routes->lane_order()->next_rank(path[hop], rank);
          faults += net.slice().tail(path[hop]) != at || rank == interconnect::LaneOrder::kBlocked ? 1 : 0;
          at = net.slice().head(path[hop]);
          ++walked[path[hop]];
        }
        faults += at != dst ? 1 : 0;
      }
    }
    CHECK(faults == 0);
    CHECK(walked == routes->all_to_all().loads);
  }
  const auto best = interconnect::route_optimally(symmetric, interconnect::Traffic::all_to_all());
  CHECK(interconnect::find_bottleneck(symmetric, interconnect::fitted_routes(symmetric, 2)->all_to_all().loads).load <=
        1.03 * best.lower_bound.value_or(0));
}

}  // namespace podsim::testing
