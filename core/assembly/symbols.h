// The names of a program, and the operands that are made of them.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/lexer.h"
#include "core/builder.h"

namespace podsim::core {

// A word is letters, digits, '_' and '.'; a number's exponent may have a sign. Comments start with '#', ';' or "//".
Lexer lexer_for(std::string_view line);

struct Symbol {
  enum class Sort : std::uint8_t { kRegister, kConstant, kBuffer, kSemaphore, kMxu, kXlu };

  Sort sort;
  std::int64_t value;  // the register, the constant, or an index
  int line = 0;        // 0 for a built-in name, whose letter case is free
};

class Symbols {
 public:
  // Knows the registers, the units and the memories.
  explicit Symbols(ProgramBuilder& builder);

  Status define(std::string_view name, Symbol symbol);
  // Reads a name of this sort; `wanted` describes it for the error.
  Result<std::int64_t> read(Lexer& lexer, Symbol::Sort sort, std::string_view wanted) const;

  // Whole numbers with + - * / % << >> and brackets; numbers may have units, as in 4KiB; size(buffer).
  Result<std::int64_t> expression(Lexer& lexer, int least_precedence = 0, int depth = 0) const;
  // Real numbers, inf and nan, with + - * / and brackets: here 1/4 is 0.25.
  Result<double> number(Lexer& lexer, int depth = 0) const;

  // Any type of operand but a label.
  Result<Operand> operand(Lexer& lexer, char type);

 private:
  const Symbol* find(std::string_view name) const;
  bool is_next(Lexer& lexer, Symbol::Sort sort) const;
  Result<std::int64_t> primary(Lexer& lexer, int depth) const;
  Result<double> real_primary(Lexer& lexer, int depth) const;
  Result<Operand> register_operand(Lexer& lexer, char type);
  Result<Operand> indexed_operand(Lexer& lexer, char type);
  char printed_type(Lexer& lexer) const;

  ProgramBuilder* builder_;
  const Program* program_;
  absl::flat_hash_map<std::string, Symbol> symbols_;
};

}  // namespace podsim::core
