#include <map>

#include "sim/commands.h"
#include "sim/packet_setup.h"
#include "support/testing.h"

namespace podsim::testing {
namespace {

using interconnect::RemoteDma;

// Each chip starts its DMAs in order; the tags count from 0.
class ListedDmas final : public interconnect::DmaSource {
 public:
  explicit ListedDmas(const std::vector<RemoteDma>& dmas) : arrivals(dmas.size()) {
    for (auto dma = dmas.rbegin(); dma != dmas.rend(); ++dma) waiting_[dma->src].push_back(*dma);
  }
  std::optional<RemoteDma> next(ChipId chip) override {
    if (waiting_[chip].empty()) return std::nullopt;
    const RemoteDma dma = waiting_[chip].back();
    waiting_[chip].pop_back();
    return dma;
  }
  bool arrived(ChipId chip, std::int64_t tag, Time time) override {
    arrivals[tag].emplace_back(chip, time);
    return false;
  }
  double share_done() const override { return 0; }

  std::vector<std::vector<std::pair<ChipId, Time>>> arrivals;

 private:
  std::map<ChipId, std::vector<RemoteDma>> waiting_;
};

std::vector<RemoteDma> random_dmas(const Network& network, Random& random) {
  std::vector<RemoteDma> dmas;
  const int count = 1 + random.below(random.below(2) == 0 ? 8 : 300);
  for (Time time = 0; count_of(dmas) < count; time += random.below(3) == 0 ? random.below(3'000'000) : 0) {
    const ChipId src = random.pick(network.live_chips());
    const ChipId dst = random.pick(network.live_chips());
    if (src != dst)
      dmas.push_back({src, dst, 1 + random.below(random.below(2) == 0 ? 9000 : 900'000), time, count_of(dmas)});
  }
  return dmas;
}

sim::TrafficResult simulated_rows(const std::string& rows, sim::TrafficRequest request = {}) {
  const Scratch scratch;
  request.pattern = scratch.write("rows.csv", "src,dst,bytes\n" + rows);
  request.model = "sim";
  request.options.any_shape = true;
  return must(sim::answer(request));
}

}  // namespace

TEST_CASE("Random traffic arrives once on the kernel's routes and runs change nothing") {
  Random random(21);
  for (int trial = 0; trial < 150;) {
    const Network network = random_network(random);
    if (network.live_chips().size() < 2) continue;
    sim::Context context{v4()};
    context.machine.buffer_packets = random.pick(std::array{1, 3, 12, 32, 32});
    const std::string policy = random.pick(std::array{"oldest-first", "round-robin"});
    CAPTURE(trial++, network.slice().name, policy);
    auto router = must(interconnect::Router::make(network, "static", context.warnings));
    const std::vector<RemoteDma> dmas = random_dmas(network, random);
    ListedDmas in_runs(dmas);
    ListedDmas one_by_one(dmas);
    const auto quick = must(sim::PacketSetup::make(context, router, {.arbitration = policy})).run(in_runs);
    const auto slow = must(sim::PacketSetup::make(context, router, {.arbitration = policy, .packet_by_packet = true}))
                          .run(one_by_one);
    REQUIRE(quick.packets.deadlock.empty());
    REQUIRE(in_runs.arrivals == one_by_one.arrivals);

    std::vector<double> loads(network.channel_count());
    interconnect::Path path;
    for (const RemoteDma& dma : dmas) {
      REQUIRE(in_runs.arrivals[dma.tag].size() == 1);
      REQUIRE(in_runs.arrivals[dma.tag][0].first == dma.dst);
      router.routes()->find_path(dma.src, dma.dst, path);
      for (const topology::ChannelId channel : path) loads[channel] += static_cast<double>(dma.bytes);
    }
    for (const topology::ChannelId channel : Ids<topology::ChannelId>(network.channel_count())) {
      REQUIRE(quick.uses[channel].bytes == loads[channel]);
      REQUIRE(quick.uses[channel].mean_wait == slow.uses[channel].mean_wait);
      REQUIRE(loads[channel] <= quick.time.value * network.slice().link_rate.value * network.speed(channel));
    }
  }
}

TEST_CASE("A lone DMA takes its setup and a latency for each hop and its bytes once") {
  const sim::Settings round{.overrides = {"link.rate=40.96GB/s", "link.latency=500ns", "dma.remote_setup=1us"}};
  CHECK(simulated_rows("0,3,409600", {.settings = round, .slice = "8_torus"}).time.value == about(12.5e-6, 1e-4));
  CHECK(simulated_rows("0,3,409600", {.settings = round,
                                      .slice = "8_torus",
                                      .options = {.faults = {"link:1-2=0.9"}},
                                      .routing = "dimension-order"})
            .time.value > 13.5e-6);
}

TEST_CASE("With one credit a link carries a packet for each round trip") {
  const sim::Settings starved{
      .overrides = {"link.rate=40.96GB/s", "link.latency=500ns", "dma.remote_setup=1us", "link.buffer_packets=1"}};
  CHECK(simulated_rows("0,1,409600", {.settings = starved, .slice = "8_torus"}).time.value ==
        about(1e-6 + 99 * 1.1e-6 + 0.6e-6, 1e-4));
  // The credit of a forwarded packet sets out when that has left. On a link at half rate the round trip is 1.2 us.
  CHECK(simulated_rows("0,2,409600", {.settings = starved,
                                      .slice = "8_torus",
                                      .options = {.faults = {"link:0-1=0.5"}},
                                      .routing = "dimension-order"})
            .time.value == about(1e-6 + 100 * 1.2e-6, 1e-4));
}

TEST_CASE("One virtual channel deadlocks a ring and the cycle is shown") {
  sim::TrafficRequest request{.pattern = "tornado",
                              .slice = "8_torus",
                              .options = {true},
                              .model = "sim",
                              .simulation = {.arbitration = "round-robin", .virtual_channels = "1"}};
  CHECK(must(sim::answer(request)).packets.value_or(sim::PacketRecord{}).deadlock.size() == 8);
  request.simulation.virtual_channels = "2";
  CHECK(!ended_early(must(sim::answer(request)).packets));
}

TEST_CASE("A simulated collective keeps to both bounds and comes close to the kernel's estimate") {
  Random random(22);
  int simulated = 0;
  for (int trial = 0; trial < 120; ++trial) {
    sim::CollectiveRequest request{
        .operation =
            random.pick(std::array{"all-reduce", "all-gather", "reduce-scatter", "all-to-all", "broadcast", "permute"}),
        .slice = random.pick(
            std::array{"2x2x1", "2x2x4", "3x3_torus", "2x4_twisted", "5_mesh", "4x4_torus", "2x2x4_twisted"}),
        .options = {true},
        .model = "sim",
        .bytes = random.pick(std::array{"1000", "1MiB", "32MiB"}),
        .algorithm =
            random.pick(std::array{"auto", "auto", "ring", "two-way-ring", "by-axis", "breadth-first", "direct"})};
    if (random.below(3) == 0) request.options.faults = {random.pick(std::array{"link:0-1", "link:0-1=0.5", "chip:0"})};
    const Result<sim::CollectiveResult> result = sim::answer(request);
    CAPTURE(request.operation, request.slice, request.bytes, request.algorithm, request.options.faults);
    if (!result.ok()) {
      // Not every algorithm fits, and a dead link parts a line.
      const std::string message = message_of(result.status());
      CHECK((message.starts_with("--algorithm") ? request.algorithm != "auto"
                                                : message.starts_with("5_mesh is partitioned")));
      continue;
    }
    ++simulated;
    const sim::CollectiveRow& row = result->rows[0];
    CHECK(row.bus_bandwidth <= row.bus_bandwidth_bound);
    CHECK(row.time.value >= 0.85 * row.kernel_time.value);
    CHECK(row.time.value >= row.bandwidth_time.value);
    if (request.bytes == "32MiB" && request.algorithm == "auto") CHECK(row.time.value <= 1.25 * row.kernel_time.value);
  }
  CHECK(simulated >= 70);
}

TEST_CASE("A light load has the latency of an empty network and a heavy one is cut to the bound") {
  const sim::LoadCurve curve =
      must(sim::answer(sim::TrafficRequest{
               .pattern = "tornado", .slice = "8_torus", .options = {true}, .model = "sim", .loads = "0.005,0.9"}))
          .curve.value_or(sim::LoadCurve{});
  const Machine& machine = v4();
  CHECK(curve.points.at(0).median.value_or(Seconds{}).value ==
        about((machine.remote_dma_setup + machine.link_latency * 3 + machine.packet_size / machine.link_rate).value,
              1e-3));
  CHECK(curve.points.at(1).accepted == about(1.0 / 3, 0.05));
  CHECK(curve.points.at(1).is_saturated);
}

}  // namespace podsim::testing
