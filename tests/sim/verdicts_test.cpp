#include "sim/network/collective_planner.h"
#include "support/studies.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

sim::CollectiveRow fastest_on(const Network& net, interconnect::CollectiveKind op, Bytes bytes) {
  Warnings warnings;
  auto planner = must(sim::CollectivePlanner::make(system_of(net), {op, whole_slice(net)}, "auto", {}, warnings));
  sim::CollectiveRow row = must(planner.plan(bytes)).row;
  row.bus_bandwidth_bound = planner.bus_bandwidth_bound();
  return row;
}

}  // namespace

TEST_CASE("Damage never speeds the fastest collective, except through fixed routes, and none beats its bound") {
  Random random(31);
  int on_own_links = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Network whole = network(random.pick(std::array{"2x2x4", "2x4x4", "4x4x4", "4x4x8_twisted", "5x5_torus"}));
    const Network net = damaged(whole.slice(), {.dead_links = random.below(3), .slow_links = random.below(3)}, random);
    const interconnect::Operation operation = random.pick(interconnect::operations());
    const Bytes bytes{std::int64_t{1} << (14 + random.below(16))};
    CAPTURE(trial, net.slice().name, operation.name, bytes.value);
    const sim::CollectiveRow row = fastest_on(net, operation.op, bytes);
    CHECK(row.bus_bandwidth <= row.bus_bandwidth_bound);
    if (row.routed) continue;
    ++on_own_links;
    // The search for trees may have more luck on the damaged slice.
    CHECK(row.time.value >=
          (row.algorithm == "trees" ? 0.98 : 0.995) * fastest_on(whole, operation.op, bytes).time.value);
  }
  CHECK(on_own_links > 50);
}

TEST_CASE("A link that is slightly slow changes a time by no more than its own share") {
  Random random(32);
  for (int trial = 0; trial < 120; ++trial) {
    const std::string command = fmt::format(
        "traffic {} --topology {} --routing {} --fault link:0,0,{}:+{}=0.98",
        random.pick(std::array{"transpose", "all-to-all", "bit-complement", "random-permutation", "hotspot"}),
        random.pick(std::array{"2x2x4", "4x4x4", "4x4x8_twisted"}),
        random.pick(std::array{"static", "dimension-order", "spread"}), random.below(3), "xyz"[random.below(3)]);
    CAPTURE(command);
    const double slowdown = ask_json(command)["slowdown"];
    CHECK(slowdown >= 1 - 1e-8);
    CHECK(slowdown <= 1 / 0.98 + 1e-8);
  }
}

TEST_CASE("A gain from a detour is explained") {
  const auto got = ask_json("traffic transpose --topology 2x2x4 --routing dimension-order --fault link:0,0,0:+y");
  REQUIRE(got["slowdown"].get<double>() < 0.99);
  CHECK(got["notes"].dump().find("faster than when healthy because the routes") != std::string::npos);
}

TEST_CASE("The bound on all-reduce is that of all links, or of a narrower cut") {
  const auto bound = [](const Network& net) {
    return fastest_on(net, interconnect::CollectiveKind::kAllReduce, Bytes{1 << 20}).bus_bandwidth_bound /
           v4().link_rate;
  };
  CHECK(bound(network("4x4x4", {"link:0-1"})) == about(2 * 191.0 / 64));
  // Two triangles and a bridge, which the whole buffer crosses each way.
  CHECK(bound(wired(6, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 5}, {5, 3}})) == about(2 * 5.0 / 6));
}

TEST_CASE("The bound on a broadcast is the narrowest cut, even where every chip has more links") {
  const Network bridged = wired(6, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 5}, {5, 3}});
  CHECK(fastest_on(bridged, interconnect::CollectiveKind::kBroadcast, Bytes{1 << 20}).bus_bandwidth_bound /
            v4().link_rate ==
        about(1));
}

