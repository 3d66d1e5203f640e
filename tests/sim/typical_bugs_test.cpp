// Bugs that users of real pods report, each in a few lines.
#include "support/programs.h"

namespace podsim::testing {
namespace {

constexpr const char* kPreamble = R"(
.buffer x hbm 64KiB
.buffer mine vmem 4KiB
.buffer all vmem 64KiB
.sem sent, arrived
.barrier ready
.reg right = s30
.reg left = s31
sadd right, chip, 1
srem right, right, chips
sadd left, chip, chips
ssub left, left, 1
srem left, left, chips
)";

sim::RunResult on_four_chips(const std::string& text, const std::string& options = "") {
  return run_program(kPreamble + text,
                     options.find("--topology") == std::string::npos ? options + " --topology 2x2x1" : options);
}

bool says(const sim::RunResult& result, std::string_view words) {
  const std::vector<std::string>& sentences = result.halts.at(0).diagnosis;
  return std::any_of(sentences.begin(), sentences.end(),
                     [&](const std::string& one) { return one.find(words) != std::string::npos; });
}

}  // namespace

TEST_CASE("A prefetch that is awaited in a loop of no rounds leaks") {
  const std::string text = ".const N = 0\ndma mine, x, 4KiB, sent\nfor s0, 0, N\ndma.wait sent, 4KiB\nend";
  CHECK(ending_of(on_four_chips(text)) == "semaphore-leak");
  CHECK(ending_of(on_four_chips(text, "N=1")) == "completed");
}

TEST_CASE("An all-gather that also sends to itself leaks") {
  const std::string text = R"(
.const WAITS = 3
smul s1, chip, 4KiB
for s0, 0, chips
  dma.remote all[s1], mine, 4KiB, sent, arrived, 0, s0
end
dma.wait sent, 4 * 4KiB
dma.wait arrived, WAITS * 4KiB)";
  CHECK(ending_of(on_four_chips(text)) == "semaphore-leak");
  CHECK(ending_of(on_four_chips(text, "WAITS=4")) == "completed");
}

TEST_CASE("A DMA of size zero needs no wait") {
  CHECK(ending_of(on_four_chips("dma mine, x, 0, sent\ndma.remote all, mine, 0, sent, arrived, 0, right")) ==
        "completed");
}

TEST_CASE("Without a barrier the next launch's DMA halts a slow chip if the skew is large") {
  const std::string text = R"(
.const SKEW = 0
dma.remote all, mine, 4KiB, sent, arrived, 0, right
dma.wait sent, 4KiB
dma.wait arrived, 4KiB
bne chip, 2, done
delay SKEW
done:)";
  CHECK(ending_of(on_four_chips(text, "SKEW=100 --launches 2")) == "completed");
  const sim::RunResult skewed = on_four_chips(text, "SKEW=5000 --launches 2");
  CHECK(ending_of(skewed) == "semaphore-leak");
  CHECK(skewed.halts.at(0).place.chip == 2);
}

TEST_CASE("Printing a buffer races with a DMA into the elements that it shows") {
  const auto races = [](const std::string& print) {
    const std::string text = "dma all[4KiB], x, 4KiB, sent\n" + print + "\ndma.wait sent, 4KiB\nprint all[4KiB]";
    return on_four_chips(text, "--check races").races;
  };
  CHECK(races("print all[4KiB]").at(0).buffer == "all");
  CHECK(races("print all[4KiB - 28]").size() == 1);
  CHECK(races("print all[4KiB - 32]").empty());  // its eight elements end where the DMA begins
}

TEST_CASE("A fast neighbour's second signal on a shared barrier lets a race through") {
  // Chip 1 meets both of its neighbours, and then writes to chip 2, which may still be reading.
  const auto races = [](const std::string& barrier, const std::string& delay = "2=20us") {
    const std::string text = replace_all(R"(
.barrier pair[2]
sand s0, launches, 1
bne chip, 1, neighbour
sem.signal BARRIER, 1, 0, 0
sem.signal BARRIER, 1, 0, 2
sem.wait BARRIER, 2
dma.remote all, mine, 4KiB, sent, arrived, 0, 2
dma.wait sent, 4KiB
exit
neighbour:
beq chip, 3, done
vld v0, all
sem.signal BARRIER, 1, 0, 1
sem.wait BARRIER, 1
bne chip, 2, done
dma.wait arrived, 4KiB
done:)",
                                         "BARRIER", barrier);
    return on_four_chips(text, fmt::format("--check races --delay {} --launches 2", delay)).races;
  };
  CHECK(races("ready").at(0).buffer == "all");
  CHECK(races("ready", "0=20us").at(0).buffer == "all");  // although this timing is kind
  CHECK(races("pair[s0]").empty());
}

TEST_CASE("Hosts with a slightly different program are named with the difference") {
  const sim::RunResult result =
      on_four_chips(".const N = 4\ndelay N", "--topology 2x2x4 --program 'host:2..3=t.s N=5'");
  CHECK(ending_of(result) == "launch-mismatch");
  CHECK(says(result, "chips 8..15 (hosts 2..3)"));
  CHECK(says(result, "`delay 5`"));
  CHECK(ending_of(on_four_chips(".launch_id 7\n.const N = 4\ndelay N", "--program '1=t.s N=5'")) == "completed");
}

