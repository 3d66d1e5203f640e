// Takes the text of a program apart: assembly, MLIR or HLO. Blanks and comments are passed over before everything.
#pragma once

#include <algorithm>
#include <string_view>
#include "base/status.h"

namespace podsim {

// What differs between the languages.
struct Syntax {
  std::string_view comment_marks;  // beside "//", each starts a comment that ends with its line
  bool is_like_c = false;          // it has /* comments */, and in quotes a backslash escapes
  size_t (*word_length)(std::string_view rest) = nullptr;
};

// A copy can look ahead.
class Lexer {
 public:
  Lexer(std::string_view text, const Syntax& syntax)
      : syntax_(&syntax), text_(text), at_(text.data()), last_(at_), marked_(at_) {}

  // Where the next thing starts, and where the last one ended.
  const char* here();
  const char* last() const { return last_; }
  std::string_view since(const char* start) const { return {start, std::max(start, last_)}; }
  std::string_view rest() { return {here(), end()}; }

  bool at_end() { return here() == end(); }
  char peek() { return at_end() ? '\0' : *at_; }
  bool sees(std::string_view text) { return rest().starts_with(text); }
  // Whether this character follows the last thing at once.
  bool touches(char next) const { return last_ < end() && *last_ == next; }

  bool take(std::string_view text) {
    if (!sees(text)) return false;
    skip(text.size());
    return true;
  }
  Status expect(std::string_view text);
  void skip(size_t length) { last_ = at_ = here() + length; }
  // Empty if none comes next.
  std::string_view word();
  std::string_view peek_word();
  // What stands between the next character and its partner, on one line.
  Result<std::string_view> quoted();

  // An error belongs to the place where the last word began, or that was last marked. Columns count from 0.
  size_t column() const { return marked_ - text_.data(); }
  void point_at(size_t column) { marked_ = text_.data() + column; }
  // Marks what comes next, and returns its column.
  size_t mark();

 private:
  const char* end() const { return text_.data() + text_.size(); }

  const Syntax* syntax_;
  std::string_view text_;
  const char* at_;
  const char* last_;
  const char* marked_;
};

}  // namespace podsim
