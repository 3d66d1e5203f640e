#include "core/chip.h"

#include <algorithm>

namespace podsim::core {
namespace {

// How far a core may run ahead alone, so that a halt on another is noticed soon.
constexpr Cycle kLongestTurn = 1 << 16;

}  // namespace

Chip::Chip(Commons& commons, const Clock& clock, const ChipJob& job)
    : shared_{job, &commons,
              DmaEngine(*commons.machine, clock, job.loaded->program->cores, job.semaphores,
                        commons.computes_values ? job.memories : nullptr, job.trace, core_title(job.place))} {
  cores_.reserve(program().cores);
  for (const CoreId id : Ids<CoreId>(program().cores)) cores_.emplace_back(shared_, id);
}

// At one cycle, the DMA engine goes first, and then the cores in order.
Cycle Chip::advance(Cycle until, Cycle limit) {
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
