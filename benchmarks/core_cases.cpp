#include <benchmark/benchmark.h>

#include <algorithm>

#include "base/text.h"
#include "cases.h"
#include "core/assembly/assembler.h"
#include "core/chip.h"
#include "support/networks.h"
#include "workloads/kernel.h"

namespace podsim::benchmarks {
namespace {

using testing::must;
using testing::v4;

// The least that any timing model does: each instruction waits for its operands, and nothing else.
void run_bare_scoreboard(const core::Program& program, std::int64_t instructions) {
  std::vector<core::Cycle> ready(core::kZero + program.constants.size());
  core::Cycle now = 0;
  for (std::int64_t done = 0; done < instructions; done += count_of(program.code)) {
    for (const core::Instruction& next : program.code) {
      now = std::max({now, ready[next.read[0]], ready[next.read[1]], ready[next.read[2]]});
      ready[next.written] = now + 1;
    }
  }
  benchmark::DoNotOptimize(now);
}

void add_run(const std::string& job, const char* name, const std::map<std::string, std::string>& given) {
  const workloads::KernelKind& kind = *must(find_named(workloads::kernel_kinds(), "kernel", name));
  const workloads::Kernel kernel = must(kind.generate(v4(), must(arguments_for(kind, v4(), given, 1))));
  const core::Program program = must(core::assemble(v4(), LineReader(name, kernel.assembly)));
  const auto run = [program] {
    core::Memories memories(v4(), program.cores);
    return run_on_chip(v4(), program, {.max_cycles = {1'000'000'000}}, memories);
  };
  std::int64_t instructions = 0;
  for (const core::Charge& charge : run().charges) instructions += charge.count;
  add(job + "/podsim", run, static_cast<double>(instructions));
  add(job + "/a bare scoreboard loop", [=] { run_bare_scoreboard(program, instructions); });
}

}  // namespace

void add_core_cases() {
  add_run("Matmul of 4096, values off", "matmul", {{"m", "4096"}, {"n", "4096"}, {"k", "4096"}});
  add_run("A random stream, values off", "random", {{"instructions", "2e6"}});
}

}  // namespace podsim::benchmarks
