#include <numeric>

#include "sim/studies/validate/validate.h"
#include "support/programs.h"

namespace podsim::testing {
namespace {

// The cycle in which the last instruction issues, if the first issues in cycle 0.
std::int64_t last_issue(const std::string& lines, const std::vector<std::string>& overrides = {}) {
  const std::string start =
      ".buffer h hbm 64MiB\n.buffer v vmem 16MiB\n.buffer c cmem 4MiB\n.buffer n smem 512\n.sem a, b\n.unchecked "
      "semaphores\n";
  const sim::RunResult result = run_program(start + lines + "\nprint 0\n", fmt::format("{}", each("--set", overrides)));
  // A wait holds what follows for a cycle.
  return result.printed.at(0).cycle.value - (lines.find(".wait") != std::string::npos ? 1 : 0);
}

}  // namespace

TEST_CASE("A bundle takes as many instructions as it has slots and no more") {
  const std::vector<std::pair<std::string, int>> slots{{"smov s0, 1\n", 2},
                                                       {"vmov v0, 1\n", 2},
                                                       {"vadd.f32 v0, v1, v1\n", 1},
                                                       {"vmul.f32 v0, v1, v1\n", 1},
                                                       {"vld v0, v\n", 1},
                                                       {"vst v, v0\n", 1},
                                                       {"sst n, 1\n", 1},
                                                       {"mxu.latch mxu0\n", 2}};
  for (const auto& [line, each_cycle] : slots) {
    CAPTURE(line);
    CHECK(last_issue(repeated(line, each_cycle)) == 0);
    CHECK(last_issue(repeated(line, each_cycle + 1)) == 1);
    CHECK(last_issue(repeated(line, 60)) == 60 / each_cycle - 1);
  }
  CHECK(last_issue("smov s0, 1\nsmov s1, 1\nvadd.f32 v0, v9, 1\nvmul.f32 v1, v9, 2\nvld v2, v\nvst v, v9\nvld.cmem v3, "
                   "c\nxlu.sum xlu0, v9\nmxu.mul.f32 mxu0, v9") == 0);
  CHECK(last_issue(repeated("vadd.f32 v0, v1, v1\n", 60), {"vector.adders=2"}) == 29);
}

TEST_CASE("A result is ready exactly after its latency") {
  const std::vector<std::pair<std::string, int>> latencies{{"vld v0, v", 1},
                                                           {"vadd.f32 v0, v1, 1", 1},
                                                           {"vmul.f32 v0, v1, 2", 2},
                                                           {"vtanh v0, v1", 7},
                                                           {"vld.cmem v0, c", 53}};
  for (const auto& [line, latency] : latencies) CHECK(last_issue(line + "\nvmov v2, v0") == latency);
  CHECK(last_issue("sld s0, n\nsmov s1, s0") == 4);
  CHECK(last_issue("vextract s0, v0, 0\nsmov s1, s0") == 42);
  CHECK(last_issue("xlu.sum xlu0, v0\nxlu.pop v1, xlu0") == 79);
  CHECK(last_issue("xlu.rotate xlu1, v0, 1\nxlu.pop v1, xlu1") == 69);
  CHECK(last_issue(repeated("xlu.transpose xlu0, v0\n", 16) + repeated("xlu.pop v1, xlu0\n", 16)) == 246);
  CHECK(last_issue("mxu.mul.bf16 mxu1, v0\nmxu.pop v1, mxu1") == 83);
  CHECK(last_issue("mxu.mul.bf16 mxu2, v0\nmxu.pop v1, mxu2\nmxu.pop v1, mxu2") == 101 + 8);
}

TEST_CASE("A unit takes one instruction each interval") {
  const std::vector<std::pair<std::string, int>> intervals{{"sld s0, n\n", 4},
                                                           {"vexp2 v0, v1\n", 2},
                                                           {"vld.cmem v0, c\n", 2},
                                                           {"xlu.max xlu0, v0\n", 8},
                                                           {"mxu.mul.f32 mxu0, v0\n", 8},
                                                           {"mxu.mul.bf16 mxu0, v0\n", 16},
                                                           {"mxu.mul.int8 mxu0, v0\n", 32}};
  for (const auto& [line, interval] : intervals) CHECK(last_issue(repeated(line, 11)) == 10 * interval);
  // Weights are staged while the live ones multiply.
  CHECK(last_issue(repeated("mxu.mul.bf16 mxu0, v0\nmxu.push.bf16 mxu0, v0\n", 8) + "mxu.latch mxu0") == 128);
}

TEST_CASE("A program ends only when its units have done their work") {
  CHECK(run_program("mxu.mul.bf16 mxu0, v0").cycles.value == 16);
}

TEST_CASE("A taken branch costs a delay slot and the scalar side leads by at most 20 bundles") {
  CHECK(last_issue("bne 1, 1, on\non: smov s0, 1") == 0);
  CHECK(last_issue("jump on\non: smov s0, 1") == 2);
  // 50 dependent scalar instructions start 20 bundles before the last of 100 loads.
  CHECK(last_issue(repeated("vld v0, v\n", 100) + repeated("sadd s0, s0, 1\n", 50)) == 99 - 20 + 49);
  CHECK(last_issue(repeated("vld v0, v\n", 100) + repeated("sadd s0, s0, 1\n", 50), {"issue.scalar_lead=0"}) ==
        99 + 49);
}

TEST_CASE("DMAs overlap their fixed costs and share HBM evenly") {
  const auto near = [](std::int64_t cycles, double expected) {
    return std::abs(static_cast<double>(cycles) - expected) <= 2.5;
  };
  CHECK(near(last_issue("dma v, h, 1MiB, a\ndma.wait a, 1MiB"), 483.6 + 1.105 * 1024));
  CHECK(near(last_issue("dma v, h, 1MiB, a\ndma.wait a, 1MiB", {"hbm.rate=2400GB/s"}), 483.6 + 1.105 * 512));
  // The semaphore rises as the data moves.
  CHECK(near(last_issue("dma v, h, 1MiB, a\ndma.wait a, 256KiB"), 483.6 + 1.105 * 256));
  // The first one started does not end first, and a small one is slowed only while it moves.
  CHECK(near(last_issue("dma v, h, 1MiB, a\ndma v, h, 1MiB, b\ndma.wait a, 1MiB"), 483.6 + 1.105 * 2048));
  CHECK(near(last_issue("dma v, h, 4MiB, a\ndma v, h, 1MiB, b\ndma.wait b, 1MiB"), 483.6 + 1.105 * 2048));
  CHECK(near(last_issue("dma v, h, 4MiB, a\ndma v, h, 1MiB, b\ndma.wait a, 4MiB"), 483.6 + 1.105 * 5120));
  CHECK(near(last_issue("dma v, h, 4MiB, a\ndma v, c, 1MiB, b\ndma.wait b, 1MiB"), 1 + 311 + 0.5 * 1024));
  // With room for one DMA, the second starts when the first has ended.
  CHECK(near(last_issue("dma v, h, 4KiB, a\ndma v, h, 4KiB, a\ndma.wait a, 8KiB", {"dma.in_flight=1"}),
             2 * (483.6 + 1.105 * 4)));
}

TEST_CASE("The model meets the measurements") {
  std::map<std::string, std::vector<double>> errors;
  for (const sim::ValidateResult::Row& row : study<sim::ValidateSpec>("").rows) {
    CAPTURE(row.name);
    if (row.family != "XLA" && row.family != "products")
      CHECK(std::abs(row.error()) <= (row.role == "fit" ? 0.02 : 0.15));
    if (row.role == "check") errors[row.family].push_back(std::abs(row.error()));
  }
  for (const auto& [family, most] :
       {std::pair("four chips", 0.06), {"all-to-all", 0.05}, {"products", 0.10}, {"XLA", 0.15}, {"training", 0.07}})
    CHECK(std::accumulate(errors[family].begin(), errors[family].end(), 0.0) < most * count_of(errors[family]));
}

}  // namespace podsim::testing
