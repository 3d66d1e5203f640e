#include <nlohmann/json.hpp>

#include <fmt/ranges.h>
#include "base/text.h"
#include "core/assembly/assembler.h"
#include "sim/studies/run/buffer_values.h"
#include "support/programs.h"
#include "support/transcript.h"

namespace podsim::testing {
namespace {

void check_values_of(const std::string& call, const std::string& settings = "") {
  CAPTURE(call, settings);
  const sim::RunResult checked = run_kernel(call, settings + " --check values");
  const sim::RunResult::ValueCheck values = checked.values.value_or(sim::RunResult::ValueCheck{});
  CHECK(values.checked > 0);
  CHECK(values.first_wrong.empty());
  CHECK(checked.cycles.value == run_kernel(call, settings).cycles.value);
}

}  // namespace

TEST_CASE("Matmul is right at random sizes on every machine and with little VMEM") {
  Random random(14);
  for (int trial = 0; trial < 30; ++trial) {
    const auto side = [&] { return 1 + random.below(random.below(3) == 0 ? 40 : 700); };
    const std::string machine = random.pick(std::array{"v4", "v4", "v3", "v5e"});
    const std::string settings =
        fmt::format("--machine {} --set vmem.size={}", machine, random.pick(std::array{"16MiB", "700KiB", "400KiB"}));
    const std::array sides{side(), 1 + random.below(900), 1 + random.below(900)};
    const std::string sizes = fmt::format("m={} n={} k={}", sides[0], sides[1], sides[2]);
    check_values_of(
        fmt::format("matmul {} dtype={}{}", sizes, trial % 3 == 0 ? "int8" : "bf16", trial % 4 == 0 ? " cores=1" : ""),
        settings);
  }
}

TEST_CASE("Streams and copies are right") {
  for (const char* call :
       {"stream bytes=1MiB buffers=1", "stream bytes=1000000 tile=70KiB cores=2",
        "stream bytes=2MiB tile=64KiB buffers=5", "stream bytes=1 buffers=3", "copy bytes=1000 count=70 cores=2",
        "copy from=vmem to=peer cores=2", "copy from=vmem to=peer", "copy from=cmem to=hbm count=2",
        "copy from=vmem to=cmem cores=2", "copy to=smem bytes=4KiB", "copy to=hbm"}) {
    check_values_of(call);
  }
}

TEST_CASE("The check of values notices a kernel that skips the rounding or a step") {
  const auto wrong_values = [](const std::string& request, const std::string& from, const std::string& to) {
    auto [spec, context] = must(prepare<sim::RunSpec>(request));
    sim::RunJob job = must(load_job(spec, must(open_system(spec.system, context, sim::Depth::kCores)), context, true));
    sim::LoadedSource& source = job.sources[0];
    const std::string text = replace_all(fmt::format("{}", fmt::join(source.program.lines, "\n")), from, to);
    std::vector<core::Table> tables = std::move(source.program.tables);
    source.program = must(core::assemble(v4(), LineReader("changed", text)));
    source.program.tables = std::move(tables);
    sim::PodValues values(v4(), job, true);
    must(
        run_pod(context, must(sim::PacketSetup::make(job.system, {}, context)),
                {.programs = {&source.program}, .tasks = job.tasks, .max_cycles = {1'000'000}, .computes_values = true},
                values.memories(), values.room()));
    return values.check().wrong;
  };
  CHECK(wrong_values("stream bytes=1MiB", "v3, 2", "v3, 2.001") > 0);
  // Clearing the last bit of each bf16 of A is an error of the size of rounding.
  CHECK(wrong_values("matmul m=32 n=128 k=512", "mxu.mul.bf16 mxu0, v0",
                     "vand v0, v0, 0xfffefffe\nmxu.mul.bf16 mxu0, v0") > 1000);
  CHECK(wrong_values("all-reduce bytes=24KiB --topology 2x2x1", "vadd.f32", "vsub.f32") > 1000);
  for (const char* op : {"all-gather", "all-to-all", "broadcast", "permute"})
    CHECK(wrong_values(fmt::format("{} bytes=64KiB --topology 2x2x1", op), "sadd from, from, base", "") > 1000);
}

TEST_CASE("Matmul stays near the roofline and faster HBM speeds a stream") {
  for (const auto& [m, n, k] : {std::array{2048.0, 2048.0, 2048.0},
                                {8.0, 8192.0, 8192.0},
                                {256.0, 8192.0, 8192.0},
                                {8192.0, 128.0, 8192.0},
                                {3000.0, 5000.0, 700.0}}) {
    const double floor = std::max(2 * m * n * k / 275.3e12, 2 * (m * k + k * n) / 1200e9);
    const double time = run_kernel(fmt::format("matmul m={} n={} k={}", m, n, k)).time.value;
    CAPTURE(m, n, k);
    CHECK(time >= floor);
    CHECK(time <= 1.5 * floor + 5e-6);
  }
  CHECK(run_kernel("matmul m=128 n=128 k=128").notes.at(0).find("padded") == std::string::npos);
  CHECK(run_kernel("matmul m=100 n=100 k=100").flops == 2e6);
  const std::string stream = "stream bytes=256MiB tile=2MiB cores=2";
  CHECK(run_kernel(stream).time / run_kernel(stream, "--set hbm.rate=2400GB/s").time == about(2, 0.1));
}

TEST_CASE("A random stream has its length and its seed and its lines add up") {
  const sim::RunResult result = run_kernel("random instructions=20000 xlu=1 dma=1", "--listing");
  CHECK(result.outcome == "completed");
  CHECK(static_cast<double>(result.instructions) == about(20000, 0.002));
  CHECK(run_kernel("random instructions=20000 xlu=1 dma=1", "--seed 2").cycles.value != result.cycles.value);
  std::int64_t cycles = 0;
  for (const sim::RunResult::Line& line : result.listing) cycles += line.cycles.value;
  CHECK(cycles == result.cycles.value);
}

TEST_CASE("A trace has a track for each unit and its spans do not overlap") {
  const Scratch scratch;
  REQUIRE(run_podsim("run copy --trace trace.json").exit_code == 0);
  const std::string earlier = must(read_text_file("trace.json"));
  CHECK(run_podsim("run matmul m=0 --trace trace.json").exit_code == 2);
  CHECK(must(read_text_file("trace.json")) == earlier);
  REQUIRE(run_podsim("run matmul m=512 n=512 k=1024 --trace trace.json").exit_code == 0);
  const auto trace = nlohmann::json::parse(must(read_text_file("trace.json")));
  std::map<int, double> ends;
  for (const auto& event : trace["traceEvents"]) {
    if (event["ph"] != "X") continue;
    double& end = ends[event["tid"].get<int>()];
    REQUIRE(event["ts"].get<double>() >= end - 1e-9);
    end = event["ts"].get<double>() + event["dur"].get<double>();
  }
  CHECK(ends.size() >= 2 * 10);
  CHECK(std::distance(std::filesystem::directory_iterator("."), {}) == 1);
}

TEST_CASE("Products of any shape give the right values without a race") {
  Random random(5);
  std::string plans;
  for (int trial = 0; trial < 40; ++trial) {
    const auto side = [&] { return 1 + random.below(random.pick(std::array{20, 300, 1200})); };
    const auto [m, n] = std::array{side(), side()};
    const int k = m * n < 10'000 ? 10 * side() : 1 + side() / 4;
    const auto [a, b] = std::array{random.pick(std::array{"hbm", "cmem"}), random.pick(std::array{"hbm", "cmem"})};
    const std::string call = fmt::format("matmul m={} n={} k={} a={} b={} {}", m, n, k, a, b,
                                         random.pick(std::array{"out=bf16", "out=f32", "dtype=int8"}));
    CAPTURE(call);
    const sim::RunResult result = run_kernel(
        call, trial % 4 == 0 ? "--check values --check races --set vmem.size=1MiB" : "--check values --check races");
    CHECK(result.values.value_or(sim::RunResult::ValueCheck{}).checked == m * n);
    CHECK(result.values.value_or(sim::RunResult::ValueCheck{}).wrong == 0);
    CHECK(result.races.empty());
    plans += result.notes.at(0);
  }
  CHECK(plans.find("share k") != std::string::npos);
  CHECK(plans.find("transposed") != std::string::npos);
}

TEST_CASE("A product moves only its result through HBM if its operands are in CMEM") {
  CHECK(run_kernel("matmul m=512 n=1024 k=256 out=bf16 a=cmem b=cmem").hbm_bytes == 2 * 512 * 1024);
  check_refused(try_study<sim::RunSpec>("matmul m=16384 n=128 k=8192 a=cmem"), "CMEM");
  check_refused(try_study<sim::RunSpec>("matmul dtype=int8 out=bf16"), "s32");
}

}  // namespace podsim::testing
