#include "core/halts/diagnosis.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace podsim::core {
namespace {

// "core 1" on one chip, and "chip 3 core 1" on several.
std::string core_name(const ChipPlace& anywhere, ChipId chip, CoreId core) {
  return anywhere.chips == 1 ? fmt::format("core {}", core) : fmt::format("chip {} core {}", chip, core);
}

std::string last_raiser(const Program& program, const ChipPlace& place, const SemaphoreCount& count) {
  const Origin& origin = count.last_raiser;
  return fmt::format("the {} that {} {} on {}{} at cycle {}",
                     count.by_dma ? fmt::format("DMA of {} bytes", count.last_amount * kGranuleBytes)
                                  : fmt::format("signal of {}", count.last_amount),
                     core_name(place, origin.chip, origin.core), count.by_dma ? "started" : "sent",
                     line_words(program, origin.line), grid_words(grid_point(program, origin.grid_step)), origin.cycle);
}

std::string semaphore_wait(Chip& chip, const TensorCore& core) {
  const TensorCore::Wait& wait = *core.wait();
  const SemaphoreCount& count = chip.dmas().count(wait.semaphore);
  const bool in_bytes = chip.program().code[core.pc()].op == Op::kDmaWait;
  const auto amount = [&](std::int64_t value) {
    return in_bytes ? fmt::format("{} bytes", value * kGranuleBytes) : std::to_string(value);
  };
  return fmt::format("It waits for {} on semaphore {}, which holds {}{}.", amount(wait.amount),
                     semaphore_name(chip.program(), wait.semaphore.number), amount(count.value),
                     count.last_amount > 0 ? "; last raised by " + last_raiser(chip.program(), chip.place(), count)
                                           : " and was never raised");
}

std::string unit_wait(const Timing& timing, const Program& program, const TensorCore& core) {
  const Instruction& instruction = program.code[core.pc()];
  const Cost& cost = timing.cost(instruction.kind, instruction.unit);
  const std::string& unit = timing.units()[cost.unit].name;
  if (cost.results < 0)
    return fmt::format("It waits for a result of {}, which has none coming; push before you pop.", unit);
  return fmt::format("It waits for room in the result queue of {}, which holds {} (mxu.result_queue); pop some first.",
                     unit, counted(core.sequencer().queued_in(cost.unit), "result"));
}

// Each waiter has at most one edge, so following them from anywhere ends in a cycle or at a root.
std::vector<int> first_cycle(const std::vector<int>& waits_for) {
  std::vector<int> walk_of(waits_for.size(), -1);
  for (int walk = 0; walk < count_of(waits_for); ++walk) {
    int at = walk;
    for (; at >= 0 && walk_of[at] < 0; at = waits_for[at]) walk_of[at] = walk;
    if (at < 0 || walk_of[at] != walk) continue;
    std::vector<int> cycle{at};
    while (waits_for[cycle.back()] != at) cycle.push_back(waits_for[cycle.back()]);
    return cycle;
  }
  return {};
}

// A core that has left, although something came for it afterwards or was never taken.
std::optional<std::string> early_leaver(Chip& chip, const TensorCore& core) {
  for (const int number : chip.dmas().raised_numbers(core.id())) {
    if (number >= chip.program().semaphore_count()) break;
    const std::int64_t left = chip.dmas().count({chip.place().id, core.id(), number}).value;
    return fmt::format(" It needs {}, which ended too soon, at cycle {}, and leaves {} on its own semaphore {}.",
                       core_name(chip.place(), chip.place().id, core.id()), core.sequencer().accounted(), left,
                       semaphore_name(chip.program(), number));
  }
  return std::nullopt;
}

// How the cores that have exited raised a semaphore.
struct Leavers {
  std::optional<std::string> too_soon;
  std::vector<int> chips;  // that raise it, in order
};

std::map<SemaphoreId, Leavers> find_leavers(std::span<const std::unique_ptr<Chip>> chips,
                                            const std::vector<Waiter>& waiters) {
  std::map<SemaphoreId, Leavers> leavers;
  for (const Waiter& waiter : waiters) {
    if (const auto& wait = chips[waiter.chip]->cores()[waiter.core].wait()) leavers[wait->semaphore] = {};
  }
  for (const std::unique_ptr<Chip>& chip : chips) {
    for (size_t index = 0; chip && !leavers.empty() && index < chip->cores().size(); ++index) {
      TensorCore& core = chip->cores()[index];
      if (!core.has_exited()) continue;
      const std::optional<std::string> too_soon = early_leaver(*chip, core);
      for (const TensorCore::Raise& raise : core.foresee_raises()) {
        const auto found = leavers.find(raise.semaphore);
        if (found == leavers.end()) continue;
        Leavers& own = found->second;
        if (!own.too_soon) own.too_soon = too_soon;
        if (own.chips.empty() || own.chips.back() != chip->place().id) own.chips.push_back(chip->place().id);
      }
    }
  }
  return leavers;
}

// For a wait that nobody is about to end. If most chips raised its semaphore, this names those that did not.
std::string nobody_words(std::span<const std::unique_ptr<Chip>> chips, ChipId own, const std::vector<int>& raisers) {
  const bool is_common = 2 * raisers.size() >= chips.size() && chips.size() > 2;
  std::vector<int> others;
  for (int chip = 0; is_common && chip < count_of(chips); ++chip) {
    if (chips[chip] && chip != own && !std::binary_search(raisers.begin(), raisers.end(), chip)) others.push_back(chip);
  }
  if (!others.empty()) return fmt::format(" All other chips raise it, but for {}.", numbered("chip", others));
  return " Nothing is under way, and no other core is about to raise it; wait for less, or send more.";
}

// A waiter waits for the core that would be quickest to raise its semaphore, if that could go on.
void follow_waits(std::span<const std::unique_ptr<Chip>> chips, Standstill& found) {
  struct Raiser {
    int waiter = -1;
    int line = 0;
    size_t after = SIZE_MAX;  // so many other raises
  };
  std::vector<Waiter>& waiters = found.waiters;
  const auto core_of = [&](const Waiter& waiter) -> TensorCore& { return chips[waiter.chip]->cores()[waiter.core]; };
  std::map<SemaphoreId, Raiser> raisers;
  for (const Waiter& waiter : waiters) {
    if (const auto& wait = core_of(waiter).wait()) raisers[wait->semaphore] = {};
  }
  for (int index = 0; index < count_of(waiters); ++index) {
    const std::vector<TensorCore::Raise> raises = core_of(waiters[index]).foresee_raises();
    for (size_t after = 0; after < raises.size(); ++after) {
      const auto raiser = raisers.find(raises[after].semaphore);
      if (raiser != raisers.end() && after < raiser->second.after) raiser->second = {index, raises[after].line, after};
    }
  }
  std::map<SemaphoreId, Leavers> leavers = find_leavers(chips, waiters);
  std::vector<int> waits_for;
  for (Waiter& waiter : waiters) {
    const auto& wait = core_of(waiter).wait();
    const Raiser raiser = wait && !leavers[wait->semaphore].too_soon ? raisers[wait->semaphore] : Raiser{};
    waits_for.push_back(raiser.waiter);
    waiter.is_root = raiser.waiter < 0;
    if (!wait) continue;
    if (waiter.is_root) {
      const Leavers& left = leavers[wait->semaphore];
      waiter.waits_for += left.too_soon ? *left.too_soon : nobody_words(chips, waiter.chip, left.chips);
      continue;
    }
    const Waiter& other = waiters[raiser.waiter];
    waiter.waits_for += fmt::format(" It needs {}, which would raise it on {}, but is blocked on {}.",
                                    core_name(chips[other.chip]->place(), other.chip, other.core),
                                    line_words(chips[other.chip]->program(), raiser.line),
                                    line_words(chips[other.chip]->program(), other.line));
  }
  found.cycle = first_cycle(waits_for);
  for (const int index : found.cycle) waiters[index].is_root = true;
}

}  // namespace

