#include "programs/mlir/cursor.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>

#include "base/limits.h"
#include "base/text.h"

namespace podsim::sharding {

const char* Cursor::here() {
  while (at_ < end_) {
    if (absl::ascii_isspace(*at_)) {
      ++at_;
    } else if (*at_ == '/' && at_ + 1 < end_ && (at_[1] == '/' || at_[1] == '*')) {
      const std::string_view rest(at_, end_ - at_);
      const size_t close = rest.find(at_[1] == '/' ? "\n" : "*/", 2);
      at_ = close == std::string_view::npos ? end_ : at_ + close + (at_[1] == '/' ? 1 : 2);
    } else {
      break;
    }
  }
  return at_;
}

bool Cursor::take(std::string_view text) {
  if (!sees(text)) return false;
  last_ = at_ += text.size();
  return true;
}

void Cursor::expect(std::string_view text) {
  if (!take(text)) fail(fmt::format("'{}'", text));
}

std::string_view Cursor::word() {
  const char* start = here();
  while (at_ < end_ && (absl::ascii_isalnum(*at_) || *at_ == '_' || *at_ == '.' || *at_ == '$' ||
                        (*at_ == '-' && at_ + 1 < end_ && at_[1] != '>')))
    ++at_;
  if (at_ > start) last_ = at_;
  return {start, static_cast<size_t>(at_ - start)};
}

std::string_view Cursor::string() {
  const char mark = peek();
  if (mark != '"' && mark != '\'') fail("a name in quotes");
  const char* start = ++at_;
  for (; at_ < end_ && *at_ != mark && *at_ != '\n'; ++at_) at_ += *at_ == '\\' && at_ + 1 < end_ ? 1 : 0;
  if (at_ == end_ || *at_ != mark) throw Mistake(start - 1, "this quote is never closed");
  last_ = ++at_;
  return {start, static_cast<size_t>(at_ - 1 - start)};
}

std::string_view Cursor::symbol() {
  expect("@");
  return peek() == '"' ? string() : word();
}

std::int64_t Cursor::integer(std::int64_t least, std::int64_t most, std::string_view what) {
  std::int64_t number = 0;
  const auto [next, error] = std::from_chars(here(), end_, number);
  if (error != std::errc() || number < least || number > most) fail(fmt::format("{} from {} to {}", what, least, most));
  last_ = at_ = next;
  return number;
}

std::string_view Cursor::group() {
  constexpr std::string_view kOpening = "([{<";
  constexpr std::string_view kClosing = ")]}>";
  const char* start = here();
  if (kOpening.find(peek()) == std::string_view::npos) fail("an opening bracket");
  std::string owed;
  do {
    if (at_end()) fail(fmt::format("'{}'", owed.back()));
    if (*at_ == '"') {
      string();
    } else if (take("->") || take("<=")) {
      continue;
    } else if (const size_t kind = kOpening.find(*at_); kind != std::string_view::npos) {
      owed += kClosing[kind];
      if (owed.size() > kMaxNesting) throw Mistake(at_, fmt::format("nested more than {} levels deep", kMaxNesting));
      ++at_;
    } else if (kClosing.find(*at_) != std::string_view::npos) {
      expect({&owed.back(), 1});
      owed.pop_back();
    } else if (word().empty()) {
      ++at_;
    }
  } while (!owed.empty());
  return since(start);
}

std::string_view Cursor::item() {
  const char* start = here();
  while (!at_end() && std::string_view(",)]}>").find(*at_) == std::string_view::npos) {
    if (*at_ == '"') {
      string();
    } else if (take("->") || take("<=")) {
      continue;
    } else if (std::string_view("([{<").find(*at_) != std::string_view::npos) {
      group();
    } else if (word().empty()) {
      last_ = ++at_;
    }
  }
  if (last_ <= start) fail("a value");
  return since(start);
}

void Cursor::fail(std::string_view expected) {
  constexpr size_t kShown = 20;
  const std::string_view rest(here(), std::min<size_t>(kShown, end_ - here()));
  throw Mistake(at_, fmt::format("expected {}, not {}", expected,
                                 rest.empty() ? "the end; is the file cut short?"
                                              : quote(rest.substr(0, rest.find_first_of("\r\n")))));
}

}  // namespace podsim::sharding
