#include <benchmark/benchmark.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/text.h"
#include "cases.h"
#include "core/assembly/assembler.h"
#include "core/timing.h"
#include "sim/studies/run/run.h"
#include "support/networks.h"
#include "support/studies.h"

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

std::string assembly_of(const std::string& request) { return testing::emitted<sim::RunSpec>(request, "asm"); }

void add_run(const std::string& job, const std::string& request) {
  const core::Program program = must(core::assemble(v4(), LineReader(job, assembly_of(request))));
  const auto run = [request] { return testing::study<sim::RunSpec>(request).instructions; };
  const std::int64_t instructions = run();
  add(job + "/podsim", run, static_cast<double>(instructions));
  add(job + "/a bare scoreboard loop", [=] { run_bare_scoreboard(program, instructions); });
}

}  // namespace

void add_core_cases() {
  add_run("Matmul of 4096, values off", "matmul m=4096 n=4096 k=4096");
  const std::string stream = "random instructions=2e7";
  add_run("A random stream, values off", stream);

  // A branch inside the loop keeps its rounds from being skipped.
  const std::filesystem::path path = std::filesystem::temp_directory_path() / "podsim-benchmark-branching.s";
  std::string branching = assembly_of(stream);
  std::ofstream(path) << branching.insert(branching.rfind("end"), "jump onward\nonward:\n");
  add_run("The same with every instruction timed", fmt::format("'{}'", path.string()));
}

}  // namespace podsim::benchmarks
