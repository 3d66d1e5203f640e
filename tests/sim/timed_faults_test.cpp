#include "sim/studies/traffic/traffic.h"
#include "support/programs.h"
#include "support/studies.h"

namespace podsim::testing {
namespace {

// 100 packets of 100 ns from chip 0 to chip 1, which take 11.5 us in all.
sim::TrafficResult one_dma(const std::vector<std::string>& faults, const std::string& policy = "halt") {
  const Scratch scratch;
  return study<sim::TrafficSpec>(
      fmt::format("--set link.rate=40.96GB/s --set link.latency=500ns --set dma.remote_setup=1us --set "
                  "pod.detection_delay=100us {} --topology 4_torus --any-shape {} --model sim --on-fault {}",
                  scratch.write("rows.csv", "src,dst,bytes\n0,1,409600"), each("--fault", faults), policy));
}

std::string effect_of(const std::string& text, const std::string& fault) {
  return run_program(text, fmt::format("--check values --topology 2x2x2 --fault {}", fault)).effect();
}

}  // namespace

TEST_CASE("A slow link costs what it fails to carry meanwhile") {
  CHECK(one_dma({"link:0-1=0.5@6us"}).time.value == about(16.5e-6, 1e-4));
  CHECK(one_dma({"link:0-1=0.25@3us..7us"}).time.value == about(14.5e-6, 1e-4));
  CHECK(one_dma({"link:0-1=0.5@12us"}).time.value == about(11.5e-6, 1e-4));
}

TEST_CASE("Where timed faults overlap the worst counts") {
  CHECK(one_dma({"link:0-1=0.25@3us..7us", "link:0-1=0.5@4us..6us"}).time.value == about(14.5e-6, 1e-4));
}

TEST_CASE("A dead link halts the job or costs the detection and a detour") {
  const sim::TrafficResult halted = one_dma({"link:0-1@6us"});
  CHECK(outcome_of(halted.packets) == "halted");
  CHECK(halted.time.value == about(106e-6));
  CHECK(outcome_of(one_dma({"link:0-1@6us..107us"}).packets) == "halted");
  CHECK(outcome_of(one_dma({"link:2-3@6us"}).packets) == "completed");
  CHECK(one_dma({"link:0-1@6us"}, "reroute").time.value == about(106e-6 + 5e-6 + 3 * 0.5e-6, 1e-4));
  CHECK(outcome_of(one_dma({"link:0-1@6us", "link:1-2@8us"}, "reroute").packets) == "halted");
  CHECK(outcome_of(one_dma({"chip:1@6us"}, "reroute").packets) == "halted");
}

TEST_CASE("A flap costs its own length each time that it comes") {
  CHECK(one_dma({"link:0-1@6us..7us"}).time.value == about(12.5e-6, 1e-4));
  CHECK(outcome_of(one_dma({"link:0-1@6us..90us", "link:0-1@80us..160us"}).packets) == "halted");
  CHECK(outcome_of(one_dma({"link:0-1@6us..90us/100us", "link:0-1@80us..110us/100us"}).packets) == "halted");
  // Sending goes on from 1 to 3, 4 to 7, 8 to 11 and 12 to 14 us.
  CHECK(one_dma({"link:0-1@3us..4us/4us"}).time.value == about(14.5e-6, 1e-4));
  CHECK(one_dma({"link:*=0.5@0us..1us/2us"}).time.value == about(14.5e-6, 0.02));
}

TEST_CASE("Each bit error costs a packet and a round trip") {
  const Scratch scratch;
  const sim::TrafficResult result =
      study<sim::TrafficSpec>(scratch.write("rows.csv", "src,dst,bytes\n0,1,40960000") +
                              " --topology 2x2x1 --model sim --set link.rate=40.96GB/s --set link.latency=500ns --set "
                              "dma.remote_setup=1us --set link.bit_error_rate=1e-5");
  const auto retries = static_cast<double>(result.packets.value_or(sim::PacketRecord{}).retries);
  CHECK(retries == about(1e4 * (std::exp(32768e-5) - 1), 0.06));
  CHECK(result.time.value == about(1001.5e-6 + retries * 1.1e-6, 1e-4));
}

TEST_CASE("Launches after a detection take a plan for the damaged slice") {
  const auto each_further_launch = [](const std::string& fault) {
    const auto time = [&](int launches) {
      const sim::RunResult result = run_kernel(
          "all-gather bytes=12MiB", fmt::format("--topology 3x4_torus --any-shape --on-fault reroute --set "
                                                "pod.detection_delay=5us --check races --launches {} --fault {}",
                                                launches, fault));
      CHECK(result.outcome == "completed");
      CHECK(result.races.empty());
      return result.time.value;
    };
    return (time(6) - time(3)) / 3;
  };
  CHECK(each_further_launch("link:0-1@10us") == about(each_further_launch("link:0-1"), 0.02));
}

TEST_CASE("A slow chip takes longer by its factor while that lasts") {
  const auto time = [](const char* fault) {
    return run_program("delay 105000", fmt::format("--fault {}", fault)).time.value;
  };
  CHECK(time("chip:0=0.25") == about(400e-6, 1e-4));
  CHECK(time("chip:0=0.5@20us..60us") == about(120e-6, 1e-4));
}

TEST_CASE("Each kind of death halts with its cause after the delay and tells its story in order") {
  for (const auto& [fault, cause] :
       {std::pair("ocs:z:0,0", "network"), {"chip:5", "hardware"}, {"cube:0", "hardware"}, {"power:5", "power"}}) {
    const sim::RunResult result =
        run_kernel("all-gather bytes=4MiB", fmt::format("--topology 4x4x4 --fault {}", fmt::format("{}@5us", fault)));
    CHECK(ending_of(result) == cause);
    CHECK(result.time.value == about(1005e-6, 1e-5));
    std::string kinds;
    for (const sim::PacketRecord::Event& event : result.packets.story) kinds += event.kind + " ";
    CHECK(kinds == "fault detection stall halt ");
  }
  CHECK(ending_of(run_program(".sem a\nsem.wait a, 1", "--fault chip:0@1ms")) == "hung");
}

TEST_CASE("Collectives stay right under random faults that they survive") {
  Random random(31);
  for (int trial = 0; trial < 80; ++trial) {
    std::string request = "--topology 3x4_torus --any-shape --on-fault reroute --set pod.detection_delay=";
    request += random.pick(std::array{"0", "3us", "1ms"});
    request += random.pick(std::array{"", "", " --routing adaptive", " --routing valiant"});
    for (int count = 1 + random.below(3); count > 0; --count) {
      const int chip = random.below(12);
      const int start = random.below(20'000);
      const std::string part = random.pick(std::array{"link:#:+x", "link:#:+y", "link:#:+y=0.3", "chip:#=0.2"});
      request += fmt::format(" --fault {}@{}ns{}", replace_all(part, "#", std::to_string(chip)), start,
                             random.below(2) == 0 ? "" : fmt::format("..{}ns", start + 5000));
    }
    const std::string call =
        fmt::format("{} bytes=3MiB", random.pick(std::array{"all-reduce", "all-to-all", "broadcast", "permute"}));
    CAPTURE(call, request);
    const Cycles in_runs = run_kernel(call, request).cycles;
    const sim::RunResult result = run_kernel(call, request + " --check values,races --packet-by-packet");
    CHECK(result.effect() == "masked");
    CHECK(result.races.empty());
    CHECK(result.cycles.value == in_runs.value);
  }
}

TEST_CASE("Faults inside a chip are classed by what they do") {
  const std::string text = R"(
.buffer x hbm s32[1024]
.buffer tile vmem s32[1024]
.buffer count smem s32[1]
.sem done
.fill count 3
vmov v0, 5
sem.signal done, 1
delay 1050
sem.wait done, 1
sld s1, count
for s0, 0, s1
  vadd.s32 v0, v0, 1
end
vst tile[s2], v0
dma x, tile, 4KiB, done
dma.wait done, 4KiB)";
  CHECK(effect_of(text, "register:3:v0:100@500ns") == "wrong-values");
  CHECK(effect_of(text, "register:3:v1:100@500ns") == "masked");
  CHECK(effect_of(text, "register:3:s2:12@500ns") == "halted");
  CHECK(effect_of(text, "smem:3:count:0@500ns") == "wrong-values");
  CHECK(effect_of(text, "smem:3:count:30@500ns") == "hung");
  CHECK(effect_of(text, "vmem:3:tile+8:0@500ns") == "masked");
  CHECK(effect_of(text, "vmem:3:tile+8:0@1.2us") == "wrong-values");
  CHECK(effect_of(text, "hbm:3:x:0@1.2us") == "masked");
  CHECK(effect_of(text, "lost-signal:3") == "hung");
  CHECK(effect_of(text, "lost-signal:3@500ns") == "masked");
  CHECK(effect_of(text, "doubled-signal:3") == "halted");
  CHECK(ending_of(run_program(text, "--topology 2x2x2 --fault launch-id:1")) == "launch-mismatch");
}

}  // namespace podsim::testing
