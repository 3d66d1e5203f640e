// Writes code. It converts each argument to the file that its instruction wants, brings it in from the block that made
// it, and writes no pure instruction twice in a block.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/functional/function_ref.h>

#include <map>

#include "programs/pallas/code/code.h"

namespace podsim::pallas {

using Pattern = std::array<std::int32_t, core::kVectorWords>;

inline constexpr std::int64_t kMostInstructions = 2'000'000;

struct Variable {
  int number = 0;
};

class Emitter {
 public:
  // The patterns will lie in this buffer.
  Emitter(const Machine& machine, int pattern_buffer);

  const Machine& machine() const { return *machine_; }
  Code& code() { return code_; }
  const WordFacts& facts(Word word) const { return code_[word]; }
  const std::vector<Pattern>& patterns() const { return patterns_; }
  // Whether the kernel has too many instructions. It will then be refused, so a rule may stop early.
  bool is_full(std::int64_t more = 0) const { return size_ + more > kMostInstructions; }

  int line() const { return line_; }
  void set_line(int line) { line_ = line; }

  Word constant(std::int64_t value);
  Word real(float value) { return constant(std::bit_cast<std::int32_t>(value)); }
  std::optional<std::int64_t> value_of(Word word) const;
  Word read_only(std::string_view name);
  // A constant vector or mask, which is loaded from VMEM.
  Word pattern(const Pattern& words, File file);
  Argument text(const std::string& text);

  // The arguments leave out the operand that the instruction writes; that word is returned.
  Word emit(Op op, std::span<const Argument> arguments);
  Word emit(Op op, std::initializer_list<Argument> arguments) { return emit(op, {arguments.begin(), arguments.end()}); }
  Node& last_node() { return code_.blocks.back().back(); }
  // Null for a constant.
  const Node* definition(Word word) const;
  // Records that the word's rows, or its lanes, are all equal, where its instruction does not show that.
  Word note_equal(Word word, bool rows, bool lanes);
  // As an operand with this letter of a signature.
  Word converted(Word word, char type);

  Variable variable(File file);
  void assign(Variable variable, Word word);
  Word read(Variable variable);
  // For a variable that is not assigned again while the word is in use: other blocks then read it for themselves.
  Word read_steady(Variable variable);

  Argument label();
  void place(const Argument& label);
  void jump(const Argument& label);
  void branch(Op op, Word a, Word b, const Argument& label);
  // If the word is not 0.
  void when(Word test, absl::FunctionRef<void()> body);
  // From 0 up to the count.
  void repeat(Word count, absl::FunctionRef<void(Word)> body);

 private:
  Word imported(Word word);
  Word append(Node node);
  void begin_block();

  const Machine* machine_;
  int pattern_buffer_;
  Code code_;
  int line_ = 1;
  std::int64_t size_ = 0;
  std::vector<Pattern> patterns_;
  std::map<Pattern, int> pattern_numbers_;
  absl::flat_hash_map<std::int64_t, Word> constants_;
  absl::flat_hash_map<int, Variable> homes_;  // of words that other blocks use

  // Of the present block.
  absl::flat_hash_map<absl::InlinedVector<std::int64_t, 7>, Word> written_;
  absl::flat_hash_map<int, Word> imports_;
};

}  // namespace podsim::pallas
