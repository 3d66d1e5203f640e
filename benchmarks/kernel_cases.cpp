#include <benchmark/benchmark.h>

#include <numeric>

#include "base/parallel.h"
#include "cases.h"
#include "interconnect/loads/optimal/optimal.h"
#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/routes.h"
#include "support/networks.h"
#include "support/peers.h"

namespace podsim::benchmarks {
namespace {

using interconnect::Traffic;
using topology::Network;

template <typename Work>
void add_on(const Network& network, const std::string& name, Work work) {
  add(name, [network, work] {
    auto result = work(network);
    benchmark::DoNotOptimize(result);
  });
}

void add_spread(const std::string& where, const Network& network) {
  const std::string job = "All-to-all, spread, " + where;
  add_on(network, job + "/podsim", [](const Network& net) { return interconnect::spread(net, Traffic::all_to_all()); });
  if (network.chip_count() > 2048) {
    add(job + "/podsim, two threads",
        [network] { with_threads(2, [&] { interconnect::spread(network, Traffic::all_to_all()); }); });
    std::string command = "traffic all-to-all --routing spread --threads 1 --topology " + network.slice().name;
    for (const topology::LinkId link : Ids<topology::LinkId>(network.channel_count() / 2)) {
      if (network.speed(channel_of(link)) == 0)
        command += " --fault link:" + network.slice().channel_name(channel_of(link));
    }
    add(job + "/podsim, the whole process", [command] { run_program(PODSIM_PROGRAM, command); });
  }
  add_on(network, job + "/a tight scalar loop", testing::betweenness_by_scalar_loop);
  add_on(network, job + "/Boost.Graph's betweenness", testing::betweenness_by_boost);
}

// Boost.Graph can neither balance routes nor optimise flows, so its unbalanced loads stand beside them as a yardstick.
template <typename Work>
void add_with_yardstick(const std::string& job, const Network& network, Work work) {
  add_on(network, job + "/podsim", work);
  add_on(network, job + "/Boost.Graph's betweenness (a yardstick)", testing::betweenness_by_boost);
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

void add_kernel_cases() {
  using testing::network;
  Random random(1);
  add_spread("16x16x16 with 39 dead links", testing::damaged(network("16x16x16").slice(), {39}, random));
  add_spread("4x4x8 with a dead link", network("4x4x8", {"link:0,0,3:+z"}));
  add_spread("8x8x16_mesh", network("8x8x16_mesh"));
  add_spread("8x8x16_mesh with 10 dead links", testing::damaged(network("8x8x16_mesh").slice(), {10}, random));
  add_spread("8x8x16_twisted as a wiring file", as_wiring_file(network("8x8x16_twisted")));
  add_spread("a random wiring of 1,024 chips", random_wiring(1024, random));

  const auto optimal = [](const Network& net) { return interconnect::route_optimally(net, Traffic::all_to_all()); };
  add_with_yardstick("Optimal routing, 4x4x8 with a dead link", network("4x4x8", {"link:0,0,3:+z"}), optimal);
  for (const std::string name : {"4x4x8", "4x4x8_twisted", "16x16x16"}) {
    add_with_yardstick(fmt::format("Static routes, {} with a switch down", name), network(name, {"ocs:z:0,0"}),
                       [](const Network& net) { return interconnect::static_routes(net, 2); });
  }
}

}  // namespace podsim::benchmarks
