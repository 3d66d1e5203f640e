#include "sim/studies/validate/validate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include "base/parallel.h"
#include "base/text.h"
#include "sim/studies/validate/measurements.h"
#include "sim/study/workload.h"

namespace podsim::sim {
namespace {

// The words of a command. Cases that share one run it once.
using Replay = std::vector<std::string_view>;

Replay replay_of(const Measurement& measurement) { return words(measurement.command); }

// What a gain or a share is held against; for other kinds, the command itself.
Replay baseline_of(const Measurement& measurement) {
  Replay replay = replay_of(measurement);
  if (measurement.kind == Measurement::Kind::kGain)
    *(std::ranges::find(replay, "--topology") + 1) = measurement.baseline_slice;
  if (measurement.kind == Measurement::Kind::kShareOfHealthy)
    replay.erase(std::ranges::find(replay, "--fault"), replay.end());
  return replay;
}

// After the study's name and its first argument come KEY=VALUE, and then options that each take one value or none.
Result<Workload::Ending> replay(const Replay& command, const Context& shared) {
  PODSIM_ASSIGN(const WorkloadKind* kind, find_named(workload_kinds(), "command", command[0]));
  const std::unique_ptr<Workload> workload = kind->make();
  const Options options = workload->options();
  Givens givens{{options[0].key, std::string(command[1])}};
  for (size_t place = 2; place < command.size(); ++place) {
    const std::string word(command[place]);
    const bool is_flag = place + 1 == command.size() || command[place + 1].starts_with("--");
    givens.push_back(word.starts_with("--") ? Given{word.substr(2), std::string(is_flag ? "true" : command[++place])}
                                            : Given{"arguments", word});
  }
  PODSIM_TRY(fill(options, givens));
  Context context = shared;
  context.monitor = {};
  context.detail = context.against_healthy = false;
  PODSIM_ASSIGN(const System system, open_system(workload->system(), context, workload->depth()));
  return workload->run(system, context);
}

std::map<Replay, Result<Workload::Ending>> replay_all(const std::vector<Measurement>& measurements,
                                                      const Context& context) {
  std::map<Replay, Result<Workload::Ending>> endings;
  for (const Measurement& own : measurements) {
    endings.try_emplace(replay_of(own));
    endings.try_emplace(baseline_of(own));
  }
  parallel_for(count_of(endings), [&](int index) {
    auto& [command, ending] = *std::next(endings.begin(), index);
    ending = replay(command, context);
  });
  return endings;
}

double figure_of(Measurement::Kind kind, const Workload::Ending& ending, const Workload::Ending& baseline,
                 const Machine& machine) {
  switch (kind) {
    case Measurement::Kind::kCycles:
      return std::round(ending.time.value * machine.clock.value);
    case Measurement::Kind::kSeconds:
      return ending.time.value;
    case Measurement::Kind::kBusBandwidth:
      return ending.bus_bandwidth.value;
    default:
      return baseline.time / ending.time;
  }
}

}  // namespace

Options options_of(ValidateSpec& /*spec*/) { return {}; }

Uses uses_of(const ValidateSpec& /*spec*/) {
  Uses uses = network_uses(NetworkModelKind::kPackets, {}).with({ParameterGroup::kChip, ParameterGroup::kSteps});
  uses.parameters.emplace_back("dma.");
  return uses;
}

Result<ValidateResult> run_study(const ValidateSpec& /*spec*/, Context& context) {
  // In the order of Measurement::Kind.
  constexpr std::array kUnits{"cycles", "s", "bytes_per_s", "ratio"};
  PODSIM_ASSIGN(const std::vector<Measurement> measurements, read_measurements(context.machine().generation));
  PODSIM_TRY(context.start_work());
  const std::map<Replay, Result<Workload::Ending>> endings = replay_all(measurements, context);

  ValidateResult result{context};
  const std::string& generation = context.machine().generation;
  const std::string on_machine = generation == Settings::kUsualMachine ? "" : " --machine " + generation;
  for (const Measurement& own : measurements) {
    const Result<Workload::Ending>& ending = endings.at(replay_of(own));
    const Result<Workload::Ending>& baseline = endings.at(baseline_of(own));
    if (!ending.ok() || !baseline.ok())
      return bad_input("the measurements are of {}, and {} cannot run the case '{}'; leave out --machine or --set",
                       generation, context.machine().name, own.name);
    const double figure = figure_of(own.kind, *ending, *baseline, context.machine());
    if (own.kind == Measurement::Kind::kShareOfHealthy) {
      result.ranges.push_back({own.name, own.command, own.value, own.highest, figure, own.source});
    } else {
      result.rows.push_back({own.name, own.family, own.role, own.command + on_machine,
                             kUnits[static_cast<int>(own.kind)], own.value, figure, own.source});
    }
  }
  const auto place_of = [&](const ValidateResult::Row& row) {
    return std::ranges::find(measurements, row.family, &Measurement::family);
  };
  std::ranges::stable_sort(result.rows, {}, place_of);
  return result;
}

}  // namespace podsim::sim
