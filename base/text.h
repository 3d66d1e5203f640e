// Taking text apart, and the wording that messages share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.h"

namespace podsim {

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
// The pieces between runs of spaces and tabs.
std::vector<std::string_view> words(std::string_view text);

std::optional<std::int64_t> to_integer(std::string_view text);
std::optional<double> to_real(std::string_view text);
// The same without inf and nan.
std::optional<double> to_number(std::string_view text);
// Also as arrays and data frames write one: 3.0 or 3.000000e+00. Not 3.000, which may be three thousand.
std::optional<std::int64_t> to_whole_number(std::string_view text);

// Users' text for a message: in quotes, without control characters, and cut short.
std::string quote(std::string_view text);
// Users' text as a cell that a spreadsheet will not run, and as one word for a shell.
std::string csv_cell(const std::string& text);
std::string shell_word(const std::string& text);
// "a, b or c"
std::string listing(const std::vector<std::string>& items, std::string_view last_joint = "or");
// "1 link", "12,288 links"
std::string counted(std::int64_t count, std::string_view noun);

// "chip 3", "chips 0..3, 8 and 12..15"; in order, each once, and cut short if there are many runs.
std::string numbered(std::string_view noun, std::vector<int> numbers);

// The choice that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& choices);
// "unknown pattern 'tornedo'; did you mean tornado?", or the list of choices if none is close.
Status unknown_name(std::string_view what, std::string_view typed, const std::vector<std::string>& choices);

template <typename Table>
std::vector<std::string> names_of(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(row.name);
  return names;
}

// Names match whatever their letter case, and whether joined by '-', '_' or nothing.
bool same_name(std::string_view a, std::string_view b);
// The letters by which it matches.
std::string plain_name(std::string_view name);
Status given_twice(std::string_view name);

// The row of a vocabulary's table that has this name.
template <typename Table>
Result<const typename Table::value_type*> find_named(const Table& table, std::string_view what, std::string_view name) {
  for (const auto& row : table) {
    if (same_name(row.name, name)) return &row;
  }
  return unknown_name(what, name, names_of(table));
}

}  // namespace podsim
