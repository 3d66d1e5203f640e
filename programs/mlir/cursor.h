// A place in MLIR or HLO text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "base/lexer.h"
#include "programs/sharding/program.h"

namespace podsim::sharding {

// Like a stream, it keeps its first failure. From then on it is at the end, and all that it reads is empty, so a reader
// need only ask ok() before it relies on what it has read.
class Cursor : private Lexer {
 public:
  // A word is letters, digits and _ . $ -.
  explicit Cursor(std::string_view text);

  using Lexer::at_end, Lexer::here, Lexer::last, Lexer::peek, Lexer::sees, Lexer::since, Lexer::take, Lexer::touches,
      Lexer::word;

  bool ok() const { return status_.ok(); }
  const Status& status() const { return status_; }
  // Does nothing if the status is ok.
  void take_status(const Status& status);
  void refuse(const char* place, const std::string& what) { take_status(mistake_at(place, what)); }
  // "expected WHAT, not ..."
  void fail(std::string_view expected);

  void expect(std::string_view text);
  // Fails here if that is deeper than input may nest.
  void check_depth(int depth);
  // Without its quotes, which may be single ones.
  std::string_view string();
  // After @
  std::string_view symbol();
  // The least, if there is none.
  std::int64_t integer(std::int64_t least, std::int64_t most, std::string_view what);
  // From an opening bracket to its partner, with both.
  std::string_view group();
  // Up to a comma or a closing bracket that is not inside brackets.
  std::string_view item();

  // Calls read() for each item between the brackets.
  template <typename Read>
  void list(std::string_view open, std::string_view close, Read read) {
    expect(open);
    if (!ok() || take(close)) return;
    for (read(); take(",");) read();
    if (!take(close)) fail(fmt::format("',' or '{}'", close));
  }

  // Or for the one item, if there are no brackets.
  template <typename Read>
  void one_or_list(std::string_view open, std::string_view close, Read read) {
    if (sees(open)) {
      list(open, close, read);
    } else {
      read();
    }
  }

 private:
  // Whether it has passed a string, an arrow, a word, or any other character but a bracket.
  bool skip_plain();

  Status status_;
};

}  // namespace podsim::sharding
