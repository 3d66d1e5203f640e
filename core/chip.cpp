#include "core/chip.h"

#include <algorithm>

namespace podsim::core {
namespace {

// How far a core may run ahead alone, so that a halt on another is noticed soon.
constexpr Cycle kLongestTurn = 1 << 16;

}  // namespace

Chip::Chip(RunState& run_state, Clock clock, const ChipJob& job)
    : clock_(std::move(clock)),
      shared_{job, &run_state,
              DmaEngine(*run_state.machine, clock_, job.loaded->program->cores,
                        SemaphoreCounts(job.loaded->program->cores, job.semaphores, job.place.chips), *job.memories,
                        run_state.computes_values, job.trace, core_title(job.place))} {
  cores_.reserve(program().cores);
  for (const CoreId id : Ids<CoreId>(program().cores)) cores_.emplace_back(shared_, id);
}

Time Chip::advance(Time until, Time limit) {
  Cycle last = clock_.cycle_at(std::min(limit, shared_.death));
  const Cycle end = std::min(clock_.cycle_at(until), last);
  for (std::span<Upset>& upsets = shared_.upsets; !upsets.empty(); upsets = upsets.subspan(1)) {
    const Cycle cycle = clock_.cycle_at(upsets[0].time);
    if (cycle >= end) {
      last = std::min(last, cycle);
      break;
    }
    run(cycle, cycle);
    shared_.dmas.advance_to(now_ = cycle);
    inject(upsets[0]);
  }
  const Cycle next = run(end, last);
  return next == kNever ? kEndOfTime : clock_.start_of(next);
}

void Chip::inject(Upset& upset) {
  if (upset.kind == Upset::Kind::kRegisterBit) {
    cores_[upset.core].flip(upset.reg, upset.bit);
  } else if (upset.kind == Upset::Kind::kMemoryBit) {
    Memory& memory = shared_.memories->of(upset.space, upset.core);
    std::uint8_t byte = 0;
    memory.read(upset.address + upset.bit / 8, &byte, 1);
    byte ^= 1U << (upset.bit % 8);
    memory.write(upset.address + upset.bit / 8, &byte, 1);
  } else if (upset.kind == Upset::Kind::kOtherLaunchId) {
    shared_.launch_upset = &upset;
  } else {
    shared_.signal_upsets.push_back(&upset);
  }
}

// At one cycle, the DMA engine goes first, and then the cores in order.
Cycle Chip::run(Cycle until, Cycle limit) {
  while (true) {
    TensorCore* due = nullptr;
    Cycle next = shared_.dmas.next_event();
    for (TensorCore& core : cores_) {
      if (const Cycle turn = core.next_turn(now_); turn < next) std::tie(next, due) = std::pair(turn, &core);
    }
    if (next >= until) return next;
    now_ = std::max(next, now_);
    shared_.dmas.advance_to(now_);
    if (due != nullptr) due->take_turn(now_, std::min(limit, now_ + kLongestTurn));
  }
}

}  // namespace podsim::core