TEST_CASE("An expected value may be off by 1e-4 of the largest in f32, and by 1e-2 in bf16") {
  const Scratch scratch;
  const auto exit_code = [&](const char* type, double share) {
    scratch.write("p.s", fmt::format(".buffer x hbm {}[256]\n.fill x iota\nexit\n", type));
    std::string numbers = fmt::format("{}\n", 255 * share);
    for (int number = 1; number < 256; ++number) numbers += fmt::format("{}\n", number);
    return run_podsim("run p.s --expect x=" + scratch.write("x.txt", numbers)).exit_code;
  };
  CHECK(exit_code("f32", 0.9e-4) == 0);
  CHECK(exit_code("f32", 1.1e-4) == 5);
  CHECK(exit_code("bf16", 0.9e-2) == 0);
  CHECK(exit_code("bf16", 1.1e-2) == 5);
}

TEST_CASE("Packets do not beat the kernel's estimate of listed traffic") {
  for (const char* pattern : {"hotspot", "tornado", "transpose", "random-permutation"}) {
    for (const char* size : {"1KiB", "4KiB", "16KiB", "256KiB"}) {
      const auto got =
          ask_json(fmt::format("traffic {} --topology 4x4x8_twisted --message-bytes {} --model sim", pattern, size));
      CAPTURE(pattern, size);
      const double ratio = got["time_s"].get<double>() / got["kernel_time_s"].get<double>();
      CHECK(ratio >= 0.999);
      CHECK(ratio <= 1.3);
    }
  }
}

TEST_CASE("A simulation names its own limit") {
  const auto limit = [](const std::string& options) {
    return ask_json("collective all-reduce --topology 4x4x4 --model sim " + options)["rows"][0]["limit"];
  };
  CHECK(limit("--bytes 64MiB") == "all links");
  CHECK(limit("--bytes 1KiB") == "latency");
  CHECK(limit("--bytes 64MiB --fault link:0-1=0.01@0us") == "link 0,0,0:+x");
  CHECK(limit("--bytes 64MiB --set link.buffer_packets=2") == "full buffers");
  CHECK(limit("--bytes 16MiB --fault link:0-1@20us --on-fault reroute") == "the stall after a fault");
  CHECK(limit("--bytes 1GiB --set link.rate=400GB/s") == "all links");
}

TEST_CASE("A load is saturated when queues grow, and keeps the skew of its senders") {
  const Scratch scratch;
  // Chip 0 sends three of four messages, so its link is full when the mean sender offers 2/3.
  scratch.write("t.csv", "src,dst,bytes\n0,1,3\n2,3,1\n");
  const auto skewed = ask_json("traffic t.csv --topology 2x2x1 --model sim --load 0.5,0.68");
  CHECK(skewed["kernel_saturation_load"].get<double>() == about(2.0 / 3, 1e-8));
  CHECK(skewed["rows"][0]["saturated"] == false);
  CHECK(skewed["rows"][1]["saturated"] == true);
  const auto is_saturated = [](const std::string& options) {
    return ask_json("traffic uniform --topology 4x4x4 --model sim " + options)["rows"][0]["saturated"];
  };
  CHECK(is_saturated("--load 0.1 --warm-up 1us --measure 5us") == false);
  CHECK(is_saturated("--load 1.2 --warm-up 0us --measure 3us") == false);
  // With one credit a link carries a packet in 11 of its times, and the links would be full only at 1.97.
  CHECK(is_saturated("--load 0.4 --set link.buffer_packets=1") == true);
}

TEST_CASE("Slices are named and measured as they are") {
  CHECK(ask_json("topology v4-4x4x8_twisted")["name"] == "4x4x8_twisted");
  CHECK(ask_json("topology v5e-4x4 --machine v5e")["hosts"] == 4);
  const auto axis = ask_json("mesh x=4 --topology 2x2x1")["axes"][0];
  CHECK(axis["unlinked_steps"] == 2);
  CHECK(axis["groups"] == "grid");
  std::string slow_switches;
  for (int i = 0; i < 16; ++i) slow_switches += fmt::format(" --fault ocs:z:{},{}=0.5", i / 4, i % 4);
  const auto slice = ask_json("topology 4x4x8" + slow_switches);
  CHECK(slice["bisection_links"] == 32);
  CHECK(slice["bisection_proven"] == (slice["bisection_links_lower_bound"] == 32));
  CHECK(slice["bisection_bytes_per_s_lower_bound"].get<double>() == about(16 * 43.4e9, 1e-6));
}

}  // namespace podsim::testing
