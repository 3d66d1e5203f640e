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

  Status read(std::string_view name, Scanner& scanner, int line);
  // Refuses a value that no .const line took.
  Status check_values_used() const;

 private:
  Status constant(Scanner& scanner);
  Status alias(Scanner& scanner);
  Status buffer(Scanner& scanner);
  Status place_buffer(Scanner& scanner, Buffer& buffer);
  Status semaphore(Scanner& scanner);
  Status barrier(Scanner& scanner);
  Status table(Scanner& scanner);
  Status launch_id(Scanner& scanner);
  Status fill(Scanner& scanner);
  Status cores(Scanner& scanner);
  Status unchecked(Scanner& scanner);
  Status define(Scanner& scanner, std::string_view name, size_t column, Symbol::Sort sort, std::int64_t value);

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
