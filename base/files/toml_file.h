// TOML files, as text with line numbers, so that only one file needs to compile the parser.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/status.h"

namespace podsim {

struct TomlNode {
  enum class Kind : std::uint8_t { kText, kNumber, kFlag, kList, kTable, kDate };

  std::string key;    // in its table
  std::string place;  // "name:line"
  Kind kind = Kind::kTable;
  std::string value;            // of text, a number or a flag
  std::vector<TomlNode> items;  // of a list, or of a table in the file's order

  // That value, or those of a list, joined by commas.
  Result<std::string> text() const;
  // TOML tells `rate` from `Rate`, and podsim does not. Tables may repeat, since their keys may differ.
  Status check_keys_differ() const;
  // Those of a list, or else the node itself.
  std::vector<TomlNode> listed() const { return kind == Kind::kList ? items : std::vector{*this}; }
};

// `hint` follows a mistake of syntax.
Result<TomlNode> parse_toml(const std::string& path, const std::string& text, std::string_view hint);

}  // namespace podsim
