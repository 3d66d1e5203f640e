#include "base/lexer.h"

#include <absl/strings/ascii.h>

namespace podsim {

const char* Lexer::here() {
  while (at_ < end()) {
    if (absl::ascii_isspace(*at_)) {
      ++at_;
      continue;
    }
    if (*at_ != '/' && syntax_->comment_marks.empty()) break;
    const std::string_view ahead(at_, end());
    const bool is_block = syntax_->is_like_c && ahead.starts_with("/*");
    if (!is_block && !ahead.starts_with("//") && syntax_->comment_marks.find(*at_) == std::string_view::npos) break;
    // A comment that runs to the end is left in place, so that an error there points at where it starts.
    const std::string_view closing = is_block ? "*/" : "\n";
    const size_t close = ahead.find(closing, is_block ? 2 : 1);
    if (close == std::string_view::npos) {
      text_.remove_suffix(ahead.size());
    } else {
      at_ += close + closing.size();
    }
  }
  return at_;
}

size_t Lexer::mark() {
  marked_ = here();
  return column();
}

Status Lexer::expect(std::string_view text) {
  mark();
  return take(text) ? ok() : bad_input("expected '{}'", text);
}

std::string_view Lexer::peek_word() {
  mark();
  return rest().substr(0, syntax_->word_length(rest()));
}

std::string_view Lexer::word() {
  const std::string_view next = peek_word();
  if (!next.empty()) skip(next.size());
  return next;
}

Result<std::string_view> Lexer::quoted() {
  mark();
  const std::string_view ahead = rest();
  for (size_t place = 1; place < ahead.size() && ahead[place] != '\n'; ++place) {
    if (ahead[place] == ahead[0]) {
      skip(place + 1);
      return ahead.substr(1, place - 1);
    }
    if (ahead[place] == '\\' && syntax_->is_like_c) ++place;
  }
  return bad_input("this quote is never closed");
}

}  // namespace podsim
