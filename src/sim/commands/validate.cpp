#include <array>
#include <map>

#include "base/text.h"
#include "sim/commands.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

constexpr const char* kTimings = "ayaka14732/tpu-v4-latency-numbers and pallas-tpu-tutorial";
constexpr const char* kIsca = "Jouppi et al., ISCA 2023 (second-hand)";
constexpr const char* kNsdi = "Zu et al., NSDI 2024 (second-hand)";

// Cycles on a real v4: fixed + each_kib x KiB. The lines were fitted to medians from 4 KiB to 4 MiB.
struct Measurement {
  const char* role;
  const char* name;
  const char* command;
  double fixed;
  double each_kib = 0;
};

constexpr std::array kOnOneChip{
    Measurement{"fit", "DMA, HBM to VMEM", "copy from=hbm to=vmem", 483.6, 1.105},
    Measurement{"fit", "DMA, VMEM to HBM", "copy from=vmem to=hbm", 417.5, 1.051},
    Measurement{"fit", "DMA, HBM to CMEM", "copy from=hbm to=cmem", 438.0, 1.110},
    Measurement{"fit", "DMA, CMEM to HBM", "copy from=cmem to=hbm", 378.3, 1.001},
    Measurement{"fit", "DMA, CMEM to VMEM", "copy from=cmem to=vmem", 311, 0.5},
    Measurement{"fit", "DMA, VMEM to CMEM", "copy from=vmem to=cmem", 309, 1.0},
    Measurement{"fit", "DMA to the other core, signal back", "copy from=vmem to=peer", 414.8, 1.014},
    Measurement{"check", "HBM to VMEM, both cores at once", "copy from=hbm to=vmem cores=2", 492.5, 2.156},
    Measurement{"check", "Stream, one buffer", "stream bytes=16MiB tile=256KiB buffers=1", 102'958},
    Measurement{"check", "Stream, two buffers", "stream bytes=16MiB tile=256KiB buffers=2", 67'425},
    Measurement{"check", "Matmul of 2048, tuned by hand", "matmul m=2048 n=2048 k=2048", 78'305},
};

// The last transfers were timed with a sum of what arrived, which is left out here.
constexpr std::array kOnFourChips{
    Measurement{"fit", "One hop, signal back", "ping-pong to=1 reply=signal", 1941.1, 24.77},
    Measurement{"fit", "Two hops, signal back", "ping-pong to=3 reply=signal", 2908.6, 24.77},
    Measurement{"fit", "Barrier", "barrier", 1299},
    Measurement{"check", "1 MiB each: 0>1, 0>3", "transfers pairs=0-1,0-3", 53'581},
    Measurement{"check", "1 MiB each: 0>2, 0>3", "transfers pairs=0-2,0-3", 28'283},
    Measurement{"check", "1 MiB each: 0>2, 1>2, 1>0", "transfers pairs=0-2,1-2,1-0", 77'607},
    Measurement{"check", "1 MiB each: 0>2, 1>0, 1>2", "transfers pairs=0-2,1-0,1-2", 53'276},
    Measurement{"check", "1 MiB each: eight transfers", "transfers pairs=0-3,0-2,1-2,1-0,3-0,3-1,2-1,2-3", 78'622},
    Measurement{"check", "Ring all-reduce, 16 KiB", "ring-all-reduce bytes=16KiB", 13'935},
    Measurement{"check", "Ring all-reduce, 1 MiB", "ring-all-reduce bytes=1MiB", 52'520},
};

constexpr std::array kFromXla{
    Measurement{"check", "XLA's all-reduce, 128 KiB", "all-reduce algorithm=by-axis bytes=128KiB", 15'692},
    Measurement{"check", "XLA's all-reduce, 1 MiB", "all-reduce algorithm=by-axis bytes=1MiB", 32'936},
};

Status replay_runs(const Settings& settings, const char* family, const std::string& slice,
                   std::span<const Measurement> measurements, ValidateResult& result) {
  for (const Measurement& measurement : measurements) {
    for (const int kib : measurement.each_kib > 0 ? std::vector{4, 256, 4096} : std::vector{0}) {
      const std::string command = measurement.command + (kib > 0 ? fmt::format(" bytes={}KiB", kib) : "");
      const std::vector<std::string_view> parts = words(command);
      PODSIM_ASSIGN(const RunResult run,
                    at(measurement.name, answer(RunRequest{.settings = settings,
                                                           .program = std::string(parts[0]),
                                                           .arguments = {parts.begin() + 1, parts.end()},
                                                           .slice = slice})));
      result.rows.push_back({measurement.name + (kib > 0 ? fmt::format(", {} KiB", kib) : ""), family, measurement.role,
                             "run " + command + (slice.empty() ? "" : " --topology " + slice), "cycles",
                             measurement.fixed + measurement.each_kib * kib, static_cast<double>(run.cycles.value),
                             kTimings});
    }
  }
  return ok();
}

// Long enough for a steady state, which is what the papers are taken to report.
struct SliceCase {
  std::string slice;
  std::string fault;
  bool to_neighbours = false;

  static constexpr const char* kBytes = "16MiB";

  std::string command() const {
    return fmt::format("{} {} --topology {} --model sim{}",
                       to_neighbours ? "traffic neighbour --message-bytes" : "collective all-to-all --bytes", kBytes,
                       slice, fault.empty() ? "" : " --fault " + fault);
  }

  // A chip's rate, or with a fault the share of the healthy rate.
  Result<double> replay(const Settings& settings) const {
    const SliceOptions options{.faults = fault.empty() ? std::vector<std::string>() : std::vector{fault}};
    if (to_neighbours) {
      PODSIM_ASSIGN(const TrafficResult traffic,
                    answer(TrafficRequest{settings, "neighbour", slice, options, "static", "sim", kBytes}));
      return traffic.healthy_time.value_or(Seconds{}) / traffic.time;
    }
    PODSIM_ASSIGN(const CollectiveResult collective,
                  answer(CollectiveRequest{settings, "all-to-all", slice, options, "static", "sim", kBytes}));
    const CollectiveRow& row = collective.rows[0];
    return row.healthy_time ? *row.healthy_time / row.time : row.bus_bandwidth.value;
  }
};

Status replay_slices(const Settings& settings, ValidateResult& result) {
  const std::vector<SliceCase> cases{{"4x4x4"},
                                     {"4x4x8"},
                                     {"4x4x8_twisted"},
                                     {"4x8x8"},
                                     {"4x8x8_twisted"},
                                     {"4x4x4", "ocs:z:0,0"},
                                     {"4x4x8", "ocs:x:0,0"},
                                     {"4x4x8", "ocs:z:0,0"},
                                     {"4x4x8_twisted", "ocs:z:0,0"},
                                     {"4x4x4", "ocs:z:0,0", true}};
  std::map<std::string, double> rates;
  std::vector<Result<double>> figures(cases.size());
  parallel_for(count_of(cases), [&](int index) { figures[index] = cases[index].replay(settings); });
  for (size_t index = 0; index < cases.size(); ++index) {
    const SliceCase& own = cases[index];
    PODSIM_ASSIGN(const double figure, at(own.command(), figures[index]));
    if (own.fault.empty()) {
      rates[own.slice] = figure;
      continue;
    }
    result.ranges.push_back(
        {fmt::format("{}, {}, {} down", own.to_neighbours ? "Neighbours" : "All-to-all", own.slice, own.fault),
         own.command(), own.to_neighbours ? 0.5 : 0.92, own.to_neighbours ? 0.5 : 1.02, figure, kNsdi});
  }
  for (const auto& [slice, rate, source] : {std::tuple("4x4x4", 75.9e9, kNsdi), {"4x4x8", 40e9, kIsca}}) {
    result.rows.push_back({fmt::format("All-to-all, {}", slice), "all-to-all", "check", SliceCase{slice}.command(),
                           "bytes_per_s", rate, rates[slice], source});
  }
  for (const auto& [slice, gain] : {std::pair<std::string, double>("4x4x8", 1.63), {"4x8x8", 1.31}}) {
    result.rows.push_back({fmt::format("All-to-all, twisted over plain {}", slice), "all-to-all", "check",
                           fmt::format("compare {0} {0}_twisted --bytes {1} --model sim", slice, SliceCase::kBytes),
                           "ratio", gain, rates[slice + "_twisted"] / rates[slice], kIsca});
  }
  return ok();
}

// MaxText's times on several slices follow from its MFUs there: 55.2%, 54.3% and 53.2%, against 56.7%.
Status replay_steps(const Settings& settings, ValidateResult& result) {
  constexpr const char* kMaxText = "MaxText's README, April 2023";
  struct Case {
    std::string name;
    StepRequest request;
    double seconds;
    const char* source;
  };
  const auto maxtext = [&](const char* slices) {
    return StepRequest{
        .settings = settings, .workload = "maxtext-22b", .slice = "4x4x4", .mesh = "fsdp=64", .slices = slices};
  };
  const auto command = [](const StepRequest& own) {
    return fmt::format("step {} --topology {} --mesh {} --slices {}", own.workload, own.slice, own.mesh, own.slices);
  };
  for (const Case& own : {Case{"MaxText 22B, 64 chips", maxtext("1"), 13.8, kMaxText},
                          {"MaxText 22B, 2 slices", maxtext("2"), 13.8 * 56.7 / 55.2, kMaxText},
                          {"MaxText 22B, 4 slices", maxtext("4"), 13.8 * 56.7 / 54.3, kMaxText},
                          {"MaxText 22B, 8 slices", maxtext("8"), 13.8 * 56.7 / 53.2, kMaxText},
                          {"PaLM 540B, 2 x 3,072 chips",
                           {.settings = settings,
                            .workload = "palm-540b",
                            .slice = "12x16x16",
                            .mesh = "fsdp=256,model=12",
                            .slices = "2"},
                           17.6,
                           "Chowdhery et al., 2022"}}) {
    PODSIM_ASSIGN(const StepResult step, at(own.name, answer(own.request)));
    result.rows.push_back({own.name, "training", own.request.slices == "1" ? "fit" : "check", command(own.request), "s",
                           own.seconds, step.time.value, own.source});
  }
  for (StepRequest request : {maxtext("1"),
                              {.settings = settings, .workload = "moe", .slice = "4x4x8", .mesh = "fsdp=8,expert=16"},
                              {.settings = settings, .workload = "dlrm", .slice = "4x4x8", .mesh = "data=128"}}) {
    request.options.faults = {"ocs:z:0,0"};
    PODSIM_ASSIGN(const StepResult step, at(request.workload, answer(request)));
    result.ranges.push_back({fmt::format("A step of {}, {}, ocs:z:0,0 down", request.workload, request.slice),
                             command(request) + " --fault ocs:z:0,0", 1 / 1.086, 1 / 1.005,
                             step.healthy_time.value_or(Seconds{}) / step.time, kNsdi});
  }
  return ok();
}

Status replay_all(Settings settings, ValidateResult& result) {
  settings.monitor = {};
  settings.detail = false;
  PODSIM_TRY(replay_runs(settings, "one chip", "", kOnOneChip, result));
  PODSIM_TRY(replay_runs(settings, "four chips", "2x2x1", kOnFourChips, result));
  PODSIM_TRY(replay_runs(settings, "XLA", "2x2x1", kFromXla, result));
  PODSIM_TRY(replay_slices(settings, result));
  return replay_steps(settings, result);
}

}  // namespace

Result<ValidateResult> answer(const ValidateRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) -> Result<ValidateResult> {
    ValidateResult result{context};
    const Status replayed = replay_all(request.settings, result);
    if (replayed.ok()) return result;
    return bad_input("the measurements are of v4, and {} cannot run the case '{}'; leave out --machine or --set",
                     context.machine.name, message_of(replayed).substr(0, message_of(replayed).find(": ")));
  });
}

}  // namespace podsim::sim
