#include "core/builder.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/format.h"
#include "base/text.h"

namespace podsim::core {
namespace {

bool has_signature(std::span<const Operand> operands, std::string_view signature) {
  size_t index = 0;
  for (const char type : signature) {
    if (index == operands.size()) return signature.find('?') <= index;
    if (type != '?' && operands[index++].type != type && type != 'p') return false;
  }
  return index == operands.size();
}

}  // namespace

Status check_programmable(const Machine& machine) {
  if (machine.mxu_size == kLanes) return ok();
  return bad_input("programs need MXUs as wide as a register; leave mxu.size at {}", kLanes);
}

ProgramBuilder::ProgramBuilder(const Machine& machine, std::string name)
    : machine_(&machine), program_{.name = std::move(name)} {
  for (int index = 0; index < count_of(kSpaceNames); ++index) {
    const auto space = static_cast<Space>(index);
    program_.buffers.push_back(
        {.name = std::string(kSpaceNames[index]), .space = space, .bytes = size_of(machine, space).value});
  }
}

Register ProgramBuilder::constant(std::int64_t value) {
  const auto [entry, is_new] = constants_.emplace(value, kZero + program_.constants.size());
  if (is_new) program_.constants.push_back(value);
  return entry->second;
}

Operand ProgramBuilder::text(std::string_view text) {
  program_.texts.push_back(printable(std::string(text)));
  return {.type = 't', .index = count_of(program_.texts) - 1};
}

Status ProgramBuilder::place(Buffer& buffer, double bytes, std::optional<std::int64_t> start) {
  std::int64_t& used = used_[static_cast<int>(buffer.space)];
  const Bytes capacity = size_of(*machine_, buffer.space);
  buffer.start = start.value_or(used);
  if (const double end = static_cast<double>(buffer.start) + bytes; end > static_cast<double>(capacity.value)) {
    return bad_input("with {}, the buffers need {} of {}, and {} has {}; make them smaller", buffer.name,
                     format_bytes(end), title_of(buffer.space), machine_->name, format_bytes(capacity));
  }
  buffer.bytes = std::llround(bytes);
  used = std::max(used, buffer.start + round_up(buffer.bytes, kGranuleBytes));
  return ok();
}

Status ProgramBuilder::add_semaphore(std::string name, std::int64_t count, Semaphore::Checked checked) {
  constexpr int kMostSemaphores = 65'536;
  const int first = program_.semaphore_count();
  if (count < 1 || count > kMostSemaphores - first)
    return bad_input("a program has 1 to {}", counted(kMostSemaphores, "semaphore"));
  program_.semaphores.push_back({std::move(name), first, static_cast<int>(count), checked});
  return ok();
}

Operand ProgramBuilder::new_label() {
  labels_.push_back(-1);
  return {.type = 'l', .index = count_of(labels_) - 1};
}

void ProgramBuilder::bind(const Operand& label) { labels_[label.index] = count_of(program_.code); }

void ProgramBuilder::add(Op op, std::span<const Operand> operands, int line) {
  PODSIM_CHECK(has_signature(operands, opcode(op).signature));
  Instruction instruction{.op = op,
                          .kind = opcode(op).kind,
                          .operand_count = static_cast<std::uint8_t>(operands.size()),
                          .first_operand = count_of(program_.operands),
                          .line = line};
  size_t reads = 0;
  for (const Operand& operand : operands) {
    if (absl::ascii_isupper(operand.type)) {
      instruction.written = operand.reg;
    } else if (operand.type == 'x' || operand.type == 'u') {
      instruction.unit = static_cast<std::uint8_t>(operand.index);
    } else if (reads < instruction.read.size()) {
      instruction.read[reads++] = operand.reg;
    }
  }
  const auto is_value = [](const Operand& operand) { return operand.type != 's' && operand.type != 't'; };
  const bool prints_values = op == Op::kPrint && std::any_of(operands.begin(), operands.end(), is_value);
  const bool fills_smem = instruction.kind == Kind::kDma && program_.buffers[operands[0].index].space == Space::kSmem;
  program_.needs_values |= op == Op::kVextract || prints_values || fills_smem;
  program_.code.push_back(instruction);
  program_.operands.insert(program_.operands.end(), operands.begin(), operands.end());
}

Program ProgramBuilder::finish(int line) && {
  add(Op::kExit, {}, line);
  for (Operand& operand : program_.operands) {
    if (operand.type != 'l') continue;
    operand.index = labels_[operand.index];
    PODSIM_CHECK(operand.index >= 0);
  }
  return std::move(program_);
}

}  // namespace podsim::core
