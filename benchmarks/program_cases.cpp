// Whole commands, each in a process of its own, so that start-up and peak memory count.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>

#include "base/status.h"
#include "base/text.h"
#include "cases.h"
#include "sim/studies/collective/collective.h"
#include "support/studies.h"

namespace podsim::benchmarks {

double run_program(const char* program, const std::string& arguments) {
  const std::vector<std::string_view> parts = words(arguments);
  std::vector<std::string> texts(parts.begin(), parts.end());
  texts.insert(texts.begin(), program);
  std::vector<char*> argv;
  for (std::string& text : texts) argv.push_back(text.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
  std::array<char*, 1> no_environment{};
  pid_t child = 0;
  PODSIM_CHECK(posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), no_environment.data()) == 0);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  rusage usage{};
  PODSIM_CHECK(wait4(child, &status, 0, &usage) == child && status == 0);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

void add_program_cases() {
  for (const std::string command :
       {"compare 4x4x8 4x4x8_twisted", "compare 16x16x16 8x16x32", "compare 8x16x16 8x16x16_twisted",
        "traffic all-to-all --topology 16x16x16 --fault ocs:z:0,0", "run matmul m=4096 n=4096 k=4096",
        "run matmul m=16384 n=16384 k=4096", "run all-reduce --topology 4x4x8_twisted",
        "run all-reduce bytes=64MiB algorithm=by-axis --topology 16x16x16",
        "step palm-540b --topology 12x16x16 --slices 2", "plan maxtext-22b --chips 512", "plan moe --chips 512"}) {
    const auto body = [command](benchmark::State& state) {
      while (state.KeepRunning()) state.counters["peak_bytes"] = run_program(PODSIM_PROGRAM, command + " --threads 1");
    };
    benchmark::RegisterBenchmark((command + "/the whole process").c_str(), body)
        ->UseRealTime()
        ->MinTime(0.2)
        ->Repetitions(3);
  }
}

void add_packet_cases() {
  const std::string job = "All-to-all of 64 MiB a chip on 4x4x8";
  for (const bool simulates : {false, true}) {
    const std::string request =
        fmt::format("all-to-all --topology 4x4x8 --bytes 64MiB {}", simulates ? "--model sim --packet-by-packet" : "");
    add(job + (simulates ? "/podsim, packet by packet" : "/podsim, the kernel"),
        [request] { testing::study<sim::CollectiveSpec>(request); });
  }
#ifdef PODSIM_SIMGRID
  add(job + "/SimGrid's flows", [] { run_program(PODSIM_SIMGRID, ""); });
#endif
}

}  // namespace podsim::benchmarks
