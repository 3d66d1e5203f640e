// An assembled program. It is decoded once, and shared by all cores.
#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <algorithm>
#include "base/machine.h"
#include "core/elements.h"
#include "core/isa.h"

namespace podsim::core {

// Each core has its own VMEM and SMEM. The chip's cores share CMEM and HBM.
enum class Space : std::uint8_t { kHbm, kCmem, kVmem, kSmem };
inline constexpr std::array<std::string_view, 4> kSpaceNames{"hbm", "cmem", "vmem", "smem"};
inline constexpr std::array<std::string_view, 4> kSpaceTitles{"HBM", "CMEM", "VMEM", "SMEM"};
constexpr std::string_view title_of(Space space) { return kSpaceTitles[static_cast<int>(space)]; }

inline Bytes size_of(const Machine& machine, Space space) {
  return std::array{machine.hbm_size, machine.cmem_size, machine.vmem_size, machine.smem_size}[static_cast<int>(space)];
}

// One numbering covers all registers and constants, so that an instruction reads and waits for any of them alike.
using Register = std::uint32_t;
inline constexpr Register kVectorRegisters = 32;
inline constexpr Register kFirstMask = kVectorRegisters;
inline constexpr Register kFirstScalar = kFirstMask + 8;
inline constexpr Register kFirstReadOnly = kFirstScalar + 32;
inline constexpr auto kReadOnlyNames = std::to_array<std::string_view>(
    {"launches", "core", "cores", "chip", "chips", "host", "hosts", "chip.x", "chip.y", "chip.z", "chips.x", "chips.y",
     "chips.z", "next.x", "prev.x", "next.y", "prev.y", "next.z", "prev.z"});
inline constexpr Register kNowhere = kFirstReadOnly + kReadOnlyNames.size();  // written by what writes nothing
inline constexpr Register kZero = kNowhere + 1;                               // the first constant
constexpr Register read_only_register(std::string_view name) {
  return kFirstReadOnly + (std::find(kReadOnlyNames.begin(), kReadOnlyNames.end(), name) - kReadOnlyNames.begin());
}
// A compiled kernel keeps the number of its grid step here, counted from 1.
inline constexpr Register kGridStep = kFirstReadOnly - 1;

struct Buffer {
  std::string name;
  Space space;
  Element element = Element::kF32;
  std::int64_t start = 0;
  std::int64_t bytes = 0;
  int line = 0;             // 0 for the buffers named after the memories, which span them
  std::string role;         // to a compiled kernel, such as "the blocks of arg0"
  bool is_private = false;  // only its core's loads and stores touch it, so it cannot race

  std::int64_t elements() const { return bytes / type_of(element).bytes; }
};

struct Semaphore {
  // A barrier outlives a launch, since a neighbour may already be in the next.
  enum class Checked : std::uint8_t { kAtEachExit, kAtLastExit, kNotAtAll };

  std::string name;
  int first = 0;
  int count = 1;
  Checked checked = Checked::kAtEachExit;
  std::optional<int> scratch_argument;  // for XLA's message, if not its place among the semaphores
};

// Words that a buffer in SMEM starts with, on one chip.
struct Table {
  int buffer;
  ChipId chip;
  std::vector<std::int32_t> words;
};

// Values that a buffer starts with, if values are computed.
struct Fill {
  enum class Pattern : std::uint8_t { kRepeat, kIota, kRandom };

  int buffer;
  Pattern pattern;
  std::vector<double> numbers;  // to repeat; the start and step; or the seed
};

struct Operand {
  // A letter of the signature. What `print` takes becomes s, v, m, a or t.
  char type;
  Register reg = kZero;
  int index = 0;            // of the buffer, semaphore, unit, text or target instruction
  std::int64_t offset = 0;  // added to `reg` in an address or semaphore
};

struct Instruction {
  Op op;
  Kind kind;
  std::uint8_t unit = 0;
  std::uint8_t operand_count = 0;
  Register written = kNowhere;
  std::array<Register, 3> read{kZero, kZero, kZero};  // the first three; only DMAs and signals have more
  int first_operand = 0;
  int line = 0;
};

struct Checks {
  bool bounds = true;
  bool semaphores = true;
};

struct Program {
  std::string name;
  std::vector<std::string> lines;
  std::vector<std::string> origins;  // of a compiled kernel: where each line is in Python, such as "kernels.py:62"
  std::vector<std::int64_t> grid;    // likewise: its step is the number that a grid point spells in these radices
  std::vector<Instruction> code;     // ends with exit
  std::vector<Operand> operands;
  std::vector<std::int64_t> constants{0};  // from kZero; those of f32 operands hold the bits of a double
  std::vector<std::string> texts;
  std::vector<Buffer> buffers;
  std::vector<Semaphore> semaphores;
  std::vector<Fill> fills;
  std::vector<Table> tables;
  std::optional<std::int64_t> launch_id;  // in place of the fingerprint
  int cores = 1;
  Checks checks;
  bool needs_values = false;  // vector values reach its scalars or its output

  std::span<const Operand> operands_of(const Instruction& instruction) const {
    return {operands.data() + instruction.first_operand, instruction.operand_count};
  }
  int semaphore_count() const { return semaphores.empty() ? 0 : semaphores.back().first + semaphores.back().count; }
};

// With spaces for its control characters.
std::string printable(std::string text);
// "line 12", or "kernels.py:62"
std::string line_words(const Program& program, int line);
// "hello.s:12", or "kernels.py:62"
std::string place_of_line(const Program& program, int line);
// Empty outside the grid loop.
std::vector<std::int64_t> grid_point(const Program& program, std::int64_t step);
// " at grid point (0, 3)", or nothing.
std::string grid_words(const std::vector<std::int64_t>& point);
// The declaration that a semaphore's number falls in.
const Semaphore* semaphore_numbered(const Program& program, int number);
// "s3", "v0", "core"
std::string register_name(Register reg);
// "done" or "done[1]", from its number among a core's semaphores.
std::string semaphore_name(const Program& program, int number);
// As the assembler reads it, with constants worked out. A target is "L" and its instruction's number.
std::string disassemble(const Program& program, const Instruction& instruction);
// A program that runs the same, once its tables follow.
std::string disassemble(const Program& program);
void write_tables(const Program& program, std::ostream& out);
// The launch id: the one that it gives, or a fingerprint of all but its comments and tables.
std::int64_t launch_id_of(const Program& program);

}  // namespace podsim::core
