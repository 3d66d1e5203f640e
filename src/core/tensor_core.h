// One TensorCore. It runs ahead in its own time until an instruction that others can see or affect, and there waits
// for the chip to take it in turn.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/addresses.h"
#include "core/units/datapath.h"
#include "core/units/dma_engine.h"
#include "core/units/sequencer.h"

namespace podsim::core {

struct Printed {
  CoreId core;
  Cycles cycle;
  std::string text;
};

// An instruction with all that the inner loop needs, in one place.
struct Step {
  enum class Work : std::uint8_t {
    kOnlyTime,    // a vector instruction, without values
    kOnlyBounds,  // a vector load or store, likewise
    kExecute,
    kExecuteInTurn  // others can see or affect it
  };

  Instruction instruction;
  Work work;
  Cost cost;
  std::int64_t offset = 0;       // of a load or store
  std::int64_t last_offset = 0;  // the last that is inside its buffer
  Charge charge;                 // summed over the cores
};
std::vector<Step> steps_of(const Program& program, const Timing& timing, bool computes_values);

// What a chip's cores share.
struct Surroundings {
  static constexpr size_t kMostPrinted = 1000;

  const Machine* machine;
  const Program* program;
  Timing timing;
  Checks checks;
  bool computes_values;
  Trace* trace;
  Memories* memories;
  DmaEngine dmas;
  std::vector<Step> steps;
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
};

class TensorCore {
 public:
  TensorCore(Surroundings& surroundings, CoreId id);

  // The cycle of its next turn, if nothing else happens first; kNever if it has exited, or is blocked.
  Cycle next_turn(Cycle now) const;
  // Takes that turn, and runs on to the next shared instruction, but not to the cycle `limit`.
  void take_turn(Cycle now, Cycle limit);
  // Accounts for the cycles up to the run's end.
  void end_at(Cycle end);

  bool has_exited() const { return has_exited_; }
  const std::optional<Halt>& halt() const { return halt_; }
  // Fills in where and when it happened.
  Halt located(Halt halt, Cycle cycle) const;
  int pc() const { return pc_; }
  const Sequencer& sequencer() const { return sequencer_; }

  struct Wait {
    SemaphoreId semaphore;
    std::int64_t amount;
  };
  // What its next instruction needs, if that is a wait with sound operands.
  const std::optional<Wait>& wait() const { return wait_; }
  bool is_stuck_on_unit() const { return next_.cycle == kNever; }

 private:
  const Instruction& instruction() const { return program_->code[pc_]; }
  std::int64_t value(const Operand& operand) const { return wrapping_sum(scalars_[operand.reg], operand.offset); }
  Activity blocked_reason() const;
  void stop(Halt halt) { halt_ = located(std::move(halt), next_.cycle); }

  void run_ahead(Cycle limit);
  void prepare_shared();
  void issue(Step& step);
  void record(const Instruction& instruction, const Cost& cost);
  void execute(const Instruction& instruction);
  void branch(const Instruction& instruction, bool taken);
  void divide(const Instruction& instruction);
  void extract(const Instruction& instruction, std::int64_t word);
  void check(const Instruction& instruction);
  void access_memory(const Instruction& instruction);

  // In shared_instructions.cpp.
  void execute_shared(const Instruction& instruction);
  void start_dma(const Instruction& instruction);
  void signal(const Instruction& instruction);
  void print(const Instruction& instruction);
  std::string printed_text(const Operand& operand) const;
  // These halt the core if the operands are unsound.
  std::optional<SemaphoreId> semaphore(const Operand& operand, CoreId owner);
  std::optional<CoreId> target_core(std::span<const Operand> core_and_chip);
  std::optional<std::int64_t> amount(const Operand& operand, std::string_view what, int granule);

  Surroundings* shared_;
  const Program* program_;
  CoreId id_;
  Sequencer sequencer_;
  std::vector<std::int64_t> scalars_;
  std::unique_ptr<Datapath> datapath_;  // null without values
  int first_track_ = 0;

  int pc_ = 0;
  int last_branch_ = 0;
  Issue next_;  // of the instruction at pc_
  std::optional<Wait> wait_;
  std::optional<Halt> halt_;
  bool has_exited_ = false;
};

}  // namespace podsim::core
