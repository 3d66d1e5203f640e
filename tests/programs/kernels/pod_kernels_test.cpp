#include <nlohmann/json.hpp>
#include <sstream>

#include "base/files/text_file.h"
#include "sim/studies/collective/collective.h"
#include "support/programs.h"
#include "support/studies.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

// Right, free of races, and as long without values, which takes other paths through the simulator.
void check_on_pod(const std::string& call, const std::string& options) {
  CAPTURE(call, options);
  const Cycles plain = run_kernel(call, options + " --any-shape").cycles;
  const sim::RunResult result = run_kernel(call, options + " --any-shape --check values,races --packet-by-packet");
  const sim::RunResult::ValueCheck values = result.values.value_or(sim::RunResult::ValueCheck{});
  CHECK(values.checked > 0);
  CHECK(values.first_wrong.empty());
  CHECK(result.races.empty());
  CHECK(result.cycles.value == plain.value);
}

}  // namespace

TEST_CASE("Every collective is right with every algorithm on random slices") {
  Random random(23);
  int checked = 0;
  for (int trial = 0; trial < 260; ++trial) {
    const std::string op = random.pick(
        std::array{"all-reduce", "all-reduce", "all-gather", "reduce-scatter", "all-to-all", "broadcast", "permute"});
    const std::string algorithm =
        random.pick(std::array{"auto", "ring", "two-way-ring", "by-axis", "breadth-first", "direct"});
    const std::string vmem = random.pick(std::array{" --set vmem.size=16MiB", " --set vmem.size=96KiB"});
    const std::string slice =
        random.pick(std::array{"1_mesh", "2x2x1", "2x2x4", "3x3_torus", "2x4_twisted", "5_mesh", "2x3x4_torus"});
    std::string system = "--topology " + slice;
    if (random.below(3) == 0)
      system += each("--fault", {random.pick(std::array{"link:0-1", "link:0-1=0.2", "chip:0"})});
    const std::string delay = random.below(3) == 0 ? " --delay 3=7us" : "";
    const std::string bytes = std::to_string(1 + random.below(random.below(2) == 0 ? 20'000 : 600'000));
    const bool fits = try_study<sim::CollectiveSpec>(
                          fmt::format("{} {} --any-shape --bytes {} --algorithm {}", op, system, bytes, algorithm))
                          .ok();
    CAPTURE(op, system);
    REQUIRE((fits || algorithm != "auto" || slice == "1_mesh" || slice == "5_mesh"));
    if (!fits || (slice == "1_mesh" && !delay.empty())) continue;
    check_on_pod(fmt::format("{} bytes={} algorithm={} cores={}", op, bytes, algorithm, 1 + random.below(2)),
                 fmt::format("{}{}{}", system, vmem, delay));
    ++checked;
  }
  CHECK(checked > 120);
}

TEST_CASE("Sums are still right when a job is prepared twice, to compare it with a healthy run") {
  for (const char* call : {"all-reduce bytes=64KiB", "ring-all-reduce bytes=64KiB"}) {
    const sim::RunResult result = run_kernel(
        call, "--check values --check races --topology 2x2x1 --fault link:0-1=0.5@1us --fault register:0/0:v31:3@0us");
    CHECK(result.values.value_or(sim::RunResult::ValueCheck{}).checked > 0);
    CHECK(result.effect() == "masked");
  }
}

TEST_CASE("Collectives run in the groups of a mesh and several times in a row") {
  for (const std::string op : {"all-reduce", "all-gather", "reduce-scatter", "all-to-all", "broadcast", "permute"}) {
    check_on_pod(op + " bytes=100KiB mesh=a=4,b=4 axis=b", "--topology 2x2x4");
    const sim::RunResult repeated =
        run_kernel(op + " bytes=100KiB", "--check races --topology 2x2x4 --delay 5=9us --launches 4");
    CHECK(repeated.outcome == "completed");
    CHECK(repeated.races.empty());
  }
}

TEST_CASE("A schedule file runs on the cores and may forward and overwrite") {
  const Scratch scratch;
  scratch.write("swaps.csv",
                "step,src,dst,chunk,action\n0,0,1,0,reduce\n0,1,0,0,reduce\n0,2,3,0,reduce\n0,3,2,0,reduce\n"
                "1,0,2,0,reduce\n1,1,3,0,reduce\n2,2,0,0,copy\n2,3,1,0,copy\n");
  check_on_pod("all-reduce bytes=50KiB algorithm=swaps.csv", "--topology 2x2x1");
  scratch.write("relay.csv", "step,src,dst,chunk,action\n0,0,1,0,copy\n0,1,2,1,copy\n0,2,1,2,copy\n1,1,0,2,copy\n");
  check_on_pod("permute bytes=50KiB algorithm=relay.csv", "--topology 3_mesh");
}

