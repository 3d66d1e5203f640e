#include "interconnect/collectives/algorithms.h"

#include <sstream>

#include "interconnect/collectives/algorithms/ring_order.h"
#include "interconnect/collectives/checker.h"
#include "interconnect/collectives/cost.h"
#include "interconnect/collectives/schedule_file.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {

using namespace interconnect;

namespace {

// Proves it right, and holds its shortcuts against the same transfers read from a file.
void check_schedule(const Schedule& schedule, const Collective& collective, const Router& router) {
  const Network& net = schedule.network();
  CHECK(find_flaw(collective, schedule.chunks_per_buffer(), list_transfers(schedule)).value_or(Flaw{}).what.empty());
  if (net.chip_count() > 64) return;
  const Scratch scratch;
  Warnings warnings;
  std::ostringstream text;
  write_schedule(schedule, text);
  const SchedulePointer listed = must(read_schedule(net, collective, scratch.write("s.csv", text.str()), warnings));
  const Latencies latencies{Seconds{3}, Seconds{1}};
  const ScheduleCost quick = cost_of(schedule, router, latencies);
  const ScheduleCost plain = cost_of(*listed, router, latencies);
  CHECK(quick.buffers == about(plain.buffers));
  CHECK(quick.latency.value == about(plain.latency.value));
  CHECK(worst_difference(quick.loads, plain.loads) < 1e-9);
  CHECK(quick.buffers >= find_bottleneck(net, quick.loads).load * (1 - 1e-9));
}

int check_every_algorithm(const Network& net, const Groups& groups) {
  const Router router = system_of(net).router();
  int checked = 0;
  for (const Operation& operation : operations()) {
    for (const Algorithm& algorithm : algorithms()) {
      const Collective collective{operation.op, groups};
      const Result<SchedulePointer> made = algorithm.schedule(net, collective, algorithm.name == kTrees ? 3 : 16);
      if (!made.ok()) continue;
      CAPTURE(net.slice().name, operation.name, algorithm.name);
      check_schedule(**made, collective, router);
      if (const SchedulePointer other = algorithm.short_schedule(net, collective))
        check_schedule(*other, collective, router);
      ++checked;
    }
  }
  return checked;
}

int gaps_in_ring(const Network& net) {
  const Groups groups = whole_slice(net);
  const Group& chips = groups.members[0];
  const std::vector<int> order = ring_order(net, chips, groups.radices);
  int gaps = 0;
  for (size_t i = 0; i < order.size(); ++i) {
    if (net.channel_between(chips[order[i]], chips[order[(i + 1) % order.size()]]) == topology::kNoChannel) ++gaps;
  }
  return gaps;
}

}  // namespace

TEST_CASE("Every algorithm delivers the right chunks on rentable slices") {
  for (const char* name : {"2x2x1", "2x4x4", "4x4x4", "4x4x8", "4x4x8_twisted"}) {
    const Network net = network(name);
    CHECK(check_every_algorithm(net, whole_slice(net)) == 3 * 9 + 6 + 4);
  }
}

TEST_CASE("Every algorithm delivers the right chunks on random networks") {
  Random random(11);
  for (int trial = 0; trial < 30;) {
    const Network net = random_network(random);
    if (net.chip_count() > 50) continue;
    CAPTURE(trial++);
    CHECK(check_every_algorithm(net, whole_slice(net)) >= 3 * 8 + 6 + 4);
  }
}

TEST_CASE("Every algorithm delivers the right chunks in the groups of a mesh") {
  const Network net = network("4x4x4", {"link:0-1"});
  const topology::DeviceMesh mesh = must(lay_mesh(net, {{"a", 2}, {"b", 8}, {"c", 4}, {"d", 1}}, true));
  for (const char* axes : {"a", "b", "c", "d", "c,a", "a,b,c"}) {
    CAPTURE(axes);
    CHECK(check_every_algorithm(net, must(mesh.groups_along(axes))) >= 3 * 7 + 4 + 4);
  }
}

TEST_CASE("Every algorithm delivers the right chunks through the twist and past a dead link") {
  for (const Network& net : {network("2x4x4_twisted"), network("3x3x6_twisted", {"link:0-1"})})
    CHECK(check_every_algorithm(net, whole_slice(net)) == 3 * 9 + 6 + 4);
  const Network net = network("3x3x6_twisted");
  const topology::DeviceMesh mesh = must(lay_mesh(net, {{"a", 18}, {"b", 3}}, false));
  CHECK(check_every_algorithm(net, must(mesh.groups_along("a"))) == 3 * 9 + 6 + 4);
}

TEST_CASE("A ring has a gap only where the graph allows no ring") {
  CHECK(gaps_in_ring(network("2x2x4")) == 0);
  CHECK(gaps_in_ring(network("3x5x3_torus")) == 0);
  CHECK(gaps_in_ring(network("4x4x8_twisted", {"ocs:x:0,0", "link:0-1", "link:16-32"})) == 0);
  CHECK(gaps_in_ring(network("8x8x8", {"host:5", "ocs:z:0,0"})) == 0);
  CHECK(gaps_in_ring(network("4x4x8", {"chip:1,2,3"})) == 1);  // an odd cycle, in a bipartite graph
  CHECK(gaps_in_ring(network("8_mesh")) == 1);
}

}  // namespace podsim::testing
