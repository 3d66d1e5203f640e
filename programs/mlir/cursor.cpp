#include "programs/mlir/cursor.h"

#include <absl/strings/ascii.h>
#include <charconv>
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

namespace podsim::sharding {
namespace {

constexpr std::string_view kOpening = "([{<";
constexpr std::string_view kClosing = ")]}>";

size_t word_length(std::string_view rest) {
  size_t length = 0;
  for (const char next : rest) {
    const bool is_hyphen = next == '-' && length + 1 < rest.size() && rest[length + 1] != '>';
    if (!absl::ascii_isalnum(next) && next != '_' && next != '.' && next != '$' && !is_hyphen) break;
    ++length;
  }
  return length;
}

constexpr Syntax kSyntax{"", true, word_length};

}  // namespace

Cursor::Cursor(std::string_view text) : Lexer(text, kSyntax) {}

void Cursor::take_status(const Status& status) {
  if (status.ok()) return;
  status_.Update(status);
  skip(rest().size());
}

void Cursor::fail(std::string_view expected) {
  constexpr size_t kShown = 20;
  if (!ok()) return;
  const std::string_view next = rest().substr(0, kShown);
  refuse(here(), fmt::format("expected {}, not {}", expected,
                             next.empty() ? "the end; is the file cut short?"
                                          : quote(next.substr(0, next.find_first_of("\r\n")))));
}

void Cursor::expect(std::string_view text) {
  if (!take(text)) fail(fmt::format("'{}'", text));
}

void Cursor::check_depth(int depth) {
  if (depth > kMaxNesting) refuse(here(), fmt::format("nested more than {} levels deep", kMaxNesting));
}

std::string_view Cursor::string() {
  if (peek() != '"' && peek() != '\'') fail("a name in quotes");
  const Result<std::string_view> inside = quoted();
  if (!inside.ok()) refuse(here(), message_of(inside.status()));
  return inside.value_or(rest());
}

std::string_view Cursor::symbol() {
  expect("@");
  return peek() == '"' ? string() : word();
}

std::int64_t Cursor::integer(std::int64_t least, std::int64_t most, std::string_view what) {
  std::int64_t number = 0;
  const char* start = here();
  const auto [next, error] = std::from_chars(start, start + rest().size(), number);
  if (error != std::errc() || number < least || number > most) {
    fail(fmt::format("{} from {} to {}", what, least, most));
    return least;
  }
  skip(next - start);
  return number;
}

bool Cursor::skip_plain() {
  const char next = peek();
  if (next == '"') {
    string();
  } else if (!take("->") && !take("<=") && word().empty()) {
    if (kOpening.find(next) != std::string_view::npos || kClosing.find(next) != std::string_view::npos) return false;
    skip(1);
  }
  return true;
}

std::string_view Cursor::group() {
  const char* start = here();
  if (kOpening.find(peek()) == std::string_view::npos || sees("<=")) fail("an opening bracket");
  std::string owed;
  while (ok()) {
    if (at_end()) {
      fail(fmt::format("'{}'", owed.back()));
    } else if (skip_plain()) {
      continue;
    } else if (const size_t kind = kOpening.find(peek()); kind != std::string_view::npos) {
      owed += kClosing[kind];
      check_depth(count_of(owed));
      take(kOpening.substr(kind, 1));
    } else {
      expect({&owed.back(), 1});
      owed.pop_back();
      if (owed.empty() && ok()) return since(start);
    }
  }
  return rest();
}

std::string_view Cursor::item() {
  const char* start = here();
  while (!at_end() && peek() != ',' && kClosing.find(peek()) == std::string_view::npos) {
    if (!skip_plain()) group();
  }
  if (last() <= start) fail("a value");
  return ok() ? since(start) : rest();
}

}  // namespace podsim::sharding
