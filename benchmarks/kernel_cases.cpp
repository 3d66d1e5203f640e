#include <benchmark/benchmark.h>

#include <numeric>

#include "base/parallel.h"
#include "cases.h"
#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/loads/patterns.h"
#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/routes.h"
#include "interconnect/routing/virtual_channels.h"
#include "support/networks.h"
#include "support/peers.h"
#include "topology/files/switch_file.h"

namespace podsim::benchmarks {
namespace {

using interconnect::Traffic;
using topology::Network;

template <typename Work>
void add_on(const Network& network, const std::string& name, Work work, std::function<bool()> agrees = nullptr) {
  const auto timed = [network, work] {
    auto result = work(network);
    benchmark::DoNotOptimize(result);
  };
  add(name, timed, 0, std::move(agrees));
}

void add_peer(const std::string& name, const Network& network, interconnect::Loads (*peer)(const Network&)) {
  add_on(network, name, peer, [network, peer] { return gives_spread(network, peer(network)); });
}

void add_spread(const std::string& where, const Network& network, bool as_process = false) {
  const std::string job = "All-to-all, spread, " + where;
  add_on(network, job + "/podsim", [](const Network& net) { return interconnect::spread(net, Traffic::all_to_all()); });
  if (as_process) {
    add(job + "/podsim, two threads",
        [network] { with_threads(2, [&] { interconnect::spread(network, Traffic::all_to_all()); }); });
    std::string command = "traffic all-to-all --routing spread --threads 1 --topology " + network.slice().name;
    for (const topology::LinkId link : Ids<topology::LinkId>(network.channel_count() / 2)) {
      if (network.speed(channel_of(link)) == 0)
        command += " --fault link:" + network.slice().channel_name(channel_of(link));
    }
    add(job + "/podsim, the whole process", [command] { run_program(PODSIM_PROGRAM, command); });
  }
  add_peer(job + "/a tight scalar loop", network, testing::betweenness_by_scalar_loop);
  add_peer(job + "/Boost.Graph's betweenness", network, testing::betweenness_by_boost);
}

// Boost.Graph can neither balance routes nor optimise flows, so its unbalanced loads stand beside them as a yardstick.
template <typename Work>
void add_with_yardstick(const std::string& job, const Network& network, Work work) {
  add_on(network, job + "/podsim", work);
  add_peer(job + "/Boost.Graph's betweenness (a yardstick)", network, testing::betweenness_by_boost);
}

// Without a shape, so that no symmetry is known.
Network as_wiring_file(const Network& network) {
  std::vector<std::pair<int, int>> links;
  for (const topology::Link& link : network.slice().links) links.emplace_back(link.ends[0], link.ends[1]);
  return testing::wired(network.chip_count(), links);
}

// Three rings through all chips, each in a random order.
Network random_wiring(int chips, Random& random) {
  std::vector<int> ring(chips);
  std::iota(ring.begin(), ring.end(), 0);
  std::vector<std::pair<int, int>> links;
  for (int axis = 0; axis < kAxes; ++axis) {
    random.shuffle(ring);
    for (int i = 0; i < chips; ++i) links.emplace_back(ring[i], ring[(i + 1) % chips]);
  }
  return testing::wired(chips, links);
}

}  // namespace

bool gives_spread(const Network& network, const std::vector<double>& loads) {
  const auto is_close = [](double a, double b) { return std::abs(a - b) <= 1e-9 * b; };
  return std::ranges::equal(loads, interconnect::spread(network, Traffic::all_to_all()).loads, is_close);
}

void add_kernel_cases() {
  using testing::network;
  Random random(1);
  add_spread("16x16x16 with 39 dead links", testing::damaged(network("16x16x16").slice(), {39}, random), true);
  add_spread("16x16x16 with a switch down", network("16x16x16", {"ocs:z:0,0"}));
  Random shifts(1);
  add_spread("a wiring of 4,096 chips as rewire searches them",
             testing::must(Network::make(
                 slice_with(testing::random_shifts({{16, 16, 16}}, shifts), "shifted", testing::v4().link_rate))));
  add_spread("4x4x8 with a dead link", network("4x4x8", {"link:0,0,3:+z"}));
  add_spread("8x8x16_mesh", network("8x8x16_mesh"));
  add_spread("8x8x16_mesh with 10 dead links", testing::damaged(network("8x8x16_mesh").slice(), {10}, random));
  add_spread("8x8x16_twisted as a wiring file", as_wiring_file(network("8x8x16_twisted")));
  add_spread("a random wiring of 1,024 chips", random_wiring(1024, random));

  const auto optimal = [](const Network& net) { return interconnect::route_optimally(net, Traffic::all_to_all()); };
  add_with_yardstick("Optimal routing, 4x4x8 with a dead link", network("4x4x8", {"link:0,0,3:+z"}), optimal);
  add_with_yardstick("Optimal routing, a permutation on 8x8x8", network("8x8x8"), [](const Network& net) {
    return interconnect::route_optimally(
        net, testing::must(testing::must(interconnect::find_pattern("permutation"))->make(net, {})));
  });
  const auto proven = [](const Network& net) {
    return check_deadlock(*interconnect::static_routes(net, 2)).virtual_channels;
  };
  for (const std::string name : {"4x4x8", "4x4x8_twisted", "16x16x16"})
    add_with_yardstick(fmt::format("Static routes with their proof, {} with a switch down", name),
                       network(name, {"ocs:z:0,0"}), proven);
  add_with_yardstick("Static routes with their proof, 16x16x16 with a dead link", network("16x16x16", {"link:0-1"}),
                     proven);
}

}  // namespace podsim::benchmarks
