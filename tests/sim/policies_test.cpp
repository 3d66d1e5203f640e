#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <numeric>

#include "sim/studies/traffic/traffic.h"
#include "support/programs.h"
#include "support/studies.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

sim::TrafficResult traffic_of(const std::string& arguments) {
  return study<sim::TrafficSpec>(arguments + " --any-shape");
}

// Walks every pair, and looks for a cycle without the project's own check.
bool is_safe_on(const interconnect::Router& router, int virtual_channels) {
  const Network& net = router.network();
  boost::adjacency_list<boost::setS> waits(static_cast<size_t>(net.channel_count()) * virtual_channels);
  interconnect::Path path;
  std::vector<int> lanes;
  bool fits = true;
  for (const interconnect::Demand& pair : interconnect::Traffic::all_to_all().listed(net)) {
    router.routes()->for_each_way(pair.src, pair.dst, path, [&](const interconnect::Way& way) {
      router.deadlock_check().virtual_channels_of(way, lanes);
      fits &= *std::max_element(lanes.begin(), lanes.end()) < virtual_channels;
      for (size_t hop = 1; fits && hop < lanes.size(); ++hop)
        add_edge(way.channels[hop - 1] * virtual_channels + lanes[hop - 1],
                 way.channels[hop] * virtual_channels + lanes[hop], waits);
    });
  }
  std::vector<int> component(num_vertices(waits));
  return fits && boost::strong_components(waits, component.data()) == component.size();
}

}  // namespace

TEST_CASE("Static routes are safe on the machine's virtual channels for any wiring and any faults") {
  Random random(41);
  for (int trial = 0; trial < 90; ++trial) {
    const Network net = random_network(random);
    Machine machine = v4();
    machine.virtual_channels = random.pick(std::array{1, 2, 2, 2, 3, 5});
    CAPTURE(trial, net.slice().name, machine.virtual_channels);
    CHECK(is_safe_on(system_of(net, "static", machine).router(), machine.virtual_channels));
  }
}

TEST_CASE("Valiant's load is twice that of uniform traffic whatever the permutation") {
  // On a ring of 8, with each chip's share to itself, uniform traffic puts 8 / 8 on every link.
  for (const std::string pattern : {"tornado", "bit-complement", "random-permutation"}) {
    CHECK(traffic_of(pattern + " --topology 8_torus --routing valiant").links.max_load == about(2));
    CHECK(traffic_of(pattern + " --topology 4x4x8_twisted --routing valiant").links.max_load ==
          about(2 * traffic_of("uniform --topology 4x4x8_twisted --routing spread").links.max_load * 127 / 128));
  }
}

TEST_CASE("Packets make the kernel's loads, and no routing beats the optimal one") {
  for (const std::string request : {"tornado --topology 3x6_twisted", "shuffle --topology 4x4_torus --fault link:0-1",
                                    "all-to-all --topology 3x3_mesh"}) {
    const sim::TrafficResult best = traffic_of(request + " --routing optimal");
    for (const std::string routing : {"static", "spread", "optimal", "valiant", "adaptive", "ugal"}) {
      CAPTURE(request, routing);
      const sim::TrafficResult result =
          traffic_of(fmt::format("{} --model sim --message-bytes 4MiB --routing {}", request, routing));
      const auto by_bytes = [](const sim::LinkLoad& a, const sim::LinkLoad& b) { return a.bytes < b.bytes; };
      CHECK(std::max_element(result.link_loads.begin(), result.link_loads.end(), by_bytes)->bytes ==
            about(result.max_link_bytes, 0.04));
      CHECK(result.time.value >= 0.99 * best.bandwidth_time.value);
    }
  }
  check_refuses("traffic tornado --topology 4x4x4 --routing adaptive", "--model sim");
  check_refuses("traffic tornado --topology 4x4x4 --routing ugal --model sim --virtual-channels 1",
                "two virtual channels");
}

