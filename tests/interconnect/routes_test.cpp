#include "interconnect/routing/routes.h"

#include <set>
#include <sstream>

#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/routing/balancer.h"
#include "interconnect/routing/grid_routes.h"
#include "interconnect/routing/load_bound.h"
#include "interconnect/routing/ring_lanes.h"
#include "interconnect/routing/route_file.h"
#include "interconnect/routing/virtual_channels.h"
#include "support/peers.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

namespace {

// The ports of a route, as "+z+z-x".
std::string ports_from(const Routes& routes, const char* src, const char* dst) {
  const topology::Slice& slice = routes.network().slice();
  Path path;
  routes.find_path(must(slice.parse_chip(src)), must(slice.parse_chip(dst)), path);
  std::string ports;
  for (const ChannelId channel : path) ports += port_name(slice.port_of(channel));
  return ports;
}

bool every_route_is_sound(const Routes& routes, bool shortest) {
  const Network& net = routes.network();
  const auto hops = hops_by_boost(net);
  Path path;
  for (const Demand& pair : Traffic::all_to_all().listed(net)) {
    routes.find_path(pair.src, pair.dst, path);
    std::set<ChipId> passed{pair.src};
    ChipId at = pair.src;
    for (const ChannelId channel : path) {
      if (net.speed(channel) == 0 || net.slice().tail(channel) != at) return false;
      at = net.slice().head(channel);
      if (!passed.insert(at).second) return false;
    }
    if (at != pair.dst || (shortest && count_of(path) != hops[pair.src][pair.dst])) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("Routes take the longest axis first and break ties by parity") {
  const Network torus = network("4x4x8");
  const auto routes = static_routes(torus, 2);
  CHECK(ports_from(*routes, "0,0,0", "1,3,2") == "+z+z+x-y");
  CHECK(ports_from(*routes, "0,1,0", "2,3,0") == "+x+x-y-y");
  const Network host = network("2x2x1");
  CHECK(ports_from(*static_routes(host, 2), "0", "3") == "+x+y");
}

TEST_CASE("Routes are sound and their shortcuts agree with walking every pair") {
  Random random(8);
  for (int trial = 0; trial < 80; ++trial) {
    const Network net = random_network(random);
    for (const bool balanced : {true, false}) {
      if (!balanced && !net.slice().has_ports()) continue;
      const auto routes = balanced ? static_routes(net, 2) : dimension_order_routes(net, 2);
      CAPTURE(trial, net.slice().name, balanced);
      REQUIRE(every_route_is_sound(*routes, net.is_regular()));
      const Flow walked = routes->Routes::all_to_all();
      CHECK(routes->all_to_all().loads == walked.loads);
      CHECK(routes->all_to_all().longest_route == walked.longest_route);
    }
  }
}

TEST_CASE("Routes that are found for some sources and shifted to the others are as sound and as even") {
  for (const auto& [name, fault] : {std::pair("8x8x8", "ocs:z:0,0"), {"8x8x8", "ocs:x:1,2=0.5"}}) {
    const Network net = network(name, {fault});
    CAPTURE(name, fault);
    REQUIRE(shifts_for_detours(net, 2).size() > 1);
    const auto routes = static_routes(net, 2);
    REQUIRE(every_route_is_sound(*routes, false));
    const Flow walked = routes->Routes::all_to_all();
    CHECK(routes->all_to_all().loads == walked.loads);
    CHECK(routes->all_to_all().longest_route == walked.longest_route);

    const DeadlockCheck proof = check_deadlock(*routes);
    CHECK(proof.virtual_channels == 2);
    const auto for_each_way = [&](WayVisitor visit) {
      Path path;
      std::vector<int> chosen;
      for (const Demand& pair : Traffic::all_to_all().listed(net)) {
        routes->find_path(pair.src, pair.dst, path);
        proof.virtual_channels_of({path}, chosen);
        visit({path, std::vector<std::uint8_t>(chosen.begin(), chosen.end())});
      }
    };
    CHECK(sort_lanes(net, for_each_way).cycle.empty());

    const auto plain = route_around_faults(std::make_unique<GridRoutes>(net), true, 2, std::array{ChipId{0}});
    CHECK(find_bottleneck(net, walked.loads).load <= 1.01 * find_bottleneck(net, plain->all_to_all().loads).load);
  }
}

TEST_CASE("A shifted route breaks its ties as the route from that source does") {
  // These faults look the same after odd shifts too.
  const Network net = network("16x16x16", {"ocs:z:*=0.5"});
  const GridRoutes routes(net);
  const topology::Grid& grid = net.slice().regular_grid();
  const ChipId opposite = grid.wrap({8, 8, 8});
  const std::vector<ChipId> shifts = shifts_for_detours(net, 2);
  REQUIRE(shifts.size() > 1);
  for (const ChipId shift : shifts)
    CHECK(routes.steps(shift, grid.add(opposite, shift)) == routes.steps(ChipId{0}, opposite));
}

TEST_CASE("On a pod a dead switch or link leaves the busiest link within 2% of the floor") {
  for (const char* fault : {"ocs:z:0,0", "link:0-1"}) {
    const Network net = network("16x16x16", {fault});
    CHECK(find_bottleneck(net, static_routes(net, 2)->all_to_all().loads).load <= 1.02 * all_to_all_floor(net));
  }
}

TEST_CASE("Static routes stay within 5% of the proven bound under every kind of fault") {
  const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
      {"4x4x4", {"ocs:x:0,0"}},
      {"4x4x8", {"link:0,0,3:+z"}},
      {"4x4x8", {"ocs:z:0,0", "ocs:x:1,1", "ocs:y:2,2"}},
      {"4x4x8", {"chip:1,2,3"}},
      {"4x4x8", {"link:48-64=0.01"}},
      {"4x4x8_twisted", {"ocs:z:0,0"}},
      {"4x4x8_twisted", {"host:5"}},
      {"4x4x8_mesh", {"link:1,1,3:+z"}},
      {"4x8x8", {"cube:1"}}};
  for (const auto& [name, faults] : cases) {
    const Network net = network(name, faults);
    const double bound = route_optimally(net, Traffic::all_to_all()).lower_bound.value_or(0);
    const double load = find_bottleneck(net, static_routes(net, 2)->all_to_all().loads).load;
    CAPTURE(name, faults[0]);
    CHECK(load >= bound);
    CHECK(load <= 1.05 * bound);
  }
}

TEST_CASE("The Petersen graph keeps its shortest paths, which load all links alike") {
  std::vector<std::pair<int, int>> links;
  for (int i = 0; i < 5; ++i) links.insert(links.end(), {{i, (i + 1) % 5}, {i, i + 5}, {i + 5, (i + 2) % 5 + 5}});
  const Network net = wired(10, links);
  // Each chip has three others one hop away and six two hops away, and three links.
  CHECK(find_bottleneck(net, static_routes(net, 2)->all_to_all().loads).load == 5);
}

TEST_CASE("A route table reads back and a bad one names its line") {
  const Scratch scratch;
  const Network net = network("4x4x4", {"ocs:x:0,0", "chip:9"});
  const auto routes = static_routes(net, 2);
  std::ostringstream text;
  write_routes(*routes, check_deadlock(*routes), text);
  Warnings warnings;
  CHECK(must(read_routes(net, 2, scratch.write("r.csv", text.str()), warnings))->all_to_all().loads ==
        routes->all_to_all().loads);

  const auto read = [&](const std::string& rows) {
    return read_routes(net, 2, scratch.write("r.csv", "src,dst,path\n" + rows), warnings);
  };
  check_refused(read("0,1,0 1\n0,2,0 2\n"), "r.csv:3: the path jumps from 0 to 2");
  check_refused(read("0,2,1 2\n"), "starts at 1");
  check_refused(read("0,2,0 1\n"), "does not end at dst");
  check_refused(read("0,1,0 64 1\n"), "'64' in the path is not a chip");
  check_refused(read("0,1,0 1\n0,1,0 1\n"), "r.csv:3: a second route");
  check_refused(read("0,1,0 1\n"), "r.csv:2: the table ends with no route from 0 to 2");
}

}  // namespace podsim::testing
