// The lines that declare something instead of running.
#pragma once

#include <map>
#include <string>

#include "core/assembly/symbols.h"

namespace podsim::core {

// Values for .const lines, by name, from outside the program.
using ConstantValues = std::map<std::string, std::string>;

class Directives {
 public:
  Directives(ProgramBuilder& builder, Symbols& symbols, const ConstantValues& values)
      : builder_(&builder),
        machine_(&builder.machine()),
        program_(&builder.program()),
        symbols_(&symbols),
        values_(&values) {}

  Status read(std::string_view name, Lexer& lexer, int line);
  // Refuses a value that no .const line took.
  Status check_values_used() const;

 private:
  Status constant(Lexer& lexer);
  Status alias(Lexer& lexer);
  Status buffer(Lexer& lexer);
  Status place_buffer(Lexer& lexer, Buffer& buffer);
  Status semaphores(Lexer& lexer, Semaphore::Checked checked);
  Status semaphore(Lexer& lexer) { return semaphores(lexer, Semaphore::Checked::kAtEachExit); }
  Status barrier(Lexer& lexer) { return semaphores(lexer, Semaphore::Checked::kNotAtAll); }
  Status checked_barrier(Lexer& lexer) { return semaphores(lexer, Semaphore::Checked::kAtLastExit); }
  Status table(Lexer& lexer);
  Status launch_id(Lexer& lexer);
  Status fill(Lexer& lexer);
  Status cores(Lexer& lexer);
  Status unchecked(Lexer& lexer);
  Status define(Lexer& lexer, std::string_view name, size_t column, Symbol::Sort sort, std::int64_t value);

  ProgramBuilder* builder_;
  const Machine* machine_;
  Program* program_;
  Symbols* symbols_;
  const ConstantValues* values_;
  std::vector<std::string> constant_names_;
  std::map<std::pair<int, std::int64_t>, size_t> tables_;  // by buffer and chip
  int line_ = 0;
};

// "bounds" or "semaphores"
Status switch_off(Checks& checks, std::string_view name);

}  // namespace podsim::core
