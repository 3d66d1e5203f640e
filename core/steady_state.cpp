// A loop without inner branches takes the same course in every round, whatever its values. Once a round leaves the
// scoreboard as it found it, only later, so will every other. Those rounds are not timed again: only their scalars are
// computed and their addresses checked. The result is the same to the cycle.
#include <algorithm>
#include <cstring>

#include "core/tensor_core.h"
#include "core/units/scalar_unit.h"

namespace podsim::core {

// Times are compared relative to the scalar side's cycle. Nothing issues before it, so all earlier times count as
// equal.
bool Sequencer::repeats(const Sequencer& earlier) const {
  const auto same = [&](Cycle now, Cycle then) {
    return std::max<Cycle>(now - scalar_.cycle, -1) == std::max<Cycle>(then - earlier.scalar_.cycle, -1);
  };
  const auto same_unit = [&](const UnitState& now, const UnitState& then) {
    if (now.queued != then.queued || now.tile_pushes != then.tile_pushes) return false;
    for (int i = 0; i < now.queued; ++i) {
      if (!same(now.results[(now.oldest + i) % queue_size_], then.results[(then.oldest + i) % queue_size_]))
        return false;
    }
    return same(now.free[0], then.free[0]) && same(now.free[1], then.free[1]);
  };
  for (size_t back = 0; back <= lead_; ++back) {
    if (!same(vector_cycles_[(vector_.number - back) % kRemembered],
              earlier.vector_cycles_[(earlier.vector_.number - back) % kRemembered]))
      return false;
  }
  return scalar_.slots == earlier.scalar_.slots && vector_.slots == earlier.vector_.slots &&
         same(accounted_, earlier.accounted_) && same(fetch_.cycle, earlier.fetch_.cycle) &&
         std::equal(ready_.begin(), ready_.begin() + kZero, earlier.ready_.begin(), same) &&
         std::equal(units_.begin(), units_.end(), earlier.units_.begin(), same_unit);
}

void Sequencer::repeat(const Sequencer& earlier, std::int64_t times) {
  const Cycle later = times * (accounted_ - earlier.accounted_);
  for (Cycle* cycle : {&scalar_.cycle, &vector_.cycle, &fetch_.cycle, &accounted_}) *cycle += later;
  for (Cycle& cycle : vector_cycles_) cycle += later;
  for (Register reg = 0; reg < kZero; ++reg) ready_[reg] += later;
  for (size_t i = 0; i < stalls_.size(); ++i) stalls_[i] += times * (stalls_[i] - earlier.stalls_[i]);
  for (size_t i = 0; i < units_.size(); ++i) {
    UnitState& unit = units_[i];
    unit.work += times * (unit.work - earlier.units_[i].work);
    for (Cycle& cycle : unit.free) cycle += later;
    for (Cycle& cycle : unit.results) cycle += later;
  }
}

void LoadedProgram::mark_straight_loops() {
  int straight_from = 0;
  for (int pc = 0; pc < count_of(steps); ++pc) {
    const Instruction& own = steps[pc].instruction;
    if (is_branch(own.op)) {
      const int target = program->operands_of(own).back().index;
      steps[pc].ends_straight_loop = target >= straight_from && target <= pc;
    }
    const bool cannot_halt =
        own.kind == Kind::kScalar && own.written != kNowhere && !is_one_of(own.op, Op::kSdiv, Op::kSrem);
    if (steps[pc].work > Step::Work::kOnlyBounds && !cannot_halt) straight_from = pc + 1;
  }
}

// Computes the scalars of at most `most` rounds, and returns how many it did. It stops before a round that would leave
// a buffer or end the loop.
std::int64_t TensorCore::compute_rounds(std::span<const Step> body, std::int64_t most) {
  std::vector<const Step*> needed;
  for (const Step& step : body.first(body.size() - 1)) {
    if (step.work != Step::Work::kOnlyTime) needed.push_back(&step);
  }
  std::int64_t* const scalars = scalars_.data();
  const auto goes_round = [&] {
    for (const Step* step : needed) {
      if (step->work == Step::Work::kExecute) {
        compute_scalar(step->instruction, scalars);
      } else if (!step->is_inside_buffer(scalars)) {
        return false;
      }
    }
    return is_taken(body.back().instruction, scalars);
  };
  std::array<std::int64_t, kFirstReadOnly - kFirstScalar> before{};
  for (std::int64_t rounds = 0; rounds < most; ++rounds) {
    std::memcpy(before.data(), scalars + kFirstScalar, sizeof before);
    if (goes_round()) continue;
    std::memcpy(scalars + kFirstScalar, before.data(), sizeof before);
    return rounds;
  }
  return most;
}

void TensorCore::skip_steady_rounds(std::span<Step> body, Cycle limit) {
  Sequencer after = sequencer_;
  std::vector<Charge> charges(body.size());
  Issue issue;
  for (size_t i = 0; i < body.size(); ++i) {
    issue = after.plan(body[i].instruction, body[i].cost);
    if (issue.cycle >= limit) return;
    after.commit(body[i].instruction, body[i].cost, issue, charges[i]);
  }
  after.hold_until(after_branch(issue.cycle), Activity::kBranch);
  if (!after.repeats(sequencer_)) return;
  const std::int64_t rounds =
      compute_rounds(body, (limit - sequencer_.accounted()) / (after.accounted() - sequencer_.accounted()));
  if (rounds == 0) return;
  after.repeat(sequencer_, rounds - 1);
  sequencer_ = std::move(after);
  for (size_t i = 0; i < body.size(); ++i) {
    Charge& charge = body[i].charge;
    charge.count += rounds;
    charge.cycles += rounds * (charges[i].cycles - charges[i].stalls);
    charge.stall(rounds * charges[i].stalls, charges[i].reason);
  }
}

}  // namespace podsim::core
