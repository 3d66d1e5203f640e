#include "core/diagnosis.h"

#include "base/text.h"

namespace podsim::core {
namespace {

std::string last_raiser(const Program& program, const DmaEngine::Count& count) {
  const Origin& origin = count.last_raiser;
  const bool is_dma = program.code[origin.pc].kind == Kind::kDma;
  return fmt::format("the {} that core {} {} on line {} at cycle {}",
                     is_dma ? fmt::format("DMA of {} bytes", count.last_amount * kGranuleBytes)
                            : fmt::format("signal of {}", count.last_amount),
                     origin.core, is_dma ? "started" : "sent", origin.line, origin.cycle);
}

// The first line on which one core can raise this semaphore of another, or 0.
int line_that_sends_to(const Program& program, int number) {
  for (const Instruction& instruction : program.code) {
    const std::span<const Operand> operands = program.operands_of(instruction);
    const bool signals = instruction.op == Op::kSignal && operands.size() > 2;
    if (!signals && instruction.op != Op::kDmaRemote) continue;
    const Semaphore& named = program.semaphores[operands[signals ? 0 : 4].index];
    if (number >= named.first && number < named.first + named.count) return instruction.line;
  }
  return 0;
}

std::string semaphore_wait(const Surroundings& shared, const std::vector<TensorCore>& cores,
                           const TensorCore::Wait& wait, bool reached_limit) {
  const Program& program = *shared.program;
  const DmaEngine::Count& count = shared.dmas.count(wait.semaphore);
  const bool in_bytes = program.code[cores[wait.semaphore.core].pc()].op == Op::kDmaWait;
  const auto amount = [&](std::int64_t value) {
    return in_bytes ? fmt::format("{} bytes", value * kGranuleBytes) : std::to_string(value);
  };
  std::string text = fmt::format("It waits for {} on semaphore {}, which holds {}", amount(wait.amount),
                                 semaphore_name(program, wait.semaphore.number), amount(count.value));
  text += count.last_amount > 0 ? fmt::format("; last raised by {}.", last_raiser(program, count))
                                : " and was never raised.";
  if (reached_limit) return text;
  const int sending_line = line_that_sends_to(program, wait.semaphore.number);
  if (sending_line == 0 || cores.size() == 1) return text + " Nothing more is under way; wait for less, or send more.";
  for (const CoreId other : Ids<CoreId>(count_of(cores))) {
    if (other == wait.semaphore.core) continue;
    const std::optional<TensorCore::Wait>& theirs = cores[other].wait();
    const bool is_cycle = theirs && line_that_sends_to(program, theirs->semaphore.number) > 0;
    const std::string state = cores[other].has_exited()
                                  ? "has left"
                                  : fmt::format("is blocked on line {}", program.code[cores[other].pc()].line);
    text += fmt::format(" Core {} could raise it on line {}, but {}{}.", other, sending_line, state,
                        is_cycle ? fmt::format(": a cycle, core {} > core {} > core {}", wait.semaphore.core, other,
                                               wait.semaphore.core)
                                 : "");
  }
  return text;
}

std::string unit_wait(const Surroundings& shared, const TensorCore& core) {
  const Instruction& instruction = shared.program->code[core.pc()];
  const Cost& cost = shared.timing.cost(instruction.kind, instruction.unit);
  const std::string& unit = shared.timing.units()[cost.unit].name;
  if (cost.results < 0)
    return fmt::format("It waits for a result of {}, which has none coming; push before you pop.", unit);
  return fmt::format("It waits for room in {}, which holds {}; pop some first.", unit,
                     counted(core.sequencer().queued_in(cost.unit), "result"));
}

}  // namespace

std::optional<Halt> find_leak(const Surroundings& shared, const std::vector<TensorCore>& cores, Cycle now) {
  const Program& program = *shared.program;
  for (const CoreId core : Ids<CoreId>(count_of(cores))) {
    for (int argument = 0; argument < count_of(program.semaphores); ++argument) {
      const Semaphore& named = program.semaphores[argument];
      for (int number = named.first; number < named.first + named.count; ++number) {
        const DmaEngine::Count& count = shared.dmas.count({core, number});
        if (count.value == 0) continue;
        return cores[core].located(
            semaphore_leak(
                argument,
                {fmt::format("Semaphore {} holds {} at the exit: it was raised by {} in all, and waited for {}.",
                             semaphore_name(program, number), count.value, count.value + count.waited, count.waited),
                 fmt::format("The last to raise it was {}:", last_raiser(program, count)),
                 std::string(trim(program.lines[count.last_raiser.line - 1]))}),
            now);
      }
    }
  }
  return std::nullopt;
}

std::vector<Waiter> find_waiters(const Surroundings& shared, const std::vector<TensorCore>& cores, bool reached_limit) {
  std::vector<Waiter> waiters;
  for (const CoreId id : Ids<CoreId>(count_of(cores))) {
    const TensorCore& core = cores[id];
    if (core.has_exited()) continue;
    Waiter waiter{
        .core = id, .pc = core.pc(), .line = shared.program->code[core.pc()].line, .waits_for = "It is still running."};
    if (const auto& wait = core.wait()) waiter.waits_for = semaphore_wait(shared, cores, *wait, reached_limit);
    if (core.is_stuck_on_unit()) waiter.waits_for = unit_wait(shared, core);
    waiters.push_back(std::move(waiter));
  }
  return waiters;
}

}  // namespace podsim::core