TEST_CASE("A table's weights split its packets, its channels are checked, and its broken pairs take detours") {
  const Scratch scratch;
  const auto ring = [&](const std::string& second_lane, const std::string& more) {
    std::string rows = "src,dst,path,vcs,weight\n" + more;
    for (int a = 0; a < 3; ++a)
      rows +=
          fmt::format("{0},{1},{0} {1},0,1\n{0},{2},{0} {1} {2},0 {3},1\n", a, (a + 1) % 3, (a + 2) % 3, second_lane);
    return fmt::format("{} --topology 3_torus --any-shape --routing table:{}",
                       scratch.write("t.csv", "src,dst,bytes\n0,2,4MiB"), scratch.write("r.csv", rows));
  };
  check_refuses("traffic " + ring("0", ""), "can deadlock");
  check_refuses("traffic " + ring("1 1", ""), "r.csv:3: the path has 2 hops");
  const sim::TrafficResult split = study<sim::TrafficSpec>(ring("1", "0,2,0 2,0,3\n") + " --model sim");
  CHECK(split.max_link_bytes == about(3 << 20));
  CHECK(split.time.value == about((Bytes{3 << 20} / v4().link_rate).value, 0.03));
  CHECK(study<sim::TrafficSpec>(ring("1", "") + " --fault link:0-1").longest_route == 1);

  const std::string healthy =
      scratch.write("all.csv", emitted<sim::TrafficSpec>("all-to-all --topology 4x4x4", "routes"));
  const sim::System mended = system_of(network("4x4x4", {"ocs:y:1,1", "chip:9"}), "table:" + healthy);
  CHECK(is_safe_on(mended.router(), 3));
}

TEST_CASE("Jobs that share a link slow each other only while both send") {
  const Scratch scratch;
  const auto jobs = [&](const std::string& start) {
    return traffic_of(
               scratch.write("t.csv", "src,dst,bytes,job,start\n0,1,409600,late," + start + "\n0,1,409600,early,0") +
               " --topology 2x2x1 --model sim --set link.rate=40.96GB/s --set link.latency=500ns --set "
               "dma.remote_setup=1us")
        .jobs;
  };
  CHECK(jobs("4us").at(0).time.value_or(Seconds{}).value == about(17.5e-6, 1e-4));
  CHECK(jobs("4us").at(0).alone.value_or(Seconds{}).value == about(11.5e-6, 1e-4));
  CHECK(jobs("1ms").at(0).time.value_or(Seconds{}).value == about(11.5e-6, 1e-4));
  check_refuses("traffic t.csv --topology 2x2x1", "add --model sim");
}

TEST_CASE("By the loads, a job waits only for those that share its links") {
  const Scratch scratch;
  // A link takes 10 us for 400 KiB.
  scratch.write("t.csv", "src,dst,bytes,job\n0,1,400KiB,a\n0,1,400KiB,b\n2,3,2000KiB,apart");
  const auto jobs = traffic_of("t.csv --topology 2x2x1 --set link.rate=40.96GB/s").jobs;
  const auto loss = [&](int job) {
    return (jobs.at(job).time.value_or(Seconds{}) - jobs.at(job).alone.value_or(Seconds{1})).value;
  };
  CHECK(loss(0) == about(10e-6, 1e-6));
  CHECK(loss(2) == about(0));
}

TEST_CASE("Links have their own latencies in both models, and parallel ones share a DMA") {
  const Scratch scratch;
  const std::string round = " --set link.rate=40.96GB/s --set link.latency=500ns --set dma.remote_setup=1us";
  const std::string line = scratch.write("line.csv", "src,dst,latency_s\n0,1,3e-6\n1,2,\n2,3,200ns");
  const std::string rows = scratch.write("t.csv", "src,dst,bytes\n0,3,409600");
  for (const char* options : {"", "--routing spread", "--model sim", "--model sim --routing adaptive"})
    CHECK(traffic_of(fmt::format("{} --topology {} {} {}", rows, line, round, options)).time.value ==
          about(14.7e-6, 1e-3));
  CHECK(traffic_of(rows + round +
                   " --topology 4x4x4 --set link.optical_latency=2us --set link.optical_rate=20.48GB/s --routing "
                   "dimension-order")
            .time.value == about(23e-6));
  const auto permute = [&](const std::string& links) {
    return run_kernel("permute bytes=32MiB",
                      "--topology " + scratch.write("pair.csv", "src,dst,src_port,dst_port\n" + links))
        .time.value;
  };
  CHECK(permute("0,1,a,a\n0,1,b,b") == about(permute("0,1,a,a") / 2, 0.02));
}

