#include "core/tensor_core.h"

#include <fmt/ranges.h>

#include <bit>

#include "core/units/scalar_unit.h"

namespace podsim::core {

LoadedProgram::LoadedProgram(const RunState& run_state, const Program& source, Checks allowed)
    : program(&source),
      checks{allowed.bounds && source.checks.bounds, allowed.semaphores && source.checks.semaphores},
      launch_id(launch_id_of(source)) {
  PODSIM_CHECK(run_state.computes_values || !source.needs_values);
  for (const Instruction& instruction : source.code) {
    Step& step = steps.emplace_back(
        Step{instruction, Step::Work::kExecute, false, 0, run_state.timing.cost(instruction.kind, instruction.unit)});
    const bool is_only_timed = !run_state.computes_values && step.cost.side == Side::kVector;
    if (is_only_timed) step.work = Step::Work::kOnlyTime;
    if (is_shared(instruction.kind)) step.work = Step::Work::kExecuteInTurn;
    if (!is_load(instruction.kind) && !is_store(instruction.kind)) continue;
    const Access access = access_of(source, instruction);
    const Buffer& buffer = source.buffers[access.operand->index];
    const bool may_race = run_state.races != nullptr && !buffer.is_private;
    if (is_only_timed) step.work = may_race ? Step::Work::kExecute : Step::Work::kOnlyBounds;
    // With values, a DMA could be changing what it touches.
    if (run_state.computes_values && !buffer.is_private) step.work = Step::Work::kExecuteInTurn;
    step.alignment = static_cast<std::int16_t>(access.alignment);
    step.offset = access.offset;
    step.last_offset = buffer.bytes - std::llround(access.extent());
  }
  mark_straight_loops();
}

std::string core_title(const ChipPlace& place) {
  return place.chips == 1 ? "TensorCore " : fmt::format("Chip {}, TensorCore ", place.id);
}

TensorCore::TensorCore(ChipState& chip_state, CoreId id)
    : shared_(&chip_state),
      run_state_(chip_state.run_state),
      program_(chip_state.loaded->program),
      steps_(chip_state.loaded->steps.data()),
      id_(id),
      most_dmas_in_flight_(run_state_->machine->most_dmas_in_flight()),
      sequencer_(*run_state_->machine, run_state_->timing, kZero + program_->constants.size()),
      scalars_(kZero),
      next_{chip_state.start, Activity::kDelay} {
  scalars_.insert(scalars_.end(), program_->constants.begin(), program_->constants.end());
  const ChipPlace& place = chip_state.place;
  const std::array own{0, int{id}, program_->cores, int{place.id}, place.chips, place.host, place.hosts};
  auto reg = std::copy(own.begin(), own.end(), scalars_.begin() + kFirstReadOnly);
  for (const std::span<const int> more : {std::span<const int>(place.at), {place.sides}, {place.neighbours}})
    reg = std::copy(more.begin(), more.end(), reg);
  reset_registers();
  sequencer_.hold_until(next_.cycle, next_.reason);
  if (Trace* trace = chip_state.trace) {
    const std::string group = fmt::format("{}{}", core_title(place), id);
    first_track_ = trace->add_track(group, "sequencer");
    for (const Unit& unit : run_state_->timing.units()) trace->add_track(group, unit.name);
  }
}

void TensorCore::reset_registers() {
  std::fill_n(scalars_.begin(), kFirstReadOnly, 0);
  if (run_state_->computes_values) datapath_ = std::make_unique<Datapath>(*run_state_->machine);
}

// A core leaves a launch only once its own DMAs are done.
Cycle TensorCore::next_turn(Cycle now) const {
  if (has_exited_ || halt_) return kNever;
  if (wait_) return shared_->dmas.first_cycle_with(wait_->semaphore, wait_->amount, std::max(now, next_.cycle));
  const Instruction& next = instruction();
  const bool leaves = next.op == Op::kExit || next.op == Op::kLaunch;
  if (next.kind != Kind::kDma && !leaves) return next_.cycle;
  const int most_in_flight = leaves ? 0 : most_dmas_in_flight_ - 1;
  return shared_->dmas.in_flight(id_) <= most_in_flight ? std::max(now, next_.cycle) : kNever;
}

Activity TensorCore::blocked_reason() const {
  if (instruction().kind == Kind::kDma) return Activity::kDmaQueue;
  return instruction().op == Op::kWait ? Activity::kSemaphoreWait : Activity::kDmaWait;
}

void TensorCore::take_turn(Cycle now, Cycle limit) {
  if (launches_ == 0) {
    enter_launch(shared_->loaded->launch_id);
    return run_ahead(limit);
  }
  if (is_shared(instruction().kind) && now > next_.cycle) {
    sequencer_.account_until(next_.cycle, next_.reason, steps_[pc_].charge);
    next_ = {now, blocked_reason()};
  }
  issue(steps_[pc_]);
  if (!has_exited_) run_ahead(limit);
}

void TensorCore::stop(Halt halt) {
  if (!halt_) halt_ = located(std::move(halt), next_.cycle);
  shared_->has_halt = true;
}

void TensorCore::end_at(Cycle end) {
  Charge nobody;
  if (has_exited_ || halt_) return sequencer_.account_until(end, Activity::kIdle, nobody);
  // A hang ends the run at once, so its wait is drawn on beyond the end.
  if (const Cycle since = sequencer_.accounted(); shared_->trace != nullptr && (wait_ || is_stuck_on_unit()))
    shared_->trace->add(
        {first_track_, instruction().line, "waiting to the end", since, std::max(end, since + 10 + since / 8)});
  sequencer_.account_until(std::min(end, next_.cycle), next_.reason, steps_[pc_].charge);
  sequencer_.account_until(end, blocked_reason(), steps_[pc_].charge);
}

void TensorCore::flip(Register reg, int bit) {
  if (reg >= kFirstScalar) {
    scalars_[reg] ^= static_cast<std::int64_t>(std::uint64_t{1} << bit);
  } else if (datapath_) {
    (*datapath_)[reg][bit / 32] ^= 1U << (bit % 32);
  }
}

Halt TensorCore::located(Halt halt, Cycle cycle) const {
  halt.chip = shared_->place.id;
  halt.core = id_;
  halt.node = halt.chip * run_state_->machine->cores + id_;
  halt.pc = pc_;
  halt.from_pc = last_branch_;
  halt.line = instruction().line;
  halt.cycle = {cycle};
  halt.grid_step = grid_step();
  return halt;
}

// Most instructions only take time.
void TensorCore::run_ahead(Cycle limit) {
  constexpr std::uint64_t kRoundsToSettle = 8;
  const auto only_takes_time = [scalars = scalars_.data()](const Step& step) {
    return step.work == Step::Work::kOnlyTime ||
           (step.work == Step::Work::kOnlyBounds && step.is_inside_buffer(scalars));
  };
  // A turn that starts in the middle of a straight loop goes on with one that has had time to settle.
  std::uint64_t rounds = 0;
  int resumed_at = pc_;
  const Cycle quick_limit = shared_->trace == nullptr ? limit : 0;
  while (!halt_) {
    Step* const step = sequencer_.run_vector_side(steps_ + pc_, quick_limit, only_takes_time);
    pc_ = static_cast<int>(step - steps_);
    next_ = sequencer_.plan(step->instruction, step->cost);
    if (step->work == Step::Work::kExecuteInTurn) return prepare_shared();
    if (next_.cycle >= limit) return;
    issue(*step);
    if (!step->ends_straight_loop) continue;
    const bool was_resumed = pc_ < resumed_at && steps_ + resumed_at <= step;
    rounds = steps_ + pc_ > step ? 0 : was_resumed ? kRoundsToSettle : rounds + 1;
    resumed_at = 0;
    if (rounds >= kRoundsToSettle && std::has_single_bit(rounds))
      skip_steady_rounds({steps_ + pc_, step + 1}, quick_limit);
  }
}

void TensorCore::prepare_shared() {
  if (!is_shared(instruction().kind)) return;
  const std::span<const Operand> operands = program_->operands_of(instruction());
  for (const Operand& operand : operands) {
    if (operand.reg != instruction().written) next_.wait_until(sequencer_.ready(operand.reg), Activity::kOperand);
  }
  const Op op = instruction().op;
  if (op == Op::kExit || op == Op::kLaunch) next_.wait_until(sequencer_.drained(), Activity::kUnitBusy);
  if (op != Op::kWait && op != Op::kDmaWait) return;
  const int granule = op == Op::kDmaWait ? kGranuleBytes : 1;
  const std::optional<SemaphoreId> id = semaphore(operands[0]);
  const std::optional<std::int64_t> count = id ? amount(operands[1], "The count to wait for", granule) : std::nullopt;
  if (id && count) wait_ = Wait{*id, *count / granule};
}

inline void TensorCore::issue(Step& step) {
  if (shared_->trace != nullptr) return issue_traced(step);
  sequencer_.commit(step.instruction, step.cost, next_, step.charge);
  execute(step.instruction);
  if (!halt_ && !has_exited_) ++pc_;
}

void TensorCore::issue_traced(Step& step) {
  Trace& trace = *shared_->trace;
  const Instruction& own = step.instruction;
  const bool stalled = next_.cycle > sequencer_.accounted();
  record(own, step.cost);
  sequencer_.commit(own, step.cost, next_, step.charge);
  execute(own);
  if (!halt_ && !has_exited_) ++pc_;
  if (!trace.takes_changes()) return;
  Trace::Change& change =
      trace.changes.emplace_back(Trace::Change{trace.tracks[first_track_].group, next_.cycle, own.line});
  // A listing gives the end of the program a line of its own.
  if (&step == steps_ + program_->code.size() - 1 && program_->origins.empty())
    change.line = count_of(program_->lines) + 1;
  if (step.cost.work > 0) change.unit = trace.tracks[first_track_ + 1 + step.cost.unit].name;
  if (stalled) change.stall = kActivities[static_cast<int>(next_.reason)].words;
  if (own.written >= kFirstReadOnly || halt_) return;
  change.written = register_name(own.written);
  if (own.written >= kFirstScalar || datapath_)
    change.value = printed_text({.type = own.written >= kFirstScalar ? 's' : 'v', .reg = own.written});
}

// After the first instructions, short stalls and gaps are drawn as work, or a trace would have a span for every
// instruction.
void TensorCore::record(const Instruction& instruction, const Cost& cost) {
  Trace& trace = *shared_->trace;
  const Cycle brief = trace.takes_changes() ? 1 : 16;
  const Cycle from = sequencer_.accounted();
  const bool stalled = next_.cycle - from >= brief;
  if (stalled)
    trace.add({first_track_, instruction.line, kActivities[static_cast<int>(next_.reason)].words, from, next_.cycle});
  if (next_.cycle >= from) trace.add({first_track_, instruction.line, "running", next_.cycle, next_.cycle + 1}, brief);
  if (cost.work == 0) return;
  const bool has_results = cost.unit >= Timing::kFirstMxu;
  trace.add({first_track_ + 1 + cost.unit, instruction.line, has_results ? opcode(instruction.op).name : "busy",
             next_.cycle, next_.cycle + std::max<Cycle>(cost.interval, 1)},
            has_results ? 1 : brief);
}

inline void TensorCore::execute(const Instruction& instruction) {
  if (compute_scalar(instruction, scalars_.data())) return;
  // clang-format off
  switch (instruction.op) {
    case Op::kSdiv: case Op::kSrem: divide(instruction); break;
    case Op::kJump: case Op::kBeq: case Op::kBne: case Op::kBlt: case Op::kBge: branch(instruction); break;
    case Op::kCheckEq: case Op::kCheckNe: case Op::kCheckLt: case Op::kCheckGe: case Op::kCheckBetween: check(instruction); break;
    case Op::kCheckBounds: check_bounds(instruction); break;
    case Op::kVextract: extract(instruction, scalars_[instruction.read[1]]); break;
    case Op::kIllegal: stop(illegal_instruction("The instruction is illegal.", "Find out why the program gets here.")); break;
    default:
      if (is_load(instruction.kind) || is_store(instruction.kind)) return access_memory(instruction);
      if (is_shared(instruction.kind)) return execute_shared(instruction);
      if (datapath_) datapath_->execute(instruction, scalars_);
  }
  // clang-format on
}

inline void TensorCore::branch(const Instruction& instruction) {
  if (!is_taken(instruction, scalars_.data())) return;
  sequencer_.hold_until(after_branch(next_.cycle), Activity::kBranch);
  last_branch_ = pc_;
  pc_ = program_->operands_of(instruction).back().index - 1;
}

void TensorCore::divide(const Instruction& instruction) {
  const std::int64_t a = scalars_[instruction.read[0]];
  const std::int64_t b = scalars_[instruction.read[1]];
  if (b == 0) return stop(illegal_instruction(fmt::format("It divides {} by zero.", a), "Test the divisor first."));
  const std::int64_t quotient = b == -1 ? wrapping_sum(~a, 1) : a / b;
  scalars_[instruction.written] = instruction.op == Op::kSdiv ? quotient : (b == -1 ? 0 : a % b);
}

void TensorCore::extract(const Instruction& instruction, std::int64_t word) {
  if (word < 0 || word >= kVectorWords)
    return stop(user_halt(fmt::format("It takes word {} of a register.", word), "Take a word from 0 to 1023."));
  scalars_[instruction.written] = static_cast<std::int32_t>((*datapath_)[instruction.read[0]][word]);
}

void TensorCore::check(const Instruction& instruction) {
  const auto [a, b, c] =
      std::tuple(scalars_[instruction.read[0]], scalars_[instruction.read[1]], scalars_[instruction.read[2]]);
  const int which = static_cast<int>(instruction.op) - static_cast<int>(Op::kCheckEq);
  if (std::array{a == b, a != b, a < b, a >= b, b <= a && a <= c}[which]) return;
  const std::string claim = instruction.op == Op::kCheckBetween
                                ? fmt::format("{} <= {} <= {}", b, a, c)
                                : fmt::format("{} {} {}", a, std::array{"=", "!=", "<", ">="}[which], b);
  std::string message = "expected " + claim;
  std::string registers;
  for (const Operand& operand : program_->operands_of(instruction)) {
    if (operand.type == 't') message = program_->texts[operand.index];
    if (operand.reg < kZero) registers += fmt::format("; {} = {}", register_name(operand.reg), scalars_[operand.reg]);
  }
  stop(failed_assertion(opcode(instruction.op).name, message,
                        fmt::format("It needs {}, which is false{}.", claim, registers)));
}

std::vector<TensorCore::Raise> TensorCore::foresee_raises() {
  constexpr int kMostInstructions = 20'000;
  const int blocked_at = pc_;
  if (has_exited_) {
    std::fill_n(scalars_.begin(), kFirstReadOnly, 0);
    --runs_;
    pc_ = 0;
  }
  const Issue blocked = std::exchange(next_, {});
  std::vector<Raise> raises;
  for (int done = 0; done < kMostInstructions && !halt_; ++done, ++pc_) {
    const Instruction& next = instruction();
    const std::span<const Operand> operands = program_->operands_of(next);
    if (next.op == Op::kExit) {
      if (++runs_ == shared_->launches) break;
      reset_registers();
      pc_ = -1;
    } else if (is_remote(next.op) || next.op == Op::kSignal) {
      const auto id = is_remote(next.op) ? semaphore(operands[4], operands.subspan(next.op == Op::kDmaRemote ? 5 : 8))
                                         : semaphore(operands[0], operands.subspan(2));
      if (id && (id->chip != shared_->place.id || id->core != id_)) raises.push_back({*id, next.line});
    } else if (uses_smem(next.kind)) {
      const Access access = access_of(*program_, next);
      const Buffer& buffer = program_->buffers[access.operand->index];
      const bool is_inside =
          Access{access.operand, value(*access.operand), access.bytes, access.alignment}.is_plainly_inside(buffer);
      if (is_inside && (is_load(next.kind) || buffer.is_private))
        move_scalar(next, buffer.start + value(*access.operand));
    } else if (next.kind == Kind::kScalar) {
      execute(next);
    }
  }
  pc_ = blocked_at;
  next_ = blocked;
  halt_.reset();
  return raises;
}

}  // namespace podsim::core
