// The lines that declare something instead of running.
#pragma once

#include <array>
#include <map>
#include <string>

#include "core/assembly/symbols.h"

namespace podsim::core {

// Values for .const lines, by name, from outside the program.
using ConstantValues = std::map<std::string, std::string>;

class Directives {
 public:
  Directives(const Machine& machine, Program& program, Symbols& symbols, const ConstantValues& values)
      : machine_(&machine), program_(&program), symbols_(&symbols), values_(&values) {}

  Status read(std::string_view name, Lexer& lexer, int line);
  // Refuses a value that no .const line took.
  Status check_values_used() const;

 private:
  Status constant(Lexer& lexer);
  Status alias(Lexer& lexer);
  Status buffer(Lexer& lexer);
  Status place_buffer(Lexer& lexer, Buffer& buffer);
  Status semaphore(Lexer& lexer);
  Status barrier(Lexer& lexer);
  Status table(Lexer& lexer);
  Status launch_id(Lexer& lexer);
  Status fill(Lexer& lexer);
  Status cores(Lexer& lexer);
  Status unchecked(Lexer& lexer);
  Status define(Lexer& lexer, std::string_view name, size_t column, Symbol::Sort sort, std::int64_t value);

  const Machine* machine_;
  Program* program_;
  Symbols* symbols_;
  const ConstantValues* values_;
  std::vector<std::string> constant_names_;
  std::map<std::pair<int, std::int64_t>, size_t> tables_;  // by buffer and chip
  std::array<std::int64_t, kSpaceNames.size()> used_{};
  int line_ = 0;
};

// "bounds" or "semaphores"
Status switch_off(Checks& checks, std::string_view name);

}  // namespace podsim::core
