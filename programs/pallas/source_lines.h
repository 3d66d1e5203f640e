// Where in Python each instruction of a compiled kernel comes from.
#pragma once

#include <map>
#include <string>

#include "programs/pallas/mosaic.h"

namespace podsim::pallas {

// The lines of a compiled program. Those of the kernel's own file keep their numbers, and the rest follow.
class SourceLines {
 public:
  // Python files that can be found, as they are named or beside the program's, give the lines their text.
  SourceLines(const Mosaic& mosaic, const std::string& program_path, const std::string& call_place,
              core::Program& program);

  // 0 if the op does not say.
  int line_of(const bytecode::Op& op) const;
  int first_line() const { return first_line_; }
  // For what the runtime does on behalf of a line.
  int add(int beside, const std::string& doing);
  const std::string& origin(int line) const { return program_->origins[line - 1]; }

 private:
  const Mosaic* mosaic_;
  core::Program* program_;
  std::map<Mosaic::Origin, int> numbers_;
  int first_line_ = 0;
};

}  // namespace podsim::pallas
