// Runs every case beside its peers, and ends with the ratios.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/format.h"
#include "base/parallel.h"
#include "base/status.h"
#include "base/text.h"
#include "cases.h"
#include "interconnect/loads/spread/lattice_passes.h"

namespace podsim::benchmarks {
namespace {

// Keeps each contender's best time over its repetitions, which a busy machine disturbs least.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string& name = run.run_name.function_name;
      const Seconds time{run.real_accumulated_time / static_cast<double>(run.iterations)};
      if (timings_.empty() || timings_.back().name != name) timings_.push_back({name, time});
      timings_.back().time = std::min(timings_.back().time, time);
      if (run.counters.contains("instructions"))
        timings_.back().remark = fmt::format("{:.0f} million instructions a second",
                                             run.counters.at("instructions").value / timings_.back().time.value / 1e6);
      if (run.counters.contains("peak_bytes")) {
        timings_.back().remark = (run.counters.at("peak_is_inherited").value > 0 ? "at most " : "") +
                                 format_bytes(run.counters.at("peak_bytes").value);
      }
    }
  }

  void Finalize() override {
    fmt::print("\nVector instructions: {}\n", interconnect::vector_instructions());
    std::vector<const Timing*> ours;
    for (const Timing& timing : timings_) {
      if (ours.empty() || ours[0]->job() != timing.job()) {
        ours.clear();
        fmt::print("{}\n", timing.job());
      }
      if (ours.empty() || timing.name.starts_with(timing.job() + "/podsim")) ours.push_back(&timing);
      std::vector<std::string> ratios;
      for (const Timing* own : ours) ratios.push_back(format_number(timing.time / own->time, 3) + "x");
      const std::string remark = ours.back() == &timing ? timing.remark : listing(ratios, "and") + " podsim's time";
      fmt::print("  {:<44}{:>12}   {}\n", timing.name.substr(timing.job().size() + 1), format_time(timing.time),
                 remark);
    }
  }

 private:
  struct Timing {
    std::string name;
    Seconds time;
    std::string remark;

    std::string job() const { return name.substr(0, name.find('/')); }
  };
  std::vector<Timing> timings_;
};

}  // namespace

void add(const std::string& name, std::function<void()> work, double instructions, std::function<bool()> agrees) {
  const auto check = std::make_shared<std::function<bool()>>(std::move(agrees));
  const auto body = [work = std::move(work), instructions, check](benchmark::State& state) {
    if (const std::function<bool()> once = std::exchange(*check, nullptr)) PODSIM_CHECK(once());
    if (instructions > 0) state.counters["instructions"] = instructions;
    with_threads(1, [&] {
      while (state.KeepRunning()) work();
    });
  };
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->MinTime(0.2)->Repetitions(3);
}

}  // namespace podsim::benchmarks

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  // A child starts with its parent's peak memory, so the processes go first, while this one is small.
  podsim::benchmarks::add_program_cases();
  podsim::benchmarks::add_kernel_cases();
  podsim::benchmarks::add_rewire_cases();
  podsim::benchmarks::add_core_cases();
  podsim::benchmarks::add_packet_cases();
  podsim::benchmarks::add_fault_cases();
  podsim::benchmarks::add_sharding_cases();
  podsim::benchmarks::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