TEST_CASE("Large collectives on the cores lie between the bound and a quarter above the kernel") {
  for (const char* slice : {"2x2x1", "2x2x4", "2x4x4", "4x4x4"}) {
    for (const char* op : {"all-reduce", "all-gather", "reduce-scatter", "broadcast"}) {
      const sim::RunResult result = run_kernel(op, fmt::format("--topology {}", slice));
      const sim::RunResult::Collective kernel = result.collective.value_or(sim::RunResult::Collective{});
      CAPTURE(slice, op);
      CHECK(result.time.value >= kernel.bandwidth_time.value);
      CHECK(result.time.value <= 1.25 * kernel.kernel_time.value);
    }
  }
}

TEST_CASE("The kernels that are written out are right") {
  for (const char* call :
       {"ping-pong to=3 bytes=300KiB", "transfers pairs=0-2,1-2,1-0,3-3", "ring-all-reduce bytes=100KiB",
        "all-gather-matmul m=40 n=300 k=200", "all-gather-matmul m=300 n=100 k=200 overlap=no dtype=int8"})
    check_on_pod(call, "--topology 2x2x2 --delay 1=3us --launches 2");
}

TEST_CASE("Overlap hides the shorter of the gather and the matmul") {
  const double gather = 3 * (Bytes{512 * 1024 * 2} / v4().link_rate).value;
  const double apart = run_kernel("all-gather-matmul overlap=no", "--topology 2x2x1").time.value;
  const double together = run_kernel("all-gather-matmul", "--topology 2x2x1").time.value;
  CHECK(apart - together == about(gather, 0.1));
}

TEST_CASE("A semaphore rises while a remote DMA arrives whether or not packets move in runs") {
  const std::string text = R"(
.buffer x vmem 1MiB
.sem sent, arrived
beq chip, 3, receive
beq chip, 2, done
dma.remote x, x, 1MiB, sent, arrived, 0, 3
dma.wait sent, 1MiB
exit
receive:
for s0, 0, 32
  dma.wait arrived, 64KiB
  print s0
end
done:)";
  const auto cycles = [&](bool packet_by_packet) {
    std::vector<std::int64_t> all;
    for (const auto& printed : run_program(text, fmt::format("--topology 2x2x1 --delay 1=10us {}",
                                                             packet_by_packet ? "--packet-by-packet" : ""))
                                   .printed)
      all.push_back(printed.cycle.value);
    return all;
  };
  const std::vector<std::int64_t> quick = cycles(false);
  CHECK(quick == cycles(true));
  CHECK(static_cast<double>(quick.at(1) - quick.at(0)) == about(64 * 24.77, 0.002));
}

TEST_CASE("A remote DMA that lands in HBM takes its time from the DMAs there") {
  const auto cycles = [](std::string_view to) {
    return run_program(
               fmt::format(".cores 1\n.buffer big hbm 256MiB\n.buffer tile vmem 1MiB\n.sem sent, arrived, done\n"
                           "sxor s0, chip, 1\ndma.remote {}, tile, 1MiB, sent, arrived, 0, s0\n"
                           "dma big[128MiB], big, 128MiB, done\n"
                           "dma.wait sent, 1MiB\ndma.wait arrived, 1MiB\ndma.wait done, 128MiB\n",
                           to),
               "--topology 2x2x1")
        .cycles.value;
  };
  const Seconds writing = Bytes{1 << 20} / (v4().hbm_rate * v4().vmem_to_hbm_efficiency);
  CHECK(static_cast<double>(cycles("big") - cycles("tile")) == about(writing.value * v4().clock.value, 0.01));
}

TEST_CASE("A collective's assembly runs the same from a file") {
  const Scratch scratch;
  const std::string text = emitted<sim::RunSpec>("all-reduce bytes=1MiB --topology 2x2x4", "asm");
  CHECK(run_kernel(scratch.write("emitted.s", text), "--topology 2x2x4").cycles.value ==
        run_kernel("all-reduce bytes=1MiB", "--topology 2x2x4").cycles.value);
  check_refused(try_study<sim::RunSpec>("emitted.s --topology 2x2x1"), "give the --topology that it was written for");
}

TEST_CASE("A trace has an arrow from each send to its arrival") {
  const Scratch scratch;
  REQUIRE(run_podsim("run ping-pong to=3 --topology 2x2x1 --trace t.json").exit_code == 0);
  const auto trace = nlohmann::json::parse(must(read_text_file("t.json")));
  std::map<int, std::map<std::string, double>> arrows;
  for (const auto& event : trace["traceEvents"]) {
    if (event["ph"] == "s" || event["ph"] == "f")
      arrows[event["id"].get<int>()][event["ph"].get<std::string>()] = event["ts"].get<double>();
  }
  REQUIRE(arrows.size() == 2);
  for (const auto& [id, ends] : arrows) CHECK(ends.at("s") < ends.at("f"));
}

}  // namespace podsim::testing
