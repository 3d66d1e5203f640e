// Gives each instruction its cycle of issue. Nothing ticks: a scoreboard knows when each register and unit is next
// free.
//
// Instructions issue in order, and join the current bundle if their operands are ready and a slot is free. The scalar
// and vector sides keep their own bundles, so that the scalar side can run ahead.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/program.h"
#include "core/timing.h"

namespace podsim::core {

struct Issue {
  Cycle cycle = 0;  // kNever if the instruction can never issue
  Activity reason = Activity::kIssue;

  void wait_until(Cycle ready, Activity why) {
    if (ready > cycle) *this = {ready, why};
  }
};

// The cycles that are charged to one instruction.
struct Charge {
  std::int64_t count = 0;
  Cycle cycles = 0;
  Cycle stalls = 0;
  Activity reason = Activity::kIssue;  // of more than half of its stalls, if any has that many
  Cycle reason_lead = 0;

  // Boyer and Moore's majority vote, so that one count serves all reasons.
  void stall(Cycle length, Activity why) {
    cycles += length;
    stalls += length;
    reason_lead += why == reason ? length : -length;
    if (reason_lead >= 0) return;
    reason = why;
    reason_lead = -reason_lead;
  }
};

class Sequencer {
 public:
  Sequencer(const Machine& machine, const Timing& timing, size_t registers)
      : empty_bundle_(timing.empty_bundle()),
        lead_(machine.scalar_lead),
        queue_size_(machine.result_queue),
        ready_(registers),
        units_(timing.units().size()) {
    scalar_.slots = vector_.slots = empty_bundle_;
    for (size_t unit = Timing::kFirstMxu; unit < units_.size(); ++unit) units_[unit].results.resize(queue_size_);
  }

  Cycle ready(Register reg) const { return ready_[reg]; }

  [[gnu::always_inline]] Issue plan(const Instruction& instruction, const Cost& cost) const {
    const Bundle& own = cost.side == Side::kVector ? vector_ : scalar_;
    const Cycle vector_side =
        cost.side == Side::kScalar ? vector_cycles_[(vector_bundles_ - lead_) % kRemembered] : vector_.cycle;
    Issue issue{std::max(scalar_.cycle, vector_side)};
    issue.wait_until(fetch_.cycle, fetch_.reason);
    issue.wait_until(std::max({ready_[instruction.read[0]], ready_[instruction.read[1]], ready_[instruction.read[2]]}),
                     Activity::kOperand);
    const UnitState& unit = units_[cost.unit];
    if (cost.results < 0) {
      issue.wait_until(unit.queued == 0 ? kNever : unit.results[unit.oldest], cost.when_busy);
    } else {
      issue.wait_until(unit.queued + cost.results > queue_size_ ? kNever : unit.free[cost.input], cost.when_busy);
    }
    if (issue.cycle == own.cycle && ((own.slots + cost.slots) & Timing::kSlotsOverflow) != 0) ++issue.cycle;
    return issue;
  }

  [[gnu::always_inline]] void commit(const Instruction& instruction, const Cost& cost, Issue issue, Charge& charge) {
    const Cycle cycle = issue.cycle;
    if (cost.side == Side::kVector) {
      vector_bundles_ += cycle > vector_.cycle ? 1 : 0;
      vector_cycles_[vector_bundles_ % kRemembered] = cycle;
      vector_ = {cycle, (cycle > vector_.cycle ? empty_bundle_ : vector_.slots) + cost.slots};
    } else {
      scalar_ = {cycle, (cycle > scalar_.cycle ? empty_bundle_ : scalar_.slots) + cost.slots};
    }
    ready_[instruction.written] = std::max(ready_[instruction.written], cycle + cost.latency);
    UnitState& unit = units_[cost.unit];
    unit.work += cost.work;
    if (cost.interval > 0) unit.free[cost.input] = cycle + cost.interval;
    if (cost.results != 0) queue_results(instruction, cost, cycle, unit);

    ++charge.count;
    if (cycle < accounted_) return;
    account_until(cycle, issue.reason, charge);
    ++activities_[static_cast<int>(Activity::kIssue)];
    ++charge.cycles;
    ++accounted_;
  }

  // Nothing issues before this cycle.
  void hold_until(Cycle cycle, Activity why) { fetch_ = {cycle, why}; }

  // Counts the cycles up to this one as a stall.
  void account_until(Cycle cycle, Activity why, Charge& charge) {
    if (cycle <= accounted_) return;
    activities_[static_cast<int>(why)] += cycle - accounted_;
    charge.stall(cycle - accounted_, why);
    accounted_ = cycle;
  }

  // When every unit has done what it was given.
  Cycle drained() const {
    Cycle last = 0;
    for (const UnitState& unit : units_) last = std::max(last, unit.free[0] - 1);
    return last;
  }

  Cycle accounted() const { return accounted_; }
  const std::array<Cycle, kActivities.size()>& activities() const { return activities_; }
  Cycle work_of(int unit) const { return units_[unit].work; }
  int queued_in(int unit) const { return units_[unit].queued; }

 private:
  static constexpr size_t kRemembered = 64;

  struct Bundle {
    Cycle cycle = 0;
    std::uint64_t slots = 0;
  };
  struct alignas(64) UnitState {
    std::array<Cycle, 2> free{};
    Cycle work = 0;
    std::vector<Cycle> results;  // a ring of the cycles at which they are ready
    int oldest = 0;
    int queued = 0;
    int tile_pushes = 0;
  };

  void queue_results(const Instruction& instruction, const Cost& cost, Cycle cycle, UnitState& unit) const {
    if (cost.results < 0) {
      unit.oldest = unit.oldest + 1 == queue_size_ ? 0 : unit.oldest + 1;
      --unit.queued;
      return;
    }
    if (instruction.kind == Kind::kTranspose && ++unit.tile_pushes < cost.results) return;
    if (instruction.kind == Kind::kTranspose) unit.tile_pushes = 0;
    for (int i = 0; i < cost.results; ++i) {
      const int place = unit.oldest + unit.queued++;
      unit.results[place < queue_size_ ? place : place - queue_size_] = cycle + cost.latency + i * cost.result_spacing;
    }
  }

  std::uint64_t empty_bundle_;
  size_t lead_;
  int queue_size_;
  Bundle scalar_;
  Bundle vector_;
  std::array<Cycle, kRemembered> vector_cycles_{};  // of the latest vector bundles
  size_t vector_bundles_ = kRemembered;
  Issue fetch_;
  std::vector<Cycle> ready_;
  std::vector<UnitState> units_;
  Cycle accounted_ = 0;
  std::array<Cycle, kActivities.size()> activities_{};
};

}  // namespace podsim::core
