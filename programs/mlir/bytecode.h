// Reads MLIR's bytecode, in version 0 of its format, in which JAX stores kernels.
//
// It knows the builtin types and attributes that kernels use. Those of other dialects are stored as their text. Types,
// attributes and values are referred to by their places in the module's lists, and all such places are checked.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"

namespace podsim::bytecode {

inline constexpr int kAbsent = -1;
inline constexpr std::int64_t kDynamic = INT64_MIN;

struct Type {
  enum class Kind : std::uint8_t { kScalar, kVector, kMemRef };

  Kind kind = Kind::kScalar;
  std::string name;  // of a scalar: i32, index, bf16, !tpu.semaphore
  int bits = 0;
  std::vector<std::int64_t> shape;
  int element = kAbsent;
  int memory_space = kAbsent;  // an attribute
};

struct Attribute {
  enum class Kind : std::uint8_t {
    kOther,
    kText,        // of another dialect
    kString,      // text
    kSymbol,      // items: its name
    kArray,       // items
    kDictionary,  // items: a name, its value, and so on
    kNumbers,     // an integer, the bits of a float, or a dense array
    kElements,    // text: the bytes of a vector's elements
    kCallSite,    // items: the callee's location, and the caller's
    kFileLine,    // items: the file; numbers: the line first
    kNamedPlace,  // items: the name, and the location
  };

  Kind kind = Kind::kOther;
  std::string_view text;
  std::vector<int> items;
  std::vector<std::int64_t> numbers;
};

struct Op;
// Kernels have one block in each region, or none.
struct Region {
  std::vector<int> arguments;
  std::vector<Op> ops;
};

struct Op {
  std::string_view name;  // without the dialect that it is stored under
  int location = kAbsent;
  int attributes = kAbsent;
  std::vector<int> operands;
  std::vector<int> results;
  std::vector<Region> regions;
};

struct Module {
  std::shared_ptr<const std::string> bytes;  // what views point into
  std::vector<Type> types;
  std::vector<Attribute> attributes;
  std::vector<int> value_types;
  Op root;

  // These take kAbsent too, and then give nothing.
  const Attribute& attribute(int index) const;
  int find(int dictionary, std::string_view key) const;
  // Of a string, a symbol or another dialect's attribute.
  std::string_view text(int index) const;
  // Also from an array of integers.
  std::vector<std::int64_t> numbers(int index) const;
  std::optional<std::int64_t> number(int index) const;
};

Result<Module> read_bytecode(std::string bytes);

}  // namespace podsim::bytecode
