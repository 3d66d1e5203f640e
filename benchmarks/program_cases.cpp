// Whole commands, each in a process of its own, so that start-up and peak memory count.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "base/parallel.h"
#include "base/status.h"
#include "base/text.h"
#include "cases.h"
#include "sim/studies/collective/collective.h"
#include "support/studies.h"

namespace podsim::benchmarks {

double run_program(const char* program, const std::string& arguments, const char* output) {
  const std::vector<std::string_view> parts = words(arguments);
  std::vector<std::string> texts(parts.begin(), parts.end());
  texts.insert(texts.begin(), program);
  std::vector<char*> argv;
  for (std::string& text : texts) argv.push_back(text.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
  std::array<char*, 1> no_environment{};
  pid_t child = 0;
  PODSIM_CHECK(posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), no_environment.data()) == 0);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  rusage usage{};
  PODSIM_CHECK(wait4(child, &status, 0, &usage) == child && status == 0);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

namespace {

void add_process(const std::string& name, const std::string& command, int repetitions) {
  const auto body = [command](benchmark::State& state) {
    while (state.KeepRunning()) state.counters["peak_bytes"] = run_program(PODSIM_PROGRAM, command);
    // Linux starts a child's peak at its parent's, which hides the true peak of a small command.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    const bool is_inherited = state.counters["peak_bytes"].value <= 1024.0 * static_cast<double>(own.ru_maxrss);
    state.counters["peak_is_inherited"] = is_inherited ? 1 : 0;
  };
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->MinTime(0.2)->Repetitions(repetitions);
}

}  // namespace

void add_program_cases() {
  for (const std::string command :
       {"compare 4x4x8 4x4x8_twisted", "compare 16x16x16 8x16x32", "compare 8x16x16 8x16x16_twisted",
        "traffic all-to-all --topology 16x16x16 --fault ocs:z:0,0", "run matmul m=4096 n=4096 k=4096",
        "run matmul m=16384 n=16384 k=4096", "run all-reduce --topology 4x4x8_twisted",
        "step palm-540b --topology 12x16x16 --slices 2", "plan maxtext-22b --chips 512", "plan moe --chips 512"}) {
    add_process(command + "/the whole process", command + " --threads 1", 3);
  }
  const std::string pod = "run all-reduce bytes=64MiB algorithm=by-axis --topology 16x16x16";
  for (const int threads : {1, 2})
    add_process(fmt::format("{}/podsim, threads: {}", pod, threads), fmt::format("{} --threads {}", pod, threads), 1);
}

void add_packet_cases() {
  const std::string job = "All-to-all of 64 MiB a chip on 4x4x8";
  const std::string request = "all-to-all --topology 4x4x8 --bytes 64MiB";
  const auto simulate = [request] {
    return testing::study<sim::CollectiveSpec>(request + " --model sim --packet-by-packet");
  };
  add(job + "/podsim, the kernel", [request] { testing::study<sim::CollectiveSpec>(request); });
  for (const int threads : {1, 2})
    add(fmt::format("{}/podsim, packets, threads: {}", job, threads), [=] { with_threads(threads, simulate); });
#ifdef PODSIM_SIMGRID
  // The models differ in their routes' ties and in their overheads, so they agree only roughly.
  const auto agrees = [simulate] {
    const std::filesystem::path path = std::filesystem::temp_directory_path() / "podsim-benchmark-simgrid.txt";
    run_program(PODSIM_SIMGRID, "", path.c_str());
    double seconds = 0;
    std::ifstream(path) >> seconds;
    return std::abs(seconds / simulate().rows[0].time.value - 1) < 0.5;
  };
  add(job + "/SimGrid's flows", [] { run_program(PODSIM_SIMGRID, ""); }, 0, agrees);
#endif
}

}  // namespace podsim::benchmarks
