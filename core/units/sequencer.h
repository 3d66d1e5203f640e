// Gives each instruction its cycle of issue. Nothing ticks: a scoreboard knows when each register and unit is next
// free.
//
// Instructions issue in order, and join the current bundle if their operands are ready and a slot is free. The scalar
// and vector sides keep their own bundles, so that the scalar side can run ahead.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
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

  void stall(Cycle length, Activity why) {
    cycles += length;
    stalls += length;
    vote(length, why);
  }

  void add(const Charge& other) {
    count += other.count;
    cycles += other.cycles;
    stalls += other.stalls;
    vote(other.reason_lead, other.reason);
  }

  // Boyer and Moore's majority vote, so that one count serves all reasons.
  void vote(Cycle length, Activity why) {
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
    const Cycle vector_side =
        cost.side == Side::kScalar ? vector_cycles_[(vector_.number - lead_) % kRemembered] : vector_.cycle;
    Issue issue{std::max(scalar_.cycle, vector_side)};
    issue.wait_until(fetch_.cycle, fetch_.reason);
    return plan_from(issue, instruction, cost, cost.side == Side::kVector ? vector_ : scalar_);
  }

  [[gnu::always_inline]] void commit(const Instruction& instruction, const Cost& cost, Issue issue, Charge& charge) {
    join(cost.side == Side::kVector ? vector_ : scalar_, cost, issue.cycle);
    vector_cycles_[vector_.number % kRemembered] = vector_.cycle;
    occupy(instruction, cost, issue.cycle);
    count(issue, charge, accounted_);
  }

  // plan() and commit() for vector instructions in a row, while `may_go(step)` and before the cycle `limit`. Returns
  // the first that is left. Only the first can wait for the scalar side, and the bundle stays in the processor's
  // registers.
  template <typename Step>
  [[gnu::always_inline]] Step* run_vector_side(Step* step, Cycle limit, auto may_go) {
    if (!may_go(*step)) return step;
    Bundle bundle = vector_;
    Cycle accounted = accounted_;
    for (Issue issue = plan(step->instruction, step->cost); issue.cycle < limit;) {
      join(bundle, step->cost, issue.cycle);
      vector_cycles_[bundle.number % kRemembered] = issue.cycle;
      occupy(step->instruction, step->cost, issue.cycle);
      count(issue, step->charge, accounted);
      if (!may_go(*++step)) break;
      issue = plan_from({bundle.cycle}, step->instruction, step->cost, bundle);
    }
    vector_ = bundle;
    accounted_ = accounted;
    return step;
  }

  // Nothing issues before this cycle.
  void hold_until(Cycle cycle, Activity why) { fetch_ = {cycle, why}; }

  // Counts the cycles up to this one as a stall.
  void account_until(Cycle cycle, Activity why, Charge& charge) {
    if (cycle <= accounted_) return;
    stall(cycle - accounted_, why, charge);
    accounted_ = cycle;
  }

  // Whether all that is to come would take the same course as from the earlier state, only later. In steady_state.cpp.
  bool repeats(const Sequencer& earlier) const;
  // Given that it does, skips ahead by `times` repetitions of all that happened since `earlier`.
  void repeat(const Sequencer& earlier, std::int64_t times);

  // When every unit has done what it was given.
  Cycle drained() const {
    Cycle last = 0;
    for (const UnitState& unit : units_) last = std::max(last, unit.free[0] - 1);
    return last;
  }

  Cycle accounted() const { return accounted_; }
  // The cycles without a stall are those of issue.
  std::array<Cycle, kActivities.size()> activities() const {
    auto all = stalls_;
    all[static_cast<int>(Activity::kIssue)] += accounted_ - std::reduce(stalls_.begin(), stalls_.end());
    return all;
  }
  Cycle work_of(int unit) const { return units_[unit].work; }
  int queued_in(int unit) const { return units_[unit].queued; }

 private:
  static constexpr size_t kRemembered = 64;

  struct Bundle {
    Cycle cycle = 0;
    std::uint64_t slots = 0;
    size_t number = kRemembered;
  };
  struct alignas(64) UnitState {
    std::array<Cycle, 2> free{};
    Cycle work = 0;
    std::vector<Cycle> results;  // a ring of the cycles at which they are ready
    int oldest = 0;
    int queued = 0;
    int tile_pushes = 0;
  };

  [[gnu::always_inline]] Issue plan_from(Issue issue, const Instruction& instruction, const Cost& cost,
                                         const Bundle& own) const {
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

  [[gnu::always_inline]] void join(Bundle& bundle, const Cost& cost, Cycle cycle) const {
    if (cycle > bundle.cycle) bundle = {cycle, empty_bundle_, bundle.number + 1};
    bundle.slots += cost.slots;
  }

  [[gnu::always_inline]] void occupy(const Instruction& instruction, const Cost& cost, Cycle cycle) {
    ready_[instruction.written] = std::max(ready_[instruction.written], cycle + cost.latency);
    UnitState& unit = units_[cost.unit];
    unit.work += cost.work;
    if (cost.interval > 0) unit.free[cost.input] = cycle + cost.interval;
    if (cost.results != 0) queue_results(instruction, cost, cycle, unit);
  }

  [[gnu::always_inline]] void count(Issue issue, Charge& charge, Cycle& accounted) {
    ++charge.count;
    if (issue.cycle < accounted) return;
    if (issue.cycle > accounted) stall(issue.cycle - accounted, issue.reason, charge);
    ++charge.cycles;
    accounted = issue.cycle + 1;
  }

  void stall(Cycle length, Activity why, Charge& charge) {
    stalls_[static_cast<int>(why)] += length;
    charge.stall(length, why);
  }

  [[gnu::always_inline]] void queue_results(const Instruction& instruction, const Cost& cost, Cycle cycle,
                                            UnitState& unit) const {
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
  Issue fetch_;
  std::vector<Cycle> ready_;
  std::vector<UnitState> units_;
  Cycle accounted_ = 0;
  std::array<Cycle, kActivities.size()> stalls_{};
};

}  // namespace podsim::core
