#include "programs/sharding/spelling.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace podsim::sharding {
namespace {

// The value that follows "key = " somewhere in the text.
std::string_view nested_value(std::string_view text, std::string_view key) {
  for (size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
    const std::string_view rest = trim(text.substr(at + key.size()));
    if ((at > 0 && (absl::ascii_isalnum(text[at - 1]) || text[at - 1] == '_')) || !rest.starts_with('=')) continue;
    size_t end = 1;
    for (int depth = 0;
         end < rest.size() && (depth > 0 || std::string_view(",>}").find(rest[end]) == std::string_view::npos); ++end)
      depth += (rest[end] == '[' ? 1 : 0) - (rest[end] == ']' ? 1 : 0);
    return trim(rest.substr(1, end - 1));
  }
  return {};
}

}  // namespace

std::string_view Spelling::find(std::initializer_list<std::string_view> keys) const {
  for (const Attribute& attribute : attributes) {
    if (std::find(keys.begin(), keys.end(), attribute.key) != keys.end()) return attribute.text;
  }
  for (const Attribute& attribute : attributes) {
    if (!attribute.key.ends_with("dimension_numbers") && attribute.key != "window") continue;
    for (const std::string_view key : keys) {
      if (const std::string_view value = nested_value(attribute.text, key); !value.empty()) return value;
    }
  }
  return {};
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 40;
  constexpr std::int64_t kLongestSplat = 1 << 16;
  std::string_view list = text.substr(0, text.find(" : "));
  if (text.starts_with("array<")) list = text.substr(std::min(text.find(':'), text.size()));
  std::vector<std::int64_t> numbers;
  // Long lists are printed as their bytes, lowest first.
  for (size_t at = list.starts_with("dense<\"0x") ? 9 : list.size(); at + 16 < list.size(); at += 16) {
    std::uint64_t bytes = 0;
    std::from_chars(list.data() + at, list.data() + at + 16, bytes, 16);
    numbers.push_back(std::clamp(static_cast<std::int64_t>(__builtin_bswap64(bytes)), -kLargest, kLargest));
  }
  for (const char *at = list.data(), *end = at + (numbers.empty() ? list.size() : 0); at < end;) {
    std::int64_t number = kLargest;
    const char* next = std::from_chars(at, end, number).ptr;
    if (next > at) numbers.push_back(std::clamp(number, -kLargest, kLargest));
    at = std::max(next, at + 1);
  }
  const size_t type = text.find("tensor<");
  if (!text.starts_with("dense<") || numbers.size() != 1 || type == std::string_view::npos) return numbers;
  std::int64_t count = 1;
  const std::string_view shape = text.substr(type);
  for (const std::int64_t size : numbers_in(shape.substr(0, shape.rfind('x') + 1)))
    count = std::clamp(count * size, std::int64_t{0}, kLongestSplat);
  numbers.resize(count, numbers[0]);
  return numbers;
}

std::vector<std::int64_t> Spelling::numbers(std::initializer_list<std::string_view> keys) const {
  return numbers_in(find(keys));
}

std::int64_t Spelling::number(std::initializer_list<std::string_view> keys, std::int64_t otherwise) const {
  const std::vector<std::int64_t> all = numbers(keys);
  return all.empty() ? otherwise : all[0];
}

std::string_view Spelling::target() const {
  const std::string_view text = name.ends_with("custom_call") || name == "custom-call"
                                    ? find({"callee", "call_target_name", "custom_call_target"})
                                    : "";
  return text.size() > 1 && text.starts_with('"') ? text.substr(1, text.size() - 2) : text;
}

std::string_view Spelling::literal() const {
  std::string_view text = find({"value"});
  text.remove_prefix(text.find_first_of("<(") + 1);
  return text.substr(0, text.find_first_of(">)"));
}

std::string_view Spelling::combiner() const {
  constexpr std::string_view kDialect = "stablehlo.";
  const std::string_view text = body.empty() ? head.substr(std::min(head.find("applies"), head.size())) : body;
  std::string_view only;
  for (size_t at = text.find(kDialect); at != std::string_view::npos; at = text.find(kDialect, at + 1)) {
    const std::string_view rest = text.substr(at + kDialect.size());
    const std::string_view word = rest.substr(0, rest.find_first_of(" \"("));
    if (word == "return") continue;
    if (!only.empty()) return {};
    only = word;
  }
  for (const std::string_view plain : {"add", "multiply", "maximum", "minimum", "and", "or"}) {
    if (only == plain) return plain;
  }
  return {};
}

}  // namespace podsim::sharding
