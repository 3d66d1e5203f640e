// An op as it was written, and the reading of its attributes.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace podsim::sharding {

// The copies of an op share this.
struct Spelling {
  struct Attribute {
    std::string_view key;
    std::string_view text;
    bool is_in_dictionary = false;
  };
  enum class Types : std::uint8_t { kFunction, kArrow, kResults };

  std::string_view name;
  int line = 0;
  std::string_view head;  // from its name up to its dictionary or its types
  std::string_view body;  // its regions of scalars, which are kept as text
  bool has_body_last = false;
  Types types = Types::kFunction;
  std::vector<Attribute> attributes;

  // Under any of these keys, also inside dimension numbers and windows; empty if it is absent.
  std::string_view find(std::initializer_list<std::string_view> keys) const;
  std::vector<std::int64_t> numbers(std::initializer_list<std::string_view> keys) const;
  std::int64_t number(std::initializer_list<std::string_view> keys, std::int64_t otherwise) const;
  // Of a custom call; otherwise empty.
  std::string_view target() const;
  bool calls_pallas() const { return target() == "tpu_custom_call"; }
  // The user gave it a sharding rule, which overrules any that is built in.
  bool has_custom_rule() const { return find({"sdy.sharding_rule"}).ends_with("custom>"); }
  // Of a constant: what stands between the brackets of dense<...>, or of HLO's constant(...).
  std::string_view literal() const;
  // "add" or "maximum", if its body is only that.
  std::string_view combiner() const;
};
// "add" from "stablehlo.add".
inline std::string_view without_dialect(std::string_view name) { return name.substr(name.find('.') + 1); }

// Those of [1, 2], array<i64: 1, 2>, 2 : i64, {1,2} or dense<1> : tensor<2xi64>.
std::vector<std::int64_t> numbers_in(std::string_view text);

}  // namespace podsim::sharding
