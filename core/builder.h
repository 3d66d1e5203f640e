// Puts a program together. The assembler, the built-in kernels and the compiler of Pallas all go through it.
//
//   ProgramBuilder builder(machine, "double");
//   builder.add(Op::kSadd, {{'S', kFirstScalar}, {'s', kFirstScalar}, {'s', builder.constant(2)}}, 1);
//   Program program = std::move(builder).finish(1);
#pragma once

#include <absl/container/flat_hash_map.h>

#include "core/program.h"

namespace podsim::core {

class ProgramBuilder {
 public:
  // The program starts with a buffer for each whole memory.
  ProgramBuilder(const Machine& machine, std::string name);

  const Machine& machine() const { return *machine_; }
  Program& program() { return program_; }
  const Program& program() const { return program_; }

  Register constant(std::int64_t value);
  Operand text(std::string_view text);

  // Gives a buffer its size and its start: after all earlier ones of its memory, unless `start` says otherwise.
  Status place(Buffer& buffer, double bytes, std::optional<std::int64_t> start = {});
  Status add_semaphore(std::string name, std::int64_t count, Semaphore::Checked checked);

  // An operand for branches, which may come before or after the instruction that it is bound to.
  Operand new_label();
  // To the instruction that is added next.
  void bind(const Operand& label);

  // The operands must be those of the opcode's signature.
  void add(Op op, std::span<const Operand> operands, int line);
  void add(Op op, std::initializer_list<Operand> operands, int line) {
    add(op, {operands.begin(), operands.end()}, line);
  }

  // Ends the code with an exit on this line.
  Program finish(int line) &&;

 private:
  const Machine* machine_;
  Program program_;
  absl::flat_hash_map<std::int64_t, Register> constants_{{0, kZero}};
  std::array<std::int64_t, kSpaceNames.size()> used_{};
  std::vector<int> labels_;
};

// Programs need MXUs as wide as a register.
Status check_programmable(const Machine& machine);

}  // namespace podsim::core