TEST_CASE("The search for saturation brackets the load that a round trip of credits allows") {
  // One packet of 100 ns for each round trip of 1.1 us.
  const Scratch scratch;
  const sim::LoadCurve curve = traffic_of(scratch.write("t.csv", "src,dst,bytes\n0,1,1") +
                                          " --topology 2x2x1 --model sim --load auto --set link.rate=40.96GB/s --set "
                                          "link.latency=500ns --set link.buffer_packets=1 --warm-up 2ms --measure 20ms")
                                   .curve.value_or(sim::LoadCurve{});
  CHECK(curve.saturation.value_or(Interval{}).high == about(1.0 / 11, 0.08));
  CHECK(curve.points.size() == 8);
}

TEST_CASE("A load past what minimal routes can carry is saturated, and the network keeps working") {
  // Every message goes three hops the same way round a ring of 8, so a chip can send a third of a link.
  const auto row = ask_json("traffic tornado --topology 4x4x8 --model sim --routing adaptive --load 0.43")["rows"][0];
  CHECK(row["saturated"] == true);
  CHECK(row["accepted"].get<double>() == about(1.0 / 3, 0.2));
}

TEST_CASE("Stars name all the parts that fit") {
  const auto dead_links = [](const char* fault) { return 384 - network("4x4x8", {fault}).live_link_count(); };
  CHECK(dead_links("ocs:x:*") == 32);
  CHECK(dead_links("ocs:z:0,*") == 8);
  CHECK(dead_links("link:*,*,3:+z") == 16);
  CHECK(dead_links("link:5:+*") == 3);
  CHECK(network("4x4x8", {"chip:0,*,*"}).live_chips().size() == 96);
  CHECK(network("4x4x8", {"ocs:*=0.5"}).capacity(ChipId{0}) == about(4.5));
}

TEST_CASE("Trees come close to the bound where equal shares cannot") {
  // 191 links carry each byte of a sum 2 x 63 times, and a chip that lost a link could take in only 5 links' worth.
  const auto row = ask_json("collective all-reduce --topology 4x4x4 --fault link:0-1 --bytes 64GiB")["rows"][0];
  CHECK(row["busbw_bytes_per_s"].get<double>() > 0.95 * 2 * 191 / 64 * v4().link_rate.value);
  for (const std::string algorithm : {"trees", "swing", "recursive-doubling"}) {
    for (const std::string op : {"all-reduce", "all-gather", "reduce-scatter"}) {
      for (const std::string slice : {"4x4_torus", "3x6_torus"}) {
        CAPTURE(algorithm, op, slice);
        const sim::RunResult result = run_kernel(fmt::format("{} bytes=2MiB algorithm={}", op, algorithm),
                                                 "--any-shape --check values,races --topology " + slice);
        CHECK(result.effect() == "masked");
        CHECK(result.races.empty());
      }
    }
  }
}

TEST_CASE("Skew sends the first chip its share") {
  // 15 senders, and a share of 16 / (1 + 1/2 + ... + 1/16), over four links.
  CHECK(traffic_of("zipf --topology 4x4_torus --routing optimal").links.max_load ==
        about(15 * 16 / 3.380729 / 4, 0.01));
  const auto time = [](const std::string& model) {
    return ask_json("step --topology 4x4x4 " + model)["time_s"].get<double>();
  };
  CHECK(time("dlrm skew=1") > 2 * time("dlrm"));
  CHECK(time("moe skew=1 --mesh fsdp=4,expert=16") > 2 * time("moe --mesh fsdp=4,expert=16"));
}

}  // namespace podsim::testing
