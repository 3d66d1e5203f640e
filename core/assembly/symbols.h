// The names of a program, and the operands that are made of them.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "core/assembly/scanner.h"
#include "core/program.h"

namespace podsim::core {

struct Symbol {
  enum class Sort : std::uint8_t { kRegister, kConstant, kBuffer, kSemaphore, kMxu, kXlu };

  Sort sort;
  std::int64_t value;  // the register, the constant, or an index
  int line = 0;        // 0 for a built-in name, whose letter case is free
};

class Symbols {
 public:
  // Knows the registers, the units and the memories, and adds the memories to the program's buffers.
  Symbols(const Machine& machine, Program& program);

  Status define(std::string_view name, Symbol symbol);
  // Reads a name of this sort; `wanted` describes it for the error.
  Result<std::int64_t> read(Scanner& scanner, Symbol::Sort sort, std::string_view wanted) const;

  // Whole numbers with + - * / % << >> and brackets; numbers may have units, as in 4KiB; size(buffer).
  Result<std::int64_t> expression(Scanner& scanner, int least_precedence = 0, int depth = 0) const;
  // Real numbers, inf and nan, with + - * / and brackets: here 1/4 is 0.25.
  Result<double> number(Scanner& scanner, int depth = 0) const;

  // Any type of operand but a label.
  Result<Operand> operand(Scanner& scanner, char type);
  Register constant(std::int64_t value);

 private:
  const Symbol* find(std::string_view name) const;
  bool is_next(Scanner& scanner, Symbol::Sort sort) const;
  Result<std::int64_t> primary(Scanner& scanner, int depth) const;
  Result<double> real_primary(Scanner& scanner, int depth) const;
  Result<Operand> register_operand(Scanner& scanner, char type);
  Result<Operand> indexed_operand(Scanner& scanner, char type);
  char printed_type(Scanner& scanner) const;

  Program* program_;
  absl::flat_hash_map<std::string, Symbol> symbols_;
  absl::flat_hash_map<std::int64_t, Register> constants_;
};

}  // namespace podsim::core
