#include <map>

#include "sim/network/packet_setup.h"
#include "sim/studies/collective/collective.h"
#include "sim/studies/traffic/traffic.h"
#include "support/listed_dmas.h"
#include "support/studies.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

using interconnect::RemoteDma;

sim::TrafficResult simulated_rows(const std::string& rows, const std::string& options) {
  const Scratch scratch;
  return study<sim::TrafficSpec>(scratch.write("rows.csv", "src,dst,bytes\n" + rows) + " --model sim --any-shape " +
                                 options);
}

}  // namespace

TEST_CASE("Random traffic arrives once on the kernel's routes and runs change nothing") {
  Random random(21);
  for (int trial = 0; trial < 150;) {
    const Network network = random_network(random);
    if (network.live_chips().size() < 2) continue;
    Machine machine = v4();
    machine.buffer_packets = random.pick(std::array{1, 3, 12, 32, 32});
    const auto policy = static_cast<interconnect::Arbitration>(random.below(2));
    CAPTURE(trial++, network.slice().name, policy);
    const sim::System system = system_of(network, "static", machine);
    const sim::Context context{system.environment()};
    const std::vector<RemoteDma> dmas = random_dmas(network, random);
    ListedDmas in_runs(dmas);
    ListedDmas one_by_one(dmas);
    const auto quick = must(sim::PacketSetup::make(system, {.arbitration = policy}, context)).run(in_runs);
    const auto slow = must(sim::PacketSetup::make(system, {.arbitration = policy, .packet_by_packet = true}, context))
                          .run(one_by_one);
    REQUIRE(!ended_early(quick.packets));
    REQUIRE(in_runs.arrivals == one_by_one.arrivals);

    std::vector<double> loads(network.channel_count());
    interconnect::Path path;
    for (const RemoteDma& dma : dmas) {
      REQUIRE(in_runs.arrivals[dma.tag].size() == 1);
      REQUIRE(in_runs.arrivals[dma.tag][0].first == dma.dst);
      system.router().routes()->find_path(dma.src, dma.dst, path);
      for (const topology::ChannelId channel : path) loads[channel] += static_cast<double>(dma.bytes);
    }
    for (const topology::ChannelId channel : Ids<topology::ChannelId>(network.channel_count())) {
      REQUIRE(quick.uses[channel].bytes == loads[channel]);
      REQUIRE(quick.uses[channel].mean_wait == slow.uses[channel].mean_wait);
      REQUIRE(loads[channel] <= quick.time.value * network.slice().link_rate.value * network.speed(channel));
    }
  }
}

TEST_CASE("Under every policy random traffic arrives once and in order on two virtual channels") {
  Random random(23);
  std::int64_t escapes = 0;
  for (int trial = 0; trial < 100;) {
    const Network network = random_network(random);
    if (network.live_chips().size() < 2 || network.chip_count() > 64) continue;
    Machine machine = v4();
    machine.buffer_packets = random.pick(std::array{1, 2, 3, 32});
    const std::string routing = random.pick(std::array{"spread", "valiant", "adaptive", "ugal", "optimal"});
    CAPTURE(trial++, network.slice().name, routing);
    const sim::System system = system_of(network, routing, machine);
    const sim::Context context{system.environment()};
    const std::vector<RemoteDma> dmas = random_dmas(network, random);
    ListedDmas source(dmas);
    const sim::PacketRecord record =
        must(sim::PacketSetup::make(system, {}, context)).run(source).packets.value_or(sim::PacketRecord{});
    REQUIRE(record.virtual_channels == 2);
    escapes += record.escapes;
    std::map<std::pair<ChipId, ChipId>, Time> latest;
    for (const RemoteDma& dma : dmas) {
      REQUIRE(source.arrivals[dma.tag].size() == 1);
      const auto [chip, time] = source.arrivals[dma.tag][0];
      REQUIRE(chip == dma.dst);
      REQUIRE(time > std::exchange(latest[{dma.src, dma.dst}], time));
    }
  }
  CHECK(escapes > 0);
}

