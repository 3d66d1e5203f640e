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

// A line that a core may still come to, on which it would raise this semaphore of another; or 0.
int line_that_sends_to(const Program& program, const TensorCore& core, int number) {
  std::vector<bool> seen(program.code.size());
  for (std::vector<int> open{core.pc()}; !open.empty();) {
    const int pc = open.back();
    open.pop_back();
    if (seen[pc]) continue;
    seen[pc] = true;
    const Instruction& instruction = program.code[pc];
    const std::span<const Operand> operands = program.operands_of(instruction);
    if (!operands.empty() && operands.back().type == 'l') open.push_back(operands.back().index);
    if (instruction.op != Op::kExit && instruction.op != Op::kJump) open.push_back(pc + 1);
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
  const CoreId waiter = wait.semaphore.core;
  for (const CoreId other : Ids<CoreId>(count_of(cores))) {
    const int sending_line = other == waiter ? 0 : line_that_sends_to(program, cores[other], wait.semaphore.number);
    if (sending_line == 0) continue;
    const std::optional<TensorCore::Wait>& theirs = cores[other].wait();
    const bool is_cycle = theirs && line_that_sends_to(program, cores[waiter], theirs->semaphore.number) > 0;
    return text +
           fmt::format(" Core {} could raise it on line {}, but is blocked on line {}{}.", other, sending_line,
                       program.code[cores[other].pc()].line,
                       is_cycle ? fmt::format(": a cycle, core {} > core {} > core {}", waiter, other, waiter) : "");
  }
  return text + " Nothing is under way, and no other core can still raise it; wait for less, or send more.";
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
  constexpr int kMostNamed = 8;
  const Program& program = *shared.program;
  std::optional<Halt> halt;
  for (int index = 0, named = 0; index < count_of(cores) * program.semaphore_count() && named < kMostNamed; ++index) {
    const SemaphoreId id{CoreId{index / program.semaphore_count()}, index % program.semaphore_count()};
    const DmaEngine::Count& count = shared.dmas.count(id);
    if (count.value == 0) continue;
    ++named;
    if (!halt) {
      const auto argument = std::count_if(program.semaphores.begin(), program.semaphores.end(),
                                          [&](const Semaphore& s) { return s.first <= id.number; }) -
                            1;
      halt = cores[id.core].located(semaphore_leak(static_cast<int>(argument), {}), now);
    }
    const bool by_dma = program.code[count.last_raiser.pc].kind == Kind::kDma;
    halt->diagnosis.push_back(
        fmt::format("Semaphore {} of core {} holds {}{} at the exit, after waits for {}. The last to raise it was {}:",
                    semaphore_name(program, id.number), id.core, count.value, by_dma ? " (one for each 512 bytes)" : "",
                    count.waited, last_raiser(program, count)));
    halt->diagnosis.emplace_back(trim(program.lines[count.last_raiser.line - 1]));
  }
  return halt;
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