std::optional<Halt> TensorCore::find_leak(Cycle now) const {
  constexpr size_t kMostNamed = 8;
  std::optional<Halt> halt;
  if (!shared_->loaded->checks.semaphores) return halt;
  for (const int number : shared_->dmas.raised_numbers(id_)) {
    if (halt && halt->diagnosis.size() == kMostNamed) break;
    const SemaphoreCount& count = shared_->dmas.count({shared_->place.id, id_, number});
    const Semaphore* declared = semaphore_numbered(*program_, number);
    if (declared == nullptr || declared->checked == Semaphore::Checked::kNotAtAll) continue;
    if (declared->checked == Semaphore::Checked::kAtLastExit && !has_exited_) continue;
    const int place = static_cast<int>(declared - program_->semaphores.data());
    if (!halt) halt = located(semaphore_leak(declared->scratch_argument.value_or(place), {}), now);
    halt->diagnosis.push_back(
        fmt::format("Semaphore {} holds {}{} at the exit, after waits for {}. The last to raise it was {}.",
                    semaphore_name(*program_, number), count.value, count.by_dma ? " (one for each 512 bytes)" : "",
                    count.waited, last_raiser(*program_, shared_->place, count)));
    halt->culprit = halt->culprit.value_or(count.last_raiser);
  }
  return halt;
}

Standstill find_waiters(std::span<const std::unique_ptr<Chip>> chips, const Timing& timing, bool is_at_rest) {
  Standstill found;
  for (const std::unique_ptr<Chip>& chip : chips) {
    if (!chip) continue;
    for (const TensorCore& core : chip->cores()) {
      if (core.has_exited() || core.halt()) continue;
      const Program& program = chip->program();
      Waiter waiter{chip->place().id, core.id(), core.pc(), program.code[core.pc()].line,
                    "It is still running, or waits for its own DMAs."};
      waiter.grid_step = core.grid_step();
      if (core.wait()) waiter.waits_for = semaphore_wait(*chip, core);
      waiter.waits_for_unit = core.is_stuck_on_unit();
      if (waiter.waits_for_unit) waiter.waits_for = unit_wait(timing, program, core);
      found.waiters.push_back(std::move(waiter));
    }
  }
  if (is_at_rest) follow_waits(chips, found);
  return found;
}

}  // namespace podsim::core
