// Reads the words of one line of assembly.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/status.h"

namespace podsim::core {

// An error belongs to the place where the last word began, which column() gives.
class Scanner {
 public:
  explicit Scanner(std::string_view line) : line_(line) {}

  // Comments start with '#', ';' or "//".
  bool at_end();
  char peek() { return at_end() ? '\0' : line_[next_]; }
  bool take(std::string_view symbol);
  Status expect(std::string_view symbol);

  // Letters, digits, '_' and '.'; a number's exponent may have a sign. Empty if none comes next.
  std::string_view word();
  std::string_view peek_word();
  Result<std::string> quoted_text();

  size_t column() const { return word_start_; }
  void point_at(size_t column) { word_start_ = column; }
  // The column of what comes next.
  size_t mark();

 private:
  std::string_view line_;
  size_t next_ = 0;
  size_t word_start_ = 0;
};

}  // namespace podsim::core
