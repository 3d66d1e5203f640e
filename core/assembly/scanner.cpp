#include "core/assembly/scanner.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace podsim::core {

bool Scanner::at_end() {
  next_ = std::min(line_.find_first_not_of(" \t", next_), line_.size());
  const std::string_view rest = line_.substr(next_);
  return rest.empty() || rest[0] == '#' || rest[0] == ';' || rest.starts_with("//");
}

size_t Scanner::mark() {
  at_end();
  return word_start_ = next_;
}

bool Scanner::take(std::string_view symbol) {
  if (at_end() || !line_.substr(next_).starts_with(symbol)) return false;
  next_ += symbol.size();
  return true;
}

Status Scanner::expect(std::string_view symbol) {
  mark();
  return take(symbol) ? ok() : bad_input("expected '{}'", symbol);
}

std::string_view Scanner::word() {
  const size_t start = mark();
  for (; next_ < line_.size(); ++next_) {
    const char c = line_[next_];
    const bool exponent_sign = (c == '-' || c == '+') && next_ > start && absl::ascii_isdigit(line_[start]) &&
                               absl::ascii_tolower(line_[next_ - 1]) == 'e' &&
                               absl::ascii_tolower(line_[start + 1]) != 'x';
    if (!absl::ascii_isalnum(c) && c != '_' && c != '.' && !exponent_sign) break;
  }
  return line_.substr(start, next_ - start);
}

std::string_view Scanner::peek_word() {
  const std::string_view next = word();
  next_ = word_start_;
  return next;
}

Result<std::string> Scanner::quoted_text() {
  mark();
  if (!take("\"")) return bad_input("expected text in double quotes");
  const size_t end = line_.find('"', next_);
  if (end == std::string_view::npos) return bad_input("the quote is not closed");
  std::string text(line_.substr(next_, end - next_));
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, ' ');
  next_ = end + 1;
  return text;
}

}  // namespace podsim::core
