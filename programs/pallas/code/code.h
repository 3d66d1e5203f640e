// A kernel's code before it has registers: blocks of instructions on as many words as they like.
//
// Each word is written once. What must cross from one block to another goes through a variable, which is later given a
// home in a register or in memory.
#pragma once

#include <absl/container/inlined_vector.h>

#include <string>
#include <vector>

#include "core/program.h"

namespace podsim::pallas {

using core::Op;

// The content of a register, or a constant.
struct Word {
  int id = -1;

  explicit operator bool() const { return id >= 0; }
  friend bool operator==(Word, Word) = default;
};

// The files of registers come first.
enum class File : std::uint8_t { kMask, kVector, kScalar, kConstant, kReadOnly };
inline constexpr int kRegisterFiles = 3;

struct WordFacts {
  File file;
  std::int64_t number = 0;  // a constant, in which an f32 is its bits; or a read-only register
  bool has_equal_rows = false;
  bool has_equal_lanes = false;
  bool is_boolean = false;  // only 0 or 1
  int block = -1;           // where it is written
  int node = -1;
};

// In a buffer, or in an array of semaphores.
struct Address {
  int buffer = 0;
  Word base;  // absent if the offset says all
  std::int64_t offset = 0;
};

// In the place of a buffer: the offset is a variable's number, or 8 times that of a scalar register.
inline constexpr int kInVariable = -1;
inline constexpr int kInRegister = -2;

struct Argument {
  // NOLINTBEGIN(google-explicit-constructor): an instruction's arguments are written as a plain list.
  Argument(Word own) : word(own) {}
  Argument(const Address& address) : word(address.base), index(address.buffer), offset(address.offset) {}
  // NOLINTEND(google-explicit-constructor)
  // A unit, a text or a label.
  static Argument numbered(int number) { return Address{number}; }

  Word word;
  int index = 0;
  std::int64_t offset = 0;
  char type = 0;  // from the signature
};

struct Node {
  Op op;
  int line = 0;
  Word result;
  absl::InlinedVector<Argument, 3> arguments;
  bool is_repeatable = false;  // running it again, in any later block, gives the same
  double flops = 0;            // without padding, of the product that it begins

  core::Kind kind() const { return core::opcode(op).kind; }
  bool accesses_memory() const { return is_load(kind()) || is_store(kind()); }
  bool accesses_variable() const { return accesses_memory() && address().index == kInVariable; }
  bool accesses_home_register() const { return accesses_memory() && address().index == kInRegister; }
  // Of a load or store.
  const Argument& address() const { return arguments[0]; }
};

// Only the last node may branch.
using Block = std::vector<Node>;

struct Code {
  static constexpr int kGridStepVariable = 0;

  std::vector<WordFacts> words;
  std::vector<Block> blocks;
  std::vector<int> labels;  // their blocks
  std::vector<File> variables{File::kScalar};
  std::vector<std::string> texts;

  const WordFacts& operator[](Word word) const { return words[word.id]; }
  bool is_in_register(Word word) const { return word && words[word.id].file < File::kConstant; }
  Word add(WordFacts facts) {
    words.push_back(facts);
    return {count_of(words) - 1};
  }
};

// How a word of a file is loaded from a home, and stored there.
constexpr Op load_for(File file) {
  return file == File::kScalar ? Op::kSld64 : file == File::kMask ? Op::kMld : Op::kVld;
}
constexpr Op store_for(File file) {
  return file == File::kScalar ? Op::kSst64 : file == File::kMask ? Op::kMst : Op::kVst;
}

}  // namespace podsim::pallas
