// A place in MLIR or HLO text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "programs/sharding/program.h"

namespace podsim::sharding {

// Blanks and comments are passed over before everything. What is not as expected throws a Mistake.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : at_(text.data()), end_(at_ + text.size()), last_(at_) {}

  // Where the next thing starts, and where the last one ended.
  const char* here();
  const char* last() const { return last_; }
  std::string_view since(const char* start) const { return {start, static_cast<size_t>(last_ - start)}; }
  char peek() { return here() < end_ ? *at_ : '\0'; }
  bool at_end() { return here() == end_; }
  bool sees(std::string_view text) { return here() < end_ && std::string_view(at_, end_ - at_).starts_with(text); }

  bool take(std::string_view text);
  void expect(std::string_view text);
  // Letters, digits and _ . $ -; empty if there is none.
  std::string_view word();
  // Without its quotes, which may be single ones.
  std::string_view string();
  // After @
  std::string_view symbol();
  std::int64_t integer(std::int64_t least, std::int64_t most, std::string_view what);
  // From an opening bracket to its partner, with both.
  std::string_view group();
  // Up to a comma or a closing bracket that is not inside brackets.
  std::string_view item();

  // Calls read() for each item between the brackets.
  template <typename Read>
  void list(std::string_view open, std::string_view close, Read read) {
    expect(open);
    if (take(close)) return;
    for (read(); take(",");) read();
    if (!take(close)) fail(fmt::format("',' or '{}'", close));
  }

  // "expected WHAT, not ..."
  [[noreturn]] void fail(std::string_view expected);

 private:
  const char* at_;
  const char* end_;
  const char* last_;
};

}  // namespace podsim::sharding