TEST_CASE("A lone DMA takes its setup and a latency for each hop and its bytes once") {
  const std::string round = "--set link.rate=40.96GB/s --set link.latency=500ns --set dma.remote_setup=1us";
  CHECK(simulated_rows("0,3,409600", fmt::format("{} --topology 8_torus", round)).time.value == about(12.5e-6, 1e-4));
  CHECK(simulated_rows("0,3,409600",
                       fmt::format("{} --topology 8_torus --fault link:1-2=0.9 --routing dimension-order", round))
            .time.value > 13.5e-6);
}

TEST_CASE("With one credit a link carries a packet for each round trip") {
  const std::string starved =
      "--set link.rate=40.96GB/s --set link.latency=500ns --set dma.remote_setup=1us --set link.buffer_packets=1";
  CHECK(simulated_rows("0,1,409600", fmt::format("{} --topology 8_torus", starved)).time.value ==
        about(1e-6 + 99 * 1.1e-6 + 0.6e-6, 1e-4));
  // The credit of a forwarded packet sets out when that has left. On a link at half rate the round trip is 1.2 us.
  CHECK(simulated_rows("0,2,409600",
                       fmt::format("{} --topology 8_torus --fault link:0-1=0.5 --routing dimension-order", starved))
            .time.value == about(1e-6 + 100 * 1.2e-6, 1e-4));
}

TEST_CASE("One virtual channel deadlocks a ring and the cycle is shown") {
  const std::string request =
      "tornado --topology 8_torus --any-shape --model sim --arbitration round-robin --virtual-channels ";
  CHECK(study<sim::TrafficSpec>(request + "1").packets.value_or(sim::PacketRecord{}).deadlock.size() == 8);
  CHECK(!ended_early(study<sim::TrafficSpec>(request + "2").packets));
}

TEST_CASE("A simulated collective keeps to both bounds and comes close to the kernel's estimate") {
  Random random(22);
  int simulated = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const std::string op =
        random.pick(std::array{"all-reduce", "all-gather", "reduce-scatter", "all-to-all", "broadcast", "permute"});
    const std::string slice =
        random.pick(std::array{"2x2x1", "2x2x4", "3x3_torus", "2x4_twisted", "5_mesh", "4x4_torus", "2x2x4_twisted"});
    const std::string bytes = random.pick(std::array{"1000", "1MiB", "32MiB"});
    const std::string algorithm =
        random.pick(std::array{"auto", "auto", "ring", "two-way-ring", "by-axis", "breadth-first", "direct"});
    std::string request =
        fmt::format("{} --topology {} --any-shape --model sim --bytes {} --algorithm {}", op, slice, bytes, algorithm);
    if (random.below(3) == 0)
      request += each("--fault", {random.pick(std::array{"link:0-1", "link:0-1=0.5", "chip:0"})});
    const Result<sim::CollectiveResult> result = try_study<sim::CollectiveSpec>(request);
    CAPTURE(request);
    if (!result.ok()) {
      // Not every algorithm fits, and a dead link parts a line.
      const std::string message = message_of(result.status());
      CHECK((message.starts_with("--algorithm") ? algorithm != "auto" : message.starts_with("5_mesh is partitioned")));
      continue;
    }
    ++simulated;
    const sim::CollectiveRow& row = result->rows[0];
    CHECK(row.bus_bandwidth <= row.bus_bandwidth_bound);
    CHECK(row.time.value >= 0.85 * row.kernel_time.value);
    CHECK(row.time.value >= row.bandwidth_time.value);
    if (bytes == "32MiB" && algorithm == "auto") CHECK(row.time.value <= 1.25 * row.kernel_time.value);
  }
  CHECK(simulated >= 70);
}

TEST_CASE("A light load has the latency of an empty network and a heavy one is cut to the bound") {
  const sim::LoadCurve curve =
      study<sim::TrafficSpec>("tornado --topology 8_torus --any-shape --model sim --load 0.005,0.9")
          .curve.value_or(sim::LoadCurve{});
  const Machine& machine = v4();
  CHECK(curve.points.at(0).median.value_or(Seconds{}).value ==
        about((machine.remote_dma_setup + machine.link_latency * 3 + machine.packet_size / machine.link_rate).value,
              1e-3));
  CHECK(curve.points.at(1).accepted == about(1.0 / 3, 0.05));
  CHECK(curve.points.at(1).is_saturated);
}

}  // namespace podsim::testing
