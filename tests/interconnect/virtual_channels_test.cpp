#include "interconnect/routing/virtual_channels.h"

#include <set>

#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

namespace {

// The same routes, without any shortcut.
class Walked final : public Routes {
 public:
  explicit Walked(const Routes& routes) : Routes(routes.network()), routes_(&routes) {}
  void find_path(ChipId src, ChipId dst, Path& path) const override { routes_->find_path(src, dst, path); }

 private:
  const Routes* routes_;
};

std::set<std::pair<ChannelId, ChannelId>> turns_of(const Routes& routes) {
  std::set<std::pair<ChannelId, ChannelId>> turns;
  routes.for_each_covering_path([&](std::span<const ChannelId> path) {
    for (size_t hop = 1; hop < path.size(); ++hop) turns.emplace(path[hop - 1], path[hop]);
  });
  return turns;
}

int channels_needed(const Network& net) { return check_deadlock(*static_routes(net, 2)).virtual_channels; }

}  // namespace

TEST_CASE("A mesh needs one virtual channel and a torus two even with detours") {
  CHECK(channels_needed(network("4x4x8_mesh")) == 1);
  CHECK(channels_needed(network("4x4x8_twisted", {"cube:1"})) == 1);
  for (const char* name : {"4x4x8", "4x4x8_twisted", "4x8x8_twisted", "8x8x8"}) {
    CAPTURE(name);
    CHECK(channels_needed(network(name)) == 2);
    CHECK(channels_needed(network(name, {"ocs:y:1,1"})) == 2);
  }
  CHECK(channels_needed(wired(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}})) == 2);
  CHECK(channels_needed(wired(5, {{0, 1}, {1, 2}, {1, 3}, {3, 4}})) == 1);
}

TEST_CASE("The cycle of a ring is the ring") {
  const Network ring = network("8_torus");
  CHECK(check_deadlock(*static_routes(ring, 2)).cycle.size() == 8);
}

TEST_CASE("Covering paths hold every turn and a reported cycle is made of turns") {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    const Network net = random_network(random);
    const auto routes =
        trial % 3 == 0 && net.slice().has_ports() ? dimension_order_routes(net, 2) : static_routes(net, 2);
    const auto covered = turns_of(*routes);
    const auto taken = turns_of(Walked(*routes));
    CAPTURE(trial, net.slice().name);
    CHECK(std::includes(covered.begin(), covered.end(), taken.begin(), taken.end()));

    const DeadlockCheck exact = check_deadlock(Walked(*routes));
    CHECK(exact.cycle.empty() == (exact.virtual_channels == 1));
    for (size_t i = 0; i < exact.cycle.size(); ++i)
      CHECK(taken.contains({exact.cycle[i], exact.cycle[(i + 1) % exact.cycle.size()]}));
  }
}

}  // namespace podsim::testing
