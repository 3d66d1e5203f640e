#include "interconnect/loads/patterns.h"

#include "interconnect/loads/router.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

namespace {

Traffic pattern_on(const Network& net, const char* name, std::uint64_t seed = 1) {
  return must(must(find_pattern(name))->make(net, {seed}));
}

double load_under(const Network& net, const char* name, const char* routing) {
  return find_bottleneck(net, system_of(net, routing).router().carry(pattern_on(net, name)).loads).load;
}

}  // namespace

TEST_CASE("Patterns load an 8x8 torus as the textbook formulas say") {
  const Network net = network("8x8_torus");
  CHECK(load_under(net, "neighbour", "static") == 1);
  CHECK(load_under(net, "tornado", "static") == 3);         // k/2 - 1
  CHECK(load_under(net, "bit-complement", "static") == 2);  // k/4
  CHECK(load_under(net, "uniform", "spread") == about(64.0 / 63));
  CHECK(load_under(net, "hotspot", "spread") == about(63.0 / 4));
  for (const Demand& demand : pattern_on(net, "transpose").demands)
    CHECK(demand.dst == demand.src % 8 * 8 + demand.src / 8);
}

TEST_CASE("A dead switch halves neighbour traffic and a slow link counts by its slowness") {
  CHECK(load_under(network("4x4x8", {"ocs:z:0,0"}), "neighbour", "static") == 2);
  CHECK(load_under(network("4x4x8", {"link:48-64=0.5"}), "all-to-all", "spread") == about(256));
}

TEST_CASE("A random permutation depends on its seed alone and uses every live chip") {
  const Network net = network("4x4x4", {"host:3"});
  const auto destinations = [&](std::uint64_t seed) {
    std::vector<ChipId> chips;
    for (const Demand& demand : pattern_on(net, "random-permutation", seed).demands) chips.push_back(demand.dst);
    return chips;
  };
  std::vector<ChipId> drawn = destinations(7);
  CHECK(drawn == destinations(7));
  CHECK(drawn != destinations(8));
  std::sort(drawn.begin(), drawn.end());
  CHECK(drawn == net.live_chips());
}

}  // namespace podsim::testing
