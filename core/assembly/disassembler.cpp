// Writes a program as assembly. Its functions are declared in program.h.
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/text.h"
#include "core/program.h"

namespace podsim::core {
namespace {

// The smallest integer is no negated literal.
std::string integer_text(std::int64_t value) {
  return value == INT64_MIN ? "0x8000000000000000" : std::to_string(value);
}

std::string indexed(const std::string& name, const Operand& operand) {
  if (operand.reg == kZero)
    return operand.offset == 0 ? name : fmt::format("{}[{}]", name, integer_text(operand.offset));
  const std::string reg = register_name(operand.reg);
  return operand.offset == 0 ? fmt::format("{}[{}]", name, reg)
                             : fmt::format("{}[{} + {}]", name, reg, integer_text(operand.offset));
}

std::string operand_text(const Program& program, const Operand& operand) {
  switch (operand.type) {
    case 'a':
    case 'w':
    case 'c':
    case 'n':
      return indexed(program.buffers[operand.index].name, operand);
    case 'e':
      return indexed(program.semaphores[operand.index].name, operand);
    case 'l':
      return fmt::format("L{}", operand.index);
    case 'x':
      return fmt::format("mxu{}", operand.index);
    case 'u':
      return fmt::format("xlu{}", operand.index);
    case 't':
      return fmt::format("\"{}\"", program.texts[operand.index]);
    default:
      if (operand.reg < kZero) return register_name(operand.reg);
      const std::int64_t constant = program.constants[operand.reg - kZero];
      return operand.type == 'f' ? fmt::format("{}", std::bit_cast<double>(constant)) : integer_text(constant);
  }
}

}  // namespace

std::string disassemble(const Program& program, const Instruction& instruction) {
  std::vector<std::string> operands;
  for (const Operand& operand : program.operands_of(instruction)) operands.push_back(operand_text(program, operand));
  return fmt::format("{}{}{}", opcode(instruction.op).name, operands.empty() ? "" : " ", fmt::join(operands, ", "));
}

namespace {

std::string declarations_of(const Program& program) {
  std::string text = fmt::format(".cores {}\n", program.cores);
  if (program.launch_id) text += fmt::format(".launch_id {}\n", integer_text(*program.launch_id));
  if (!program.checks.bounds) text += ".unchecked bounds\n";
  if (!program.checks.semaphores) text += ".unchecked semaphores\n";
  std::array<std::int64_t, kSpaceNames.size()> ends{};
  for (const Buffer& buffer : std::span(program.buffers).subspan(kSpaceNames.size())) {
    if (buffer.bytes == 0) continue;
    std::int64_t& end = ends[static_cast<int>(buffer.space)];
    const bool whole = buffer.bytes % type_of(buffer.element).bytes == 0;
    text += fmt::format(
        ".buffer {} {} {}{}{}\n", buffer.name, kSpaceNames[static_cast<int>(buffer.space)],
        whole ? fmt::format("{}[{}]", type_of(buffer.element).name, buffer.elements()) : std::to_string(buffer.bytes),
        buffer.start == end ? "" : fmt::format(" at {}", buffer.start),
        buffer.role.empty() ? "" : "  # " + buffer.role);
    end = std::max(end, buffer.start + round_up(buffer.bytes, kGranuleBytes));
  }
  for (const Semaphore& semaphore : program.semaphores)
    text += fmt::format(".{} {}[{}]\n",
                        std::array{"sem", "checked_barrier", "barrier"}[static_cast<int>(semaphore.checked)],
                        semaphore.name, semaphore.count);
  for (const Fill& fill : program.fills) {
    text +=
        fmt::format(".fill {} {}{}\n", program.buffers[fill.buffer].name,
                    std::array{"", "iota ", "random "}[static_cast<int>(fill.pattern)], fmt::join(fill.numbers, ", "));
  }
  return text;
}

std::string code_of(const Program& program, bool shows_origins) {
  std::string text = declarations_of(program);
  std::vector<bool> is_target(program.code.size());
  for (const Operand& operand : program.operands) {
    if (operand.type == 'l') is_target[operand.index] = true;
  }
  for (size_t pc = 0; pc < program.code.size(); ++pc) {
    if (is_target[pc]) text += fmt::format("L{}:\n", pc);
    if (pc + 1 == program.code.size()) break;
    const int line = program.code[pc].line;
    const std::string instruction = disassemble(program, program.code[pc]);
    if (!shows_origins) {
      text += fmt::format("  {}\n", instruction);
    } else {
      text += fmt::format("  {:<48} # {}  {}\n", instruction, program.origins[line - 1], trim(program.lines[line - 1]));
    }
  }
  return text;
}

}  // namespace

std::string disassemble(const Program& program) { return code_of(program, !program.origins.empty()); }

void write_tables(const Program& program, std::ostream& out) {
  constexpr size_t kPerLine = 24;
  for (const Table& table : program.tables) {
    const std::span words(table.words);
    for (size_t first = 0; first < words.size() && out; first += kPerLine) {
      out << fmt::format(".table {}, {}: {}\n", program.buffers[table.buffer].name, table.chip,
                         fmt::join(words.subspan(first, std::min(kPerLine, words.size() - first)), ", "));
    }
  }
}

// FNV-1a, of 32 bits.
std::int64_t launch_id_of(const Program& program) {
  if (program.launch_id) return *program.launch_id;
  std::uint32_t hash = 2166136261;
  for (const char letter : code_of(program, false)) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
  return hash;
}

}  // namespace podsim::core
