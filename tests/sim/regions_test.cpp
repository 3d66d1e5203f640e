// Regions and threads, which must change nothing; and what keeps large jobs within memory.
#include "base/regions.h"

#include "base/parallel.h"
#include "base/shared_pool.h"
#include "core/units/semaphore_counts.h"
#include "sim/engine/senders.h"
#include "sim/network/effort.h"
#include "sim/studies/run/buffer_values.h"
#include "support/listed_dmas.h"
#include "support/studies.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {

TEST_CASE("Regions cover all chips once") {
  for (const int chips : {1, 31, 32, 33, 100, 512, 513, 4096, 16'384}) {
    const Regions regions(chips, Regions::kMost);
    CHECK(regions.count() <= Regions::kMost);
    int covered = 0;
    for (int region = 0; region < regions.count(); ++region) {
      CHECK(regions.first(region) == covered);
      covered += regions.size(region);
      CHECK(regions.of(ChipId{covered - 1}) == region);
    }
    CHECK(covered == chips);
  }
}

TEST_CASE("A shared pool keeps a record until it is reclaimed and then returns it to its owner") {
  SharedPool<int> pool(3);
  std::vector<std::int32_t> numbers;
  for (int value = 0; value < 1000; ++value) pool[numbers.emplace_back(pool.take(value % 3))] = value;
  for (int value = 0; value < 1000; ++value) REQUIRE(pool[numbers[value]] == value);
  pool.give_back(2, numbers[1]);
  CHECK(pool.take(1) != numbers[1]);
  pool.reclaim([](int& record) { record = -1; });
  CHECK(pool.take(2) != numbers[1]);
  CHECK(pool.take(1) == numbers[1]);
  CHECK(pool[numbers[1]] == -1);
}

TEST_CASE("Packets arrive in many regions as they do in one and packet by packet") {
  Random random(31);
  for (int trial = 0; trial < 60; ++trial) {
    const topology::Slice slice =
        network(random.pick(std::array{"4x4x8", "4x4x8_twisted", "3x5x7", "100_torus"})).slice();
    const Network net = damaged(slice, {random.below(2), 0, random.below(3)}, random);
    Machine machine = v4();
    machine.buffer_packets = random.pick(std::array{1, 12, 32, 32});
    const sim::System system = system_of(net, "dimension-order", machine);
    const std::vector<interconnect::RemoteDma> dmas = random_dmas(net, random);
    const auto outcome_with = [&](const interconnect::PacketOptions& options) {
      ListedDmas source(dmas);
      interconnect::LaneRoutes routes(system.router(), 4);
      interconnect::PacketNetwork packets(machine, routes, options);
      REQUIRE((packets.regions().count() > 1) == (options.most_regions > 1));
      REQUIRE(sim::run_senders(machine, net, packets, source, kEndOfTime, {}));
      std::vector<std::tuple<std::int64_t, Time, double>> counts;
      for (const interconnect::ChannelCounts& own : packets.counts())
        counts.emplace_back(own.bytes, own.blocked, own.waited);
      return std::pair(source.arrivals, counts);
    };
    CAPTURE(trial, slice.name);
    REQUIRE((outcome_with({}) == outcome_with({.moves_runs = false, .most_regions = 1})));
  }
}

TEST_CASE("One simulation prints the same bytes on any number of threads") {
  const Scratch scratch;
  scratch.write("chatty.s",
                ".sem a\nsadd s1, chip, 37\nsrem s1, s1, chips\nfor s0, 0, 20\nprint chip, s0\n"
                "sem.signal a, 1, 0, s1\nsem.wait a, 1\nend\nschecklt chip, 100\n");
  for (const std::string command :
       {"collective all-to-all --topology 4x4x8 --bytes 1MiB --model sim",
        "collective all-to-all --topology 4x4x8 --bytes 1MiB --model sim --set link.bit_error_rate=1e-5",
        "traffic permutation --topology 4x4x8 --model sim --fault link:48-64@5us --on-fault reroute",
        "traffic all-to-all --topology 4x4x4 --model sim --load 0.5 --warm-up 5us --measure 10us",
        "run all-reduce bytes=2MiB algorithm=by-axis --topology 4x4x8 --launches 2 --listing",
        "run all-to-all bytes=256KiB --topology 4x4x4 --fault chip:40@6us", "run chatty.s --topology 4x4x8"}) {
    CAPTURE(command);
    const Outcome alone = run_podsim(command + " --json --threads 1");
    REQUIRE(alone.exit_code != 2);
    CHECK((run_podsim(command + " --json").out == alone.out));
  }
}

TEST_CASE("The first prints of all regions are kept and the others are counted") {
  const Scratch scratch;
  const nlohmann::json result =
      ask_json("run --topology 4x4x8 " + scratch.write("p.s", "for s0, 0, 50\nprint s0\ndelay 5000\nend\n"));
  REQUIRE(result["printed"].size() == 1000);
  CHECK(result["prints_left_out"] == 128 * 50 - 1000);
  CHECK(result["printed"][999]["text"] == std::to_string(999 / 128));
}

TEST_CASE("The bytes that all regions send add up") {
  auto [spec, context] = must(prepare<sim::RunSpec>("permute bytes=64KiB --topology 4x4x8"));
  const sim::RunJob job =
      must(load_job(spec, must(open_system(spec.system, context, sim::Depth::kCores)), context, true));
  sim::PodValues values(v4(), job, false);
  const sim::PodRecord record =
      must(run_pod(context, must(sim::PacketSetup::make(job.system, {}, context)),
                   {.programs = {&job.sources[0].program}, .tasks = job.tasks, .max_cycles = {1'000'000}},
                   values.memories(), values.room()));
  CHECK(record.sent_bytes == 128 * 65'536);
}

TEST_CASE("Signals that arrive together all count") {
  const Scratch scratch;
  scratch.write("crowd.s",
                ".sem a\nfor s0, 0, 3\nsem.signal a, chip, 0, 0\nend\nbne chip, 0, done\n"
                "sem.wait a, 24384\ndone:\n");  // 3 x (0 + 1 + ... + 127)
  CHECK(ask_json("run crowd.s --topology 4x4x8")["outcome"] == "completed");
}

TEST_CASE("Semaphores that take no memory until they are used count and leak like the others") {
  const Scratch scratch;
  const std::string program = ".cores 2\n.sem a[65536]\nsem.signal a[60000], 3\nsem.wait a[60000], ";
  CHECK(run_podsim("run --topology 8x8x8 " + scratch.write("even.s", program + "3\n")).exit_code == 0);
  const Outcome leak = run_podsim("run --topology 8x8x8 " + scratch.write("odd.s", program + "2\n"));
  CHECK(leak.out.find("a[60000] holds 1") != std::string::npos);
}

TEST_CASE("A core's raised semaphores do not include those of the other core") {
  core::SemaphoreCounts counts(2, 65'536, 4096);
  for (const auto& [owner, number] : {std::pair(0, 3), {0, 60'000}, {1, 4}, {1, 50'000}})
    counts.to_change(counts.index_of({ChipId{0}, CoreId{owner}, number})).value = 1;
  CHECK(counts.raised_numbers(CoreId{0}) == std::vector{3, 60'000});
  CHECK(counts.raised_numbers(CoreId{1}) == std::vector{4, 50'000});
}

TEST_CASE("A light load keeps its latency when it is measured for less time than that") {
  const nlohmann::json point = ask_json(
      "traffic uniform --topology 2x2x2 --model sim --load 0.1 --message-bytes 64 --warm-up 0us --measure 300ns")
      ["rows"][0];
  CHECK(point["latency_mean_s"].get<double>() > 1e-6);
}

TEST_CASE("What cannot fit in memory is refused with its size") {
  sim::Context context{system_of(network("2x2x1")).environment()};
  const Status refusal = sim::check_effort(context, {}, {.memory = 0x1p50});
  CHECK(message_of(refusal).find("GiB of memory") != std::string::npos);
  CHECK(sim::check_effort(context, {}, {.memory = 2e8}).ok());
}

TEST_CASE("Tiny messages saturate where chips can start no more DMAs") {
  const nlohmann::json point = ask_json(
      "traffic all-to-all --topology 2x2x1 --model sim --load 0.5 --message-bytes 8 --set dma.in_flight=64 --set "
      "link.buffer_packets=1000 "
      "--set dma.remote_setup=1us --set link.rate=40GB/s")["rows"][0];
  CHECK(point["accepted"].get<double>() == about(64 * 8 / 1e-6 / 40e9, 0.02));
  CHECK(point["messages"].get<double>() < 4 * 25'000);
}

}  // namespace podsim::testing
