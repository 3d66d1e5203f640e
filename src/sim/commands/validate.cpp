#include <array>

#include "base/text.h"
#include "sim/commands.h"
#include "sim/scenario.h"

namespace podsim::sim {
namespace {

constexpr const char* kTimings = "ayaka14732/tpu-v4-latency-numbers and pallas-tpu-tutorial";

// Cycles on a real v4: fixed + each_kib x KiB. The lines were fitted to medians from 4 KiB to 4 MiB.
struct Measurement {
  const char* role;
  const char* name;
  const char* command;
  double fixed;
  double each_kib = 0;
};

constexpr std::array kMeasurements{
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

Result<ValidateResult::Row> replay(const Settings& settings, const Measurement& measurement, int kib) {
  ValidateResult::Row row{
      measurement.name, measurement.role, measurement.command, measurement.fixed + measurement.each_kib * kib, 0,
      kTimings};
  if (kib > 0) {
    row.name += fmt::format(", {} KiB", kib);
    row.command += fmt::format(" bytes={}KiB", kib);
  }
  const std::vector<std::string_view> parts = words(row.command);
  PODSIM_ASSIGN(const RunResult result,
                answer(RunRequest{settings, std::string(parts[0]), {parts.begin() + 1, parts.end()}}));
  row.simulated = static_cast<double>(result.cycles.value);
  row.command.insert(0, "run ");
  return row;
}

Result<ValidateResult> replay_all(const Settings& settings, const Context& context) {
  ValidateResult result{context};
  for (const Measurement& measurement : kMeasurements) {
    for (const int kib : measurement.each_kib > 0 ? std::vector{4, 256, 4096} : std::vector{0}) {
      Result<ValidateResult::Row> row = replay(settings, measurement, kib);
      if (!row.ok())
        return bad_input("the measurements are of v4, and {} cannot run the case '{}'; leave out --machine or --set",
                         result.context.machine.name, measurement.name);
      result.rows.push_back(*std::move(row));
    }
  }
  return result;
}

}  // namespace

Result<ValidateResult> answer(const ValidateRequest& request) {
  return in_context(request.settings, {}, [&](Context& context) { return replay_all(request.settings, context); });
}

}  // namespace podsim::sim
