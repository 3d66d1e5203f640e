#include "sim/studies/run/ending.h"

#include <algorithm>

#include "base/text.h"

namespace podsim::sim {
namespace {

RunResult::Place place_of(const RunJob& job, const core::Origin& origin) {
  const LoadedSource& source = job.source_of(origin.chip);
  const core::Program& program = source.program;
  const core::Instruction& instruction = program.code[origin.pc];
  const std::string text(trim(program.lines[instruction.line - 1]));
  RunResult::Place place{origin.chip,
                         origin.core,
                         program.name,
                         origin.pc,
                         instruction.line,
                         origin.pc + 1 == count_of(program.code) ? "(the end of the program)" : text,
                         disassemble(program, instruction)};
  if (!source.pallas) return place;
  place.source = program.origins[instruction.line - 1];
  place.python = text;
  place.grid_point = grid_point(program, origin.grid_step);
  const std::vector<ChipId>& chips = source.pallas->chips;
  if (chips.size() > 1)
    place.device = static_cast<int>(std::find(chips.begin(), chips.end(), origin.chip) - chips.begin());
  return place;
}

// The author of a Pallas kernel has written no assembly, so the halt is put in terms of their Python. The kernel's
// exit, where a leak is found, has no line there, so the line that caused the leak stands in for it.
void put_in_python_terms(const core::Halt& halt, const core::Program& program, RunResult::Halt& told) {
  if (halt.cause == core::Cause::kSemaphoreLeak && told.culprit) {
    told.place.source = told.culprit->source;
    told.place.line = told.culprit->line;
    told.place.python = told.culprit->python;
  }
  const core::Instruction& instruction = program.code[halt.pc];
  if (halt.cause == core::Cause::kUser && instruction.kind == core::Kind::kDma)
    told.remedy = "A DMA moves rows of bf16 in pairs, and of int8 in fours; start the slice at such a row.";
  if (halt.cause != core::Cause::kAssertion) return;
  for (const core::Operand& operand : program.operands_of(instruction)) {
    if (operand.type == 't') told.diagnosis = {"This check fails: " + program.texts[operand.index]};
  }
  told.remedy = "Find out why; pl.debug_print shows a value as the kernel runs.";
}

RunResult::Race race_of(const RunJob& job, const core::Race& race) {
  const auto access = [&](const core::Race::Side& side) {
    return RunResult::Access{place_of(job, side.origin), {side.origin.cycle}, side.writes};
  };
  const core::DmaEnd& place = race.place;
  const core::Buffer* holder = nullptr;  // the whole memory, unless a declared buffer follows
  const auto consider = [&](const core::Buffer& buffer) {
    const bool has_it = buffer.line == 0 ? holder == nullptr
                                         : place.address >= buffer.start && place.address < buffer.start + buffer.bytes;
    if (buffer.space == place.space && has_it) holder = &buffer;
  };
  const core::Program& program = job.source_of(place.chip).program;
  std::for_each(program.buffers.begin(), program.buffers.end(), consider);
  // Of buffers that share their addresses, it is the one that the access names.
  for (const core::Operand& operand : job.sources.size() == 1 ? program.operands_of(program.code[race.later.origin.pc])
                                                              : std::span<const core::Operand>()) {
    if (core::is_one_of(operand.type, 'a', 'w')) consider(program.buffers[operand.index]);
  }
  PODSIM_CHECK(holder != nullptr);
  return {access(race.earlier),
          access(race.later),
          holder->name,
          holder->role,
          place.address - holder->start,
          std::string(title_of(place.space)),
          place.chip,
          place.space >= core::Space::kVmem ? std::optional(place.core) : std::nullopt,
          race.count};
}

}  // namespace

void add_ending(const RunJob& job, const PodRecord& record, RunResult& result) {
  for (const core::Halt& halt : record.halts) {
    result.halts.push_back({place_of(job, {halt.chip, halt.core, halt.pc, 0, 0, halt.grid_step}),
                            std::string(facts_of(halt.cause).name), xla_message(halt), halt.cycle, halt.diagnosis,
                            halt.remedy});
    if (halt.culprit) result.halts.back().culprit = place_of(job, *halt.culprit);
    if (job.sources[0].pallas) put_in_python_terms(halt, job.sources[0].program, result.halts.back());
  }
  for (const core::Waiter& waiter : record.standstill.waiters)
    result.waiters.push_back({place_of(job, {waiter.chip, waiter.core, waiter.pc, 0, 0, waiter.grid_step}),
                              waiter.waits_for, waiter.is_root, waiter.waits_for_unit});
  result.wait_cycle = record.standstill.cycle;
  for (const core::Race& race : record.races) result.races.push_back(race_of(job, race));
  for (const LoadedSource& source = job.sources[0];
       const int buffer : source.pallas ? source.pallas->discarded_buffers : std::vector<int>())
    std::erase_if(result.races,
                  [&](const RunResult::Race& race) { return race.buffer == source.program.buffers[buffer].name; });
  result.reached_limit = record.reached_limit;
  const bool hangs = !result.waiters.empty() || !record.packets.deadlock.empty();
  result.outcome = hangs ? "hung" : "completed";
  if (!result.halts.empty()) result.outcome = "halted";
}

}  // namespace podsim::sim