TEST_CASE("A host's extra launch is a mismatch") {
  const sim::RunResult result = run_kernel("barrier", "--topology 2x2x2 --launches host:1=2");
  CHECK(ending_of(result) == "launch-mismatch");
  CHECK(says(result, "extra one of chips 4..7 (host 1)"));
}

TEST_CASE("A global index into a local shard halts every chip but the first") {
  const sim::RunResult result =
      on_four_chips("smul s0, chip, size(x)\ndma mine, x[s0], 4KiB, sent\ndma.wait sent, 4KiB");
  REQUIRE(result.halts.size() == 3);
  for (const sim::RunResult::Halt& halt : result.halts) CHECK((halt.cause == "bounds-check" && halt.place.chip > 0));
}

TEST_CASE("A load past the end of VMEM is a user error when checks are off") {
  CHECK(ending_of(on_four_chips(".unchecked bounds\nvld v0, mine[16MiB]")) == "user");
}

TEST_CASE("A signal or DMA to a chip outside the slice fails schecklt") {
  for (const char* line : {"sem.signal ready, 1, 0, chips", "dma.remote all, mine, 4KiB, sent, arrived, 0, prev.z"}) {
    const sim::RunResult result = on_four_chips(line);
    CHECK(ending_of(result) == "assertion");
    CHECK(result.halts.at(0).message.find("schecklt") != std::string::npos);
  }
}

TEST_CASE("A hang names the count that never came or the cycle") {
  const sim::RunResult greedy =
      on_four_chips("dma.remote all, mine, 4KiB, sent, arrived, 0, right\ndma.wait arrived, 8KiB");
  CHECK(greedy.outcome == "hung");
  CHECK(greedy.waiters.at(0).waits_for.starts_with(
      "It waits for 8192 bytes on semaphore arrived, which holds 4096 bytes"));
  CHECK(greedy.wait_cycle.empty());
  CHECK(on_four_chips("sem.wait ready, 1\nsem.signal ready, 1, 0, left").wait_cycle == std::vector{0, 1, 2, 3});
}

TEST_CASE("A ring that forgets the twist completes but over several hops") {
  const std::string text = R"(
.const NAIVE = 1
sadd s0, chip.x, 1
srem s0, s0, 4
ssub s0, s0, chip.x
sadd s0, s0, chip
beq NAIVE, 1, send
smov s0, next.x
send:
dma.remote all, x, 64KiB, sent, arrived, 0, s0
dma.wait sent, 64KiB
dma.wait arrived, 64KiB)";
  const sim::RunResult naive = on_four_chips(text, "--topology 4x4x8_twisted");
  const sim::RunResult right = on_four_chips(text, "NAIVE=0 --topology 4x4x8_twisted");
  CHECK(naive.outcome == "completed");
  CHECK(right.packets.packet_hops == 128 * 16);
  CHECK(naive.packets.packet_hops == (96 + 32 * 3) * 16);
  CHECK(naive.cycles.value > right.cycles.value);
}

TEST_CASE("A chip that leaves a loop early is named instead of a cycle") {
  const sim::RunResult result = on_four_chips(R"(
for s1, 0, 3
  smul s2, s1, chip
  beq s2, 3, done
  for s0, 0, chips
    sem.signal ready, 1, 0, s0
  end
  sem.wait ready, chips
end
done:)");
  CHECK(result.wait_cycle.empty());
  CHECK(result.waiters.at(0).waits_for.find("chip 3 core 0, which ended too soon") != std::string::npos);
}

TEST_CASE("A DMA may be read as far as it was awaited and a full barrier may be used again") {
  const std::string pieces = R"(
.const AHEAD = 0
dma.remote all, x, 64KiB, sent, arrived, 0, right
for s0, 0, 56KiB, 4KiB
  dma.wait arrived, 4KiB
  vld v0, all[s0 + AHEAD]
end
dma.wait arrived, 8KiB
dma.wait sent, 64KiB)";
  CHECK(on_four_chips(pieces, "--check races").races.empty());
  CHECK(on_four_chips(pieces, "AHEAD=512 --check races").races.size() == 1);
  const std::string rounds = R"(
for s0, 0, chips
  sem.signal ready, 1, 0, s0
end
sem.wait ready, chips
dma.remote all, mine, 4KiB, sent, arrived, 0, right
dma.wait sent, 4KiB
dma.wait arrived, 4KiB
vld v0, all)";
  CHECK(on_four_chips(rounds, "--check races --launches 4").races.empty());
}

TEST_CASE("The first halt is named before its victims") {
  const sim::RunResult result = on_four_chips("scheckne chip, 2\nsem.signal ready, 1, 0, right\nsem.wait ready, 1");
  CHECK(result.halts.at(0).place.chip == 2);
  REQUIRE(result.waiters.size() == 1);
  CHECK(result.waiters[0].place.chip == 3);
}

TEST_CASE("Each example of a halt ends as it is named") {
  for (const auto& entry : std::filesystem::directory_iterator(PODSIM_ROOT "/examples/halts")) {
    const std::string name = entry.path().stem();
    const sim::RunResult result = run_kernel("'" + entry.path().string() + "'", "--check races --topology 2x2x1");
    CHECK((result.races.empty() ? ending_of(result) : "race") == (name == "hang" ? "hung" : name));
  }
}

}  // namespace podsim::testing
