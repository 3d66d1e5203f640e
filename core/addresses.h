// The checks on every access to memory.
#pragma once

#include <optional>

#include "core/halts/halt.h"
#include "core/program.h"

namespace podsim::core {

// Sums and products of a guest's values wrap, as on the hardware.
inline std::int64_t wrapping_sum(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

// `steps` runs of `bytes`, `stride` apart, from `offset` in a buffer. The counts are not negative.
struct Access {
  const Operand* operand;
  std::int64_t offset;
  std::int64_t bytes;
  int alignment;
  std::int64_t steps = 1;
  std::int64_t stride = 0;

  double extent() const {
    return static_cast<double>(steps - 1) * static_cast<double>(stride) + static_cast<double>(bytes);
  }
  bool is_plainly_inside(const Buffer& buffer) const {
    if (offset < 0 || ((offset | stride) & (alignment - 1)) != 0) return false;
    return steps == 1 ? offset <= buffer.bytes - bytes : extent() <= static_cast<double>(buffer.bytes - offset);
  }
};

// Of a load or store, as if its address's register held 0.
inline Access access_of(const Program& program, const Instruction& instruction) {
  const Operand* const operands = &program.operands[instruction.first_operand];
  const Operand& address = operands[is_store(instruction.kind) ? 0 : 1];
  if (uses_smem(instruction.kind)) {
    const int bytes = is_one_of(instruction.op, Op::kSld64, Op::kSst64) ? 8 : 4;
    return {&address, address.offset, bytes, bytes};
  }
  if (!moves_rows(instruction.op)) return {&address, address.offset, kVectorBytes, kGranuleBytes};
  const auto constant = [&](int index) { return program.constants[operands[index].reg - kZero]; };
  return {&address, address.offset, constant(2), static_cast<int>(constant(2)), constant(3), constant(4)};
}

// Leaving the buffer is a bounds check. With those off, or in a buffer that is a whole memory, only leaving the memory
// halts, and CMEM not even then. `spelling` is the instruction as XLA would name it.
std::optional<Halt> check_access(const Program& program, const Checks& checks, const Access& access, int pc,
                                 const std::string& spelling);

// Where an access that passed begins in its memory.
std::int64_t address_of(const Program& program, const Access& access);

// The number in XLA's "%s3" for an operand: its register, or a made-up one for a constant address.
int pointer_number(const Operand& operand);

}  // namespace podsim::core
