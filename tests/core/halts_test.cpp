#include <numeric>

#include "base/files/text_file.h"
#include "core/isa.h"
#include "support/programs.h"

namespace podsim::testing {
namespace {

std::string random_operand(char type, Random& random) {
  const auto scalar = [&]() -> std::string {
    if (random.below(2) == 0) return fmt::format("s{}", random.below(4));
    return random.pick(std::array{"0", "1", "2", "-1", "512", "4096", "4096", "16MiB", "core", "0x7fffffffffffffff",
                                  "0x8000000000000000", "1 << 50"});
  };
  const auto indexed = [&](const char* name) {
    return random.below(4) == 0 ? fmt::format("{}[{}]", name, scalar()) : name;
  };
  switch (type) {
    case 'S':
      return fmt::format("s{}", random.below(4));
    case 's':
      return scalar();
    case 'M':
    case 'm':
      return "m0";
    case 'a':
    case 'p':
      return indexed(random.pick(std::array{"h", "v", "c", "n", "hbm", "cmem", "vmem"}));
    case 'w':
    case 'c':
    case 'n':
    case 'e':
      return indexed(type == 'w' ? "v" : type == 'c' ? "c" : type == 'n' ? "n" : "e");
    case 'l':
      return fmt::format("L{}", random.below(12));
    case 'x':
      return "mxu0";
    case 'u':
      return "xlu0";
    case 't':
      return "\"text\"";
    default:
      if (type != 'v' && type != 'V' && random.below(2) == 0) return random.pick(std::array{"s0", "s1", "-1", "4096"});
      return fmt::format("v{}", random.below(3));
  }
}

std::string random_program(Random& random) {
  std::string text = fmt::format(
      ".cores {}\n.buffer h hbm 64KiB\n.buffer v vmem 64KiB\n.buffer c cmem 8KiB\n.buffer n smem 4KiB\n.sem "
      "e[2]\n.fill v random\n{}",
      1 + random.below(2), random.below(3) == 0 ? ".unchecked bounds\n" : "");
  for (int line = 0; line < 12; ++line) {
    const std::span<const core::Opcode> all = core::opcodes();
    const core::Opcode& opcode = random.pick(random.below(3) == 0 ? all.last(20) : all);
    text += fmt::format("L{}: {}", line, opcode.name);
    const char* separator = " ";
    for (const char type : opcode.signature) {
      if (type == '?' && random.below(2) == 0) break;
      if (type == 'k') {
        text += core::moves_rows(opcode.op) ? ", 256, 3, 1KiB" : opcode.op == core::Op::kVunpack16 ? ", 1" : ", 2";
        break;
      }
      if (type != '?') text += std::exchange(separator, ", ") + random_operand(type, random);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

TEST_CASE("Each example halts with its cause in the words of XLA") {
  const std::vector<std::pair<std::string, std::string>> details{
      {"user", "observed errors are: [User]"},
      {"bounds-check",
       "BoundsCheck 2 [deref of %s0] for %2 = dma.hbm_to_vmem [thread:$0]  /*hbm=*/%s0, /*size_in_granules=*/128, "
       "/*vmem=*/%s69, "
       "/*dst_syncflagno=*/%s64, /*src_stride=*/128, /*dst_stride=*/128, /*steps_per_stride=*/128"},
      {"semaphore-leak",
       "Semaphore (scratch argument 0) has a nonzero value upon exit from a Mosaic kernel. Make sure every DMA is "
       "awaited, and every semaphore "
       "signal is paired with a wait."},
      {"assertion", "schecklt: the target chip is out of range"},
      {"uncategorized", "no debugging message found"}};
  for (const auto& [cause, detail] : details) {
    const sim::RunResult result = run_kernel("'" PODSIM_ROOT "/examples/halts/" + cause + ".s'");
    REQUIRE(ending_of(result) == cause);
    const std::string& message = result.halts.at(0).message;
    CHECK(
        message.starts_with("E0200: RuntimeUnexpectedCoreHalt: Core halted unexpectedly: INTERNAL: Accelerator device "
                            "halted prematurely, perhaps due to an "
                            "on-device check-failure. Node 0 halted unexpectedly at tag:pc TensorCoreSequencer:1:0x"));
    CHECK(message.substr(message.find("): ") + 3) == detail);
  }
}

TEST_CASE("Typical bugs on one chip end as they do on the hardware") {
  const std::string start = ".buffer x hbm 8KiB\n.buffer y vmem 8KiB\n.sem done\n";
  const std::vector<std::pair<const char*, const char*>> endings{
      {"dma y, x, 4KiB, done\nfor s0, 0, 0\ndma.wait done, 4KiB\nend", "semaphore-leak"},
      {".unchecked semaphores\ndma y, x, 4KiB, done", "completed"},
      {"dma y, x, 0, done", "completed"},
      {".cores 2\nfor s0, 0, cores\ndma.remote y, y[4KiB], 4KiB, done, done, s0\nend\ndma.wait done, 3 * 4KiB",
       "semaphore-leak"},
      {"vld v0, y[4KiB]", "completed"},
      {"vld v0, y[4KiB + 512]", "bounds-check"},
      {"vst y[-512], v0", "bounds-check"},
      {"dma.strided y, x, 512, done, 3, 512, 4KiB", "bounds-check"},
      {".unchecked bounds\nvld v0, y[16MiB - 4KiB]", "completed"},
      {".unchecked bounds\nvld v0, y[16MiB - 2KiB]", "user"},
      {"dma y, x, 100, done", "user"},
      {"vld v0, y[4]", "user"},
      {"sem.signal done, 1, 0, 1", "assertion"},
      {"scheckbetween 3, 1, 3\nscheckge 2, 2\nscheckne 1, 2\nschecklt 1, 2", "completed"},
      {"schecklt 2, 2", "assertion"},
      {"sdiv s0, 1, s1", "uncategorized"},
      {"dma y, x, 4KiB, done\ndma.wait done, 8KiB", "hung"},
      {"mxu.pop v0, mxu0", "hung"},
      {"again: mxu.mul.f32 mxu0, v0\njump again", "hung"}};
  for (const auto& [lines, ending] : endings) {
    CAPTURE(lines);
    CHECK(ending_of(run_program(start + lines)) == ending);
  }
}

TEST_CASE("The earliest halt is reported and a hang names its cycle") {
  const sim::RunResult halted = run_program(".cores 2\nbeq core, 1, soon\nfor s0, 0, 1000\nend\nsoon: illegal");
  CHECK(halted.halts.at(0).place.core == 1);
  const sim::RunResult hung = run_program(must(read_text_file(PODSIM_ROOT "/examples/halts/hang.s")));
  REQUIRE(hung.waiters.size() == 2);
  CHECK(hung.wait_cycle == std::vector{0, 1});
  const sim::RunResult too_few = run_program(".cores 2\n.sem a\nsxor s0, core, 1\nsem.signal a, 1, s0\nsem.wait a, 2");
  CHECK(too_few.waiters.at(0).waits_for.ends_with("wait for less, or send more."));
  const sim::RunResult endless = run_program("again: jump again", "--max-cycles 5000");
  CHECK(endless.reached_limit);
  CHECK(endless.cycles.value == 5000);
}

TEST_CASE("A checked barrier may hold a signal between launches, but not after the last") {
  const auto ending = [](const char* directive, int launches) {
    const std::string text = fmt::format(R"(
{} ready
bne launches, 0, take
sem.signal ready, 1
exit
take: sem.wait ready, 1)",
                                         directive);
    return ending_of(run_program(text, fmt::format("--launches {}", launches)));
  };
  CHECK(ending(".checked_barrier", 2) == "completed");
  CHECK(ending(".checked_barrier", 1) == "semaphore-leak");
  CHECK(ending(".sem", 2) == "semaphore-leak");
  CHECK(ending(".barrier", 1) == "completed");
}

TEST_CASE("No random program breaks the simulator or its accounts") {
  Random random(13);
  std::map<std::string, int> endings;
  for (int trial = 0; trial < 600; ++trial) {
    const std::string text = random_program(random);
    CAPTURE(trial, text);
    const sim::RunResult result = run_program(text, "--max-cycles 2000 --trace on");
    ++endings[ending_of(result)];
    for (int core = 0; core < result.cores; ++core) {
      double cycles = 0;
      for (const sim::RunResult::Tally& tally : result.activities) cycles += tally.cycles[core];
      REQUIRE(cycles == static_cast<double>(result.cycles.value));
    }
    const sim::RunResult with_values = run_program(text, "--dump n --max-cycles 2000");
    REQUIRE(ending_of(with_values) == ending_of(result));
    if (result.halts.empty()) REQUIRE(with_values.cycles.value == result.cycles.value);
  }
  CHECK(endings.size() == 7);
}

}  // namespace podsim::testing
