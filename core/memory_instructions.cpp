// Loads, stores, and the check of an index.
#include "core/tensor_core.h"

namespace podsim::core {

void TensorCore::access_memory(const Instruction& instruction) {
  Access access = access_of(*program_, instruction);
  const Operand& operand = *access.operand;
  const Buffer& buffer = program_->buffers[operand.index];
  access.offset = value(operand);
  const bool is_inside = access.is_plainly_inside(buffer);
  if (!is_inside) {
    const std::string spelling = fmt::format("{} [{}:[%s{}]]", opcode(instruction.op).name,
                                             kSpaceNames[static_cast<int>(buffer.space)], pointer_number(operand));
    if (auto halt = check_access(*program_, shared_->loaded->checks, access, pc_, spelling))
      return stop(*std::move(halt));
  }
  const std::int64_t address = is_inside ? buffer.start + access.offset : address_of(*program_, access);
  if (access.stride == access.bytes) access.bytes *= std::exchange(access.steps, 1);
  for (std::int64_t row = 0; run_state_->races != nullptr && !buffer.is_private && row < access.steps; ++row)
    run_state_->races->access(origin(), buffer.space, address + row * access.stride, access.bytes,
                              is_store(instruction.kind));
  if (uses_smem(instruction.kind)) return move_scalar(instruction, address);
  if (datapath_) move_vector(instruction, access, shared_->memories->of(buffer.space, id_), address);
}

void TensorCore::move_scalar(const Instruction& instruction, std::int64_t address) {
  Memory& memory = shared_->memories->of(Space::kSmem, id_);
  const std::int64_t stored = scalars_[instruction.read[1]];
  const auto word = static_cast<std::int32_t>(stored);
  if (instruction.op == Op::kSld) scalars_[instruction.written] = memory.word_at(address);
  if (instruction.op == Op::kSld64) memory.read(address, &scalars_[instruction.written], sizeof stored);
  if (instruction.op == Op::kSst) memory.write(address, &word, sizeof word);
  if (instruction.op == Op::kSst64) memory.write(address, &stored, sizeof stored);
}

void TensorCore::move_vector(const Instruction& instruction, const Access& access, Memory& memory,
                             std::int64_t address) {
  const auto row_of = [&](auto& vector, std::int64_t row) { return vector.data() + row * access.bytes / 4; };
  if (is_load(instruction.kind)) {
    Vector& loaded = (*datapath_)[instruction.written];
    for (std::int64_t row = 0; row < access.steps; ++row)
      memory.read(address + row * access.stride, row_of(loaded, row), access.bytes);
    std::fill(row_of(loaded, access.steps), loaded.data() + kVectorWords, 0);
    if (instruction.op != Op::kMld) return;
    for (std::uint32_t& word : loaded) word = word != 0 ? 1 : 0;
    return;
  }
  const Vector& stored = (*datapath_)[instruction.read[1]];
  if (const Register mask = instruction.read[2]; mask < kFirstScalar) {
    Vector mixed;
    memory.read(address, mixed.data(), kVectorBytes);
    for (int i = 0; i < kVectorWords; ++i) mixed[i] = (*datapath_)[mask][i] != 0 ? stored[i] : mixed[i];
    return memory.write(address, mixed.data(), kVectorBytes);
  }
  for (std::int64_t row = 0; row < access.steps; ++row)
    memory.write(address + row * access.stride, row_of(stored, row), access.bytes);
}

void TensorCore::check_bounds(const Instruction& instruction) {
  const auto [first, count, size] =
      std::tuple(scalars_[instruction.read[0]], scalars_[instruction.read[1]], scalars_[instruction.read[2]]);
  if (!shared_->loaded->checks.bounds || (first >= 0 && count >= 0 && count <= size && first <= size - count)) return;
  const std::span<const Operand> operands = program_->operands_of(instruction);
  const auto text = [&](size_t index, const char* otherwise) {
    return index < operands.size() ? program_->texts[operands[index].index] : otherwise;
  };
  const std::string indices = count == 1  ? fmt::format("index {}", first)
                              : count < 1 ? fmt::format("{} indices from {}", count, first)
                                          : fmt::format("indices {} to {}", first, wrapping_sum(first, count - 1));
  Halt halt =
      failed_bounds_check(pc_, pointer_number(operands[0]), text(4, "scheckbounds"),
                          {fmt::format("It takes {} of {}, whose size is {}.", indices, text(3, "a dimension"), size)});
  halt.remedy = first < 0 ? "A negative index does not count from the end here; skip such entries, or clamp them."
                          : "Check the index arithmetic, the tables that it reads, and the size of the grid.";
  stop(std::move(halt));
}

}  // namespace podsim::core
