#include "sim/studies/run/run_summary.h"

#include <array>
#include <numeric>

#include <fmt/ranges.h>
#include "base/text.h"
#include "sim/studies/run/ending.h"

namespace podsim::sim {
namespace {

using core::Kind;
using core::Timing;

void add_tallies(const Timing& timing, const PodRecord& record, RunResult& result) {
  const double chips = result.slice.chips;
  for (size_t index = 0; index < core::kActivities.size(); ++index) {
    const auto [key, words] = core::kActivities[index];
    RunResult::Tally& tally = result.activities.emplace_back(RunResult::Tally{std::string(key), std::string(words)});
    for (const PodRecord::Core& core : record.cores) tally.cycles.push_back(core.activities[index] / chips);
  }
  for (size_t index = 0; index < timing.units().size(); ++index) {
    const core::Unit& unit = timing.units()[index];
    RunResult::Tally& tally =
        result.units.emplace_back(RunResult::Tally{replace_all(lower(unit.name), " ", "_"), unit.name});
    for (const PodRecord::Core& core : record.cores)
      tally.cycles.push_back(
          std::min(core.unit_work[index] / unit.width / chips, static_cast<double>(record.cycles.value)));
  }
}

void add_roofline(const Machine& machine, const Timing& timing, const RunJob& job, const PodRecord& record,
                  RunResult& result) {
  constexpr double kFlopsPerResult = 2.0 * core::kVectorWords * core::kLanes;
  double matrix_flops = 0;
  double matrix_cycles = 0;
  double vector_flops = 0;
  std::map<Kind, double> counts;
  for (size_t index = 0; index < job.sources.size(); ++index) {
    const std::vector<core::Instruction>& code = job.sources[index].program.code;
    for (size_t pc = 0; pc < code.size(); ++pc) {
      counts[code[pc].kind] += static_cast<double>(record.charges[index][pc].count);
      result.instructions += record.charges[index][pc].count;
    }
  }
  for (const auto& [kind, count] : counts) {
    if (kind == Kind::kAdd || kind == Kind::kMultiply || kind == Kind::kTranscendental)
      vector_flops += count * core::kVectorWords;
    if (!multiplies(kind)) continue;
    matrix_flops += count * timing.cost(kind, 0).results * kFlopsPerResult;
    matrix_cycles += count * static_cast<double>(std::max<core::Cycle>(timing.cost(kind, 0).interval, 1));
  }
  const bool uses_mxus = matrix_flops > 0;
  const double each_cycle =
      uses_mxus ? matrix_flops / matrix_cycles * machine.mxus
                : std::min(machine.vector_slots, machine.multipliers + machine.adders) * core::kVectorWords;
  result.roof_unit = uses_mxus ? "MXUs" : "vector units";
  result.flops = uses_mxus ? matrix_flops : vector_flops;
  result.peak_flops = each_cycle * result.cores * result.slice.chips * machine.clock.value;
  result.hbm_bytes = record.hbm_bytes;
}

double mean_watts(const Machine& machine, const RunResult& result) {
  const auto use = [&](int first_unit, int units) {
    double cycles = 0;
    for (int unit = first_unit; unit < first_unit + units; ++unit)
      cycles = std::accumulate(result.units[unit].cycles.begin(), result.units[unit].cycles.end(), cycles);
    return cycles / (static_cast<double>(std::max<std::int64_t>(result.cycles.value, 1)) * units * machine.cores);
  };
  return result.slice.chips *
         machine.chip_watts(use(Timing::kFirstMxu, machine.mxus), result.hbm_use, use(Timing::kVectorUnit, 1));
}

void add_kernel_facts(const RunJob& job, RunResult& result) {
  const std::optional<kernels::Kernel>& kernel = job.sources[0].kernel;
  if (!kernel) return;
  result.notes = kernel->notes;
  if (result.outcome != "completed" || job.sources.size() > 1) return;
  double launches = 0;
  for (const ChipId chip : job.network().live_chips()) launches += static_cast<double>(job.tasks[chip].launches);
  if (kernel->useful_flops) result.flops = launches * *kernel->useful_flops;
  const std::optional<kernels::LoweredCollective>& lowered = kernel->collective;
  if (!lowered) return;
  const double times = launches / result.slice.chips;
  result.collective = {lowered->algorithm,
                       lowered->steps,
                       lowered->padding,
                       lowered->bytes / result.time * times,
                       lowered->bytes / result.time * (times * lowered->bus_factor),
                       lowered->kernel_time * times,
                       lowered->bandwidth_time * times};
}

// "64 vld, 32 vadd.f32, 16 vst, 5 others"
std::string commonest_of(const std::map<std::string_view, int>& mix) {
  constexpr size_t kNamed = 3;
  std::vector<std::pair<std::string_view, int>> counts(mix.begin(), mix.end());
  std::stable_sort(counts.begin(), counts.end(), [](auto& a, auto& b) { return a.second > b.second; });
  std::vector<std::string> words;
  int others = 0;
  for (const auto& [name, count] : counts) {
    if (words.size() == kNamed) others += count;
    if (words.size() < kNamed) words.push_back(fmt::format("{} {}", count, name));
  }
  if (others > 0) words.push_back(counted(others, "other"));
  return fmt::format("{}", fmt::join(words, ", "));
}

void add_pallas_facts(const pallas::Kernel& kernel, const PodRecord& record, RunResult& result) {
  RunResult::Pallas& own = result.pallas.emplace(RunResult::Pallas{
      kernel.call.name, {kernel.grid.begin(), kernel.grid.end()}, {}, {kernel.vmem_bytes}, {kernel.spill_bytes}});
  if (kernel.split_dim >= 0) own.split_dimension = kernel.split_dim;
  for (const auto* arrays : {&kernel.call.operands, &kernel.call.results}) {
    for (const pallas::Array& array : *arrays) {
      if (!array.name.empty()) own.arrays.emplace_back(array.name, array.type_text());
    }
  }
  if (!kernel.product_flops.empty()) result.flops = product_flops_of(kernel, record);
  if (kernel.call.has_computed_operands)
    result.notes.emplace_back(
        "The program computes some of the kernel's operands, so the arrays are numbered as the kernel's call takes "
        "them.");
}

}  // namespace

double product_flops_of(const pallas::Kernel& kernel, const PodRecord& record) {
  double flops = 0;
  for (const auto& [pc, each] : kernel.product_flops) flops += each * static_cast<double>(record.charges[0][pc].count);
  return flops;
}

void summarise(const Machine& machine, const RunJob& job, PodRecord& record, RunResult& result) {
  add_ending(job, record, result);
  for (const core::Printed& printed : record.printed)
    result.printed.push_back({printed.chip, printed.core, printed.cycle, printed.text});
  result.prints_left_out = record.prints_left_out;
  result.cores = count_of(record.cores);
  result.cycles = record.cycles;
  result.time = record.cycles / machine.clock;
  result.first_chip_end = *std::min_element(record.chip_ends.begin(), record.chip_ends.end());
  result.dmas = record.dmas;
  result.hbm_use =
      record.hbm_busy_cycles / result.slice.chips / static_cast<double>(std::max<std::int64_t>(record.cycles.value, 1));
  result.packets = std::move(record.packets);

  const Timing timing(machine);
  add_tallies(timing, record, result);
  add_roofline(machine, timing, job, record, result);
  result.watts = mean_watts(machine, result);
  add_kernel_facts(job, result);
  if (job.sources[0].pallas) add_pallas_facts(*job.sources[0].pallas, record, result);
}

std::vector<RunResult::Line> listing_of(const core::Program& program, const std::vector<core::Charge>& charges) {
  std::vector<RunResult::Line> lines;
  for (const std::string& source : program.lines) lines.push_back({count_of(lines) + 1, source});
  const bool is_compiled = !program.origins.empty();
  if (!is_compiled) lines.push_back({count_of(lines) + 1, "(the end of the program)"});
  std::vector<std::map<std::string_view, int>> mixes(is_compiled ? lines.size() : 0);
  for (size_t pc = 0; pc < program.code.size(); ++pc) {
    const core::Charge& charge = charges[pc];
    RunResult::Line& line = pc + 1 == program.code.size() ? lines.back() : lines[program.code[pc].line - 1];
    if (charge.stalls > line.stalls.value) line.reason = core::kActivities[static_cast<int>(charge.reason)].key;
    line.count = std::max(line.count, charge.count);
    line.cycles = line.cycles + Cycles{charge.cycles};
    line.stalls = line.stalls + Cycles{charge.stalls};
    if (is_compiled) ++mixes[line.number - 1][opcode(program.code[pc].op).name];
  }
  for (size_t index = 0; index < mixes.size(); ++index) {
    lines[index].source = trim(fmt::format("{}  {}", program.origins[index], trim(lines[index].source)));
    lines[index].instructions = commonest_of(mixes[index]);
  }
  if (is_compiled) std::erase_if(lines, [](const RunResult::Line& line) { return line.instructions.empty(); });
  return lines;
}

}  // namespace podsim::sim
