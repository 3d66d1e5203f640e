#include "core/chip.h"

#include <algorithm>

#include "core/diagnosis.h"

namespace podsim::core {
namespace {

// How far a core may run ahead alone, so that a halt on another is noticed soon.
constexpr Cycle kLongestTurn = 1 << 16;

}  // namespace

// Events and turns go in order of time; at one cycle, the DMA engine goes first, and then the cores in order.
RunRecord run_on_chip(const Machine& machine, const Program& program, const RunOptions& options, Memories& memories) {
  PODSIM_CHECK(options.computes_values || !program.needs_values);
  const Cycle limit = options.max_cycles.value;
  Surroundings shared{
      .machine = &machine,
      .program = &program,
      .timing = Timing(machine),
      .checks = {options.checks.bounds && program.checks.bounds,
                 options.checks.semaphores && program.checks.semaphores},
      .computes_values = options.computes_values,
      .trace = options.trace,
      .memories = &memories,
      .dmas = DmaEngine(machine, program, options.computes_values ? &memories : nullptr, options.trace)};
  shared.steps = steps_of(program, shared.timing, options.computes_values);
  std::vector<TensorCore> cores;
  cores.reserve(program.cores);
  for (const CoreId id : Ids<CoreId>(program.cores)) cores.emplace_back(shared, id);

  RunRecord record;
  Cycle now = 0;
  while (!record.halt && !memories.ran_out_of_room()) {
    TensorCore* due = nullptr;
    Cycle next = shared.dmas.next_event();
    for (TensorCore& core : cores) {
      if (const Cycle turn = core.next_turn(now); turn < next) std::tie(next, due) = std::pair(turn, &core);
    }
    if (next == kNever) break;
    record.reached_limit = next >= limit;
    now = std::clamp(next, now, limit);
    shared.dmas.advance_to(now);
    if (record.reached_limit) break;
    if (due == nullptr) continue;
    record.halt = due->halt();
    if (!record.halt) due->take_turn(now, std::min(limit, now + kLongestTurn));
  }

  if (!record.halt) record.waiters = find_waiters(shared, cores, record.reached_limit);
  const bool hung = !record.halt && (record.reached_limit || !record.waiters.empty());
  if (!record.halt && !hung && shared.checks.semaphores) record.halt = find_leak(shared, cores, now);
  record.outcome = record.halt ? Outcome::kHalted : hung ? Outcome::kHung : Outcome::kCompleted;
  Cycle end = record.halt ? now + 1 : now;
  for (const TensorCore& core : cores) end = std::max(end, core.sequencer().accounted());
  record.cycles = {end};
  for (TensorCore& core : cores) {
    core.end_at(end);
    CoreRecord& own = record.cores.emplace_back(CoreRecord{core.sequencer().activities()});
    for (int unit = 0; unit < count_of(shared.timing.units()); ++unit)
      own.unit_work.push_back(core.sequencer().work_of(unit));
  }
  for (const Step& step : shared.steps) record.charges.push_back(step.charge);
  record.printed = std::move(shared.printed);
  record.prints_left_out = shared.prints_left_out;
  record.dmas = shared.dmas.dmas_started();
  record.hbm_bytes = shared.dmas.hbm_bytes();
  record.hbm_busy_cycles = shared.dmas.hbm_busy_cycles();
  return record;
}

}  // namespace podsim::core
