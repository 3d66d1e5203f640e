#include "sim/run_summary.h"

#include <array>
#include <numeric>

#include "base/text.h"

namespace podsim::sim {
namespace {

using core::Kind;
using core::Timing;

RunResult::Place place_of(const core::Program& program, ChipId chip, CoreId core, int pc) {
  const core::Instruction& instruction = program.code[pc];
  const bool is_implied = pc + 1 == count_of(program.code);
  return {chip,
          core,
          pc,
          instruction.line,
          is_implied ? "(the end of the program)" : std::string(trim(program.lines[instruction.line - 1])),
          disassemble(program, instruction)};
}

void add_tallies(const Timing& timing, const core::RunRecord& record, RunResult& result) {
  for (size_t index = 0; index < core::kActivities.size(); ++index) {
    const auto [key, words] = core::kActivities[index];
    RunResult::Tally& tally = result.activities.emplace_back(RunResult::Tally{std::string(key), std::string(words)});
    for (const core::CoreRecord& core : record.cores)
      tally.cycles.push_back(static_cast<double>(core.activities[index]));
  }
  for (size_t index = 0; index < timing.units().size(); ++index) {
    const core::Unit& unit = timing.units()[index];
    RunResult::Tally& tally =
        result.units.emplace_back(RunResult::Tally{replace_all(lower(unit.name), " ", "_"), unit.name});
    for (const core::CoreRecord& core : record.cores) {
      tally.cycles.push_back(
          std::min(static_cast<double>(core.unit_work[index]) / unit.width, static_cast<double>(record.cycles.value)));
    }
  }
}

void add_roofline(const Machine& machine, const Timing& timing, const core::Program& program,
                  const core::RunRecord& record, RunResult& result) {
  constexpr double kFlopsPerResult = 2.0 * core::kVectorWords * core::kLanes;
  double matrix_flops = 0;
  double matrix_cycles = 0;
  double vector_flops = 0;
  for (size_t pc = 0; pc < program.code.size(); ++pc) {
    const Kind kind = program.code[pc].kind;
    const auto count = static_cast<double>(record.charges[pc].count);
    if (kind == Kind::kAdd || kind == Kind::kMultiply || kind == Kind::kTranscendental)
      vector_flops += count * core::kVectorWords;
    if (kind != Kind::kMatmulBf16 && kind != Kind::kMatmulInt8 && kind != Kind::kMatmulF32) continue;
    matrix_flops += count * timing.cost(kind, 0).results * kFlopsPerResult;
    matrix_cycles += count * static_cast<double>(std::max<core::Cycle>(timing.cost(kind, 0).interval, 1));
  }
  const bool uses_mxus = matrix_flops > 0;
  const double each_cycle =
      uses_mxus ? matrix_flops / matrix_cycles * machine.mxus
                : std::min(machine.vector_slots, machine.multipliers + machine.adders) * core::kVectorWords;
  result.roof_unit = uses_mxus ? "MXUs" : "vector units";
  result.flops = uses_mxus ? matrix_flops : vector_flops;
  result.peak_flops = each_cycle * program.cores * machine.clock.value;
  result.hbm_bytes = record.hbm_bytes;
}

// Power rises from idle to peak with the use of the MXUs, HBM and the vector units.
double mean_watts(const Machine& machine, const RunResult& result) {
  const auto use = [&](int first_unit, int units) {
    double cycles = 0;
    for (int unit = first_unit; unit < first_unit + units; ++unit)
      cycles = std::accumulate(result.units[unit].cycles.begin(), result.units[unit].cycles.end(), cycles);
    return cycles / (static_cast<double>(std::max<std::int64_t>(result.cycles.value, 1)) * units * machine.cores);
  };
  const double vector_share = std::max(0.0, 1 - machine.mxu_power_share - machine.hbm_power_share);
  const double activity = machine.mxu_power_share * use(Timing::kFirstMxu, machine.mxus) +
                          machine.hbm_power_share * result.hbm_use + vector_share * use(Timing::kVectorUnit, 1);
  return std::lerp(machine.idle_watts, machine.peak_watts, std::min(activity, 1.0));
}

}  // namespace

void summarise(const Machine& machine, const core::Program& program, const core::RunRecord& record, RunResult& result) {
  result.outcome = std::array{"completed", "halted", "hung"}[static_cast<int>(record.outcome)];
  if (const std::optional<core::Halt>& halt = record.halt) {
    result.halt = {place_of(program, halt->chip, halt->core, halt->pc),
                   std::string(cause_name(halt->cause)),
                   xla_message(*halt),
                   halt->cycle,
                   halt->diagnosis,
                   halt->remedy};
  }
  for (const core::Waiter& waiter : record.waiters)
    result.waiters.push_back({place_of(program, waiter.chip, waiter.core, waiter.pc), waiter.waits_for});
  for (const core::Printed& printed : record.printed)
    result.printed.push_back({printed.core, printed.cycle, printed.text});
  result.prints_left_out = record.prints_left_out;
  result.reached_limit = record.reached_limit;
  result.cores = program.cores;
  result.cycles = record.cycles;
  result.time = record.cycles / machine.clock;
  result.dmas = record.dmas;
  for (const core::Charge& charge : record.charges) result.instructions += charge.count;
  result.hbm_use = record.hbm_busy_cycles / static_cast<double>(std::max<std::int64_t>(record.cycles.value, 1));

  const Timing timing(machine);
  add_tallies(timing, record, result);
  add_roofline(machine, timing, program, record, result);
  result.watts = mean_watts(machine, result);
}

std::vector<RunResult::Line> listing_of(const core::Program& program, const core::RunRecord& record) {
  std::vector<RunResult::Line> lines;
  for (const std::string& source : program.lines) lines.push_back({count_of(lines) + 1, source});
  lines.push_back({count_of(lines) + 1, "(the end of the program)"});
  for (size_t pc = 0; pc < program.code.size(); ++pc) {
    const core::Charge& charge = record.charges[pc];
    RunResult::Line& line = pc + 1 == program.code.size() ? lines.back() : lines[program.code[pc].line - 1];
    if (charge.stalls > line.stalls.value) line.reason = core::kActivities[static_cast<int>(charge.reason)].key;
    line.count = std::max(line.count, charge.count);
    line.cycles = line.cycles + Cycles{charge.cycles};
    line.stalls = line.stalls + Cycles{charge.stalls};
  }
  return lines;
}

}  // namespace podsim::sim
