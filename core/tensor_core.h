// One TensorCore. It runs ahead in its own time until an instruction that others can see or affect, and there waits
// for the chip to take it in turn.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/addresses.h"
#include "core/fabric.h"
#include "core/halts/races.h"
#include "core/units/datapath.h"
#include "core/units/dma_engine.h"
#include "core/units/sequencer.h"
#include "core/upset.h"

namespace podsim::core {

struct Printed {
  ChipId chip;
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
  bool ends_straight_loop;     // it branches back over nothing that branches, halts or involves others
  std::int16_t alignment = 0;  // of a load or store
  Cost cost;
  std::int64_t offset = 0;
  std::int64_t last_offset = 0;  // the last that is inside its buffer
  Charge charge;                 // summed over the cores

  bool is_inside_buffer(const std::int64_t* scalars) const {
    const std::int64_t at = wrapping_sum(scalars[instruction.read[0]], offset);
    return at >= 0 && at <= last_offset && (at & (alignment - 1)) == 0;
  }
};

// What the cores of a run share, or on a large slice those of one region.
struct RunState {
  static constexpr size_t kMostPrinted = 1000;

  const Machine* machine;
  Timing timing;
  bool computes_values;
  Fabric* fabric;
  RaceDetector* races;  // null unless they are looked for
  std::vector<Printed> printed;
  std::int64_t prints_left_out = 0;
};

// What the cores that run one program share.
struct LoadedProgram {
  // Checks are on only if the program leaves them on too.
  LoadedProgram(const RunState& run_state, const Program& source, Checks allowed);

  const Program* program;
  Checks checks;
  std::int64_t launch_id;
  std::vector<Step> steps;

 private:
  void mark_straight_loops();
};

struct ChipJob {
  ChipPlace place;
  LoadedProgram* loaded;
  Memories* memories;  // they hold the inputs, and afterwards the results; only SMEM is used without values
  int semaphores;      // of each core: the most that any program of the run declares
  Cycle start = 0;
  std::int64_t launches = 1;
  Trace* trace = nullptr;
  std::span<Upset> upsets;  // in order of time
  Time death = kEndOfTime;
};

// What a chip's cores share.
struct ChipState : ChipJob {
  RunState* run_state;
  DmaEngine dmas;
  bool has_halt = false;
  std::vector<Upset*> signal_upsets;  // each waits for one signal
  Upset* launch_upset = nullptr;
};

// "TensorCore " or "Chip 3, TensorCore ", for a trace.
std::string core_title(const ChipPlace& place);

class TensorCore {
 public:
  TensorCore(ChipState& chip_state, CoreId id);

  // The cycle of its next turn, if nothing else happens first; kNever if it has exited, or has halted, or is blocked.
  Cycle next_turn(Cycle now) const;
  // Takes that turn, and runs on to the next shared instruction, but not to the cycle `limit`.
  void take_turn(Cycle now, Cycle limit);
  // Accounts for the cycles up to the run's end.
  void end_at(Cycle end);
  // Without values, a vector register has no bits.
  void flip(Register reg, int bit);

  CoreId id() const { return id_; }
  // From its last launch, even if it halted on the way out.
  bool has_exited() const { return has_exited_; }
  std::int64_t launches() const { return launches_; }
  const std::optional<Halt>& halt() const { return halt_; }
  // Fills in where and when it happened.
  Halt located(Halt halt, Cycle cycle) const;
  int pc() const { return pc_; }
  std::int64_t grid_step() const { return scalars_[kGridStep]; }
  const Sequencer& sequencer() const { return sequencer_; }

  struct Wait {
    SemaphoreId semaphore;
    std::int64_t amount;
  };
  // What its next instruction needs, if that is a wait with sound operands.
  const std::optional<Wait>& wait() const { return wait_; }
  bool is_stuck_on_unit() const { return next_.cycle == kNever; }

  // The scratch semaphores that are not zero.
  std::optional<Halt> find_leak(Cycle now) const;

  struct Raise {
    SemaphoreId semaphore;
    int line;
  };
  // The semaphores of other cores that it would raise soon, if no wait held it up; if it has exited, those of its last
  // launch. It cannot run on afterwards.
  std::vector<Raise> foresee_raises();

 private:
  const Instruction& instruction() const { return program_->code[pc_]; }
  std::int64_t value(const Operand& operand) const { return wrapping_sum(scalars_[operand.reg], operand.offset); }
  Activity blocked_reason() const;
  Origin origin() const { return {shared_->place.id, id_, pc_, instruction().line, next_.cycle, grid_step()}; }
  void stop(Halt halt);
  void reset_registers();

  void run_ahead(Cycle limit);
  void prepare_shared();
  void issue(Step& step);
  void issue_traced(Step& step);
  void record(const Instruction& instruction, const Cost& cost);
  void execute(const Instruction& instruction);
  void branch(const Instruction& instruction);
  Cycle after_branch(Cycle cycle) const { return cycle + 1 + run_state_->machine->branch_delay.value; }
  void divide(const Instruction& instruction);
  void extract(const Instruction& instruction, std::int64_t word);
  void check(const Instruction& instruction);

  // In steady_state.cpp.
  void skip_steady_rounds(std::span<Step> body, Cycle limit);
  std::int64_t compute_rounds(std::span<const Step> body, std::int64_t most);

  // In memory_instructions.cpp.
  void access_memory(const Instruction& instruction);
  void move_scalar(const Instruction& instruction, std::int64_t address);
  void move_vector(const Instruction& instruction, const Access& access, Memory& memory, std::int64_t address);
  void check_bounds(const Instruction& instruction);

  // In shared_instructions.cpp.
  void execute_shared(const Instruction& instruction);
  void start_dma(const Instruction& instruction);
  bool check_addresses(std::span<const Operand> operands, Dma& dma);
  void signal(const Instruction& instruction);
  void enter_launch(std::int64_t id);
  void leave_launch(const Instruction& instruction);
  void print(const Instruction& instruction);
  std::string printed_text(const Operand& operand) const;
  // These halt the core if the operands are unsound.
  // A core and a chip may follow the semaphore; it is this core's if they do not.
  std::optional<SemaphoreId> semaphore(const Operand& operand, std::span<const Operand> core_and_chip = {});
  std::optional<std::int64_t> amount(const Operand& operand, std::string_view what, int granule);

  ChipState* shared_;
  const RunState* run_state_;
  const Program* program_;
  Step* steps_;
  CoreId id_;
  int most_dmas_in_flight_;
  Sequencer sequencer_;
  std::vector<std::int64_t> scalars_;
  std::unique_ptr<Datapath> datapath_;  // null without values
  int first_track_ = 0;

  int pc_ = 0;
  int last_branch_ = 0;
  Issue next_;  // of the instruction at pc_
  std::optional<Wait> wait_;
  std::optional<Halt> halt_;
  std::int64_t launches_ = 0;  // begun so far
  std::int64_t runs_ = 0;      // of the whole program, ended so far
  bool has_exited_ = false;
};

}  // namespace podsim::core
