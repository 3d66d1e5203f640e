// A log's bytes as a terminal or a log viewer would show them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace podsim::faults {

// Appends them without colour codes and zero bytes, and with an escaped line feed as a carriage return, which breaks
// a line without counting as one. Returns how many it has used; unless they are the last, it leaves a few for later.
size_t append_visible(std::string_view bytes, bool are_last, std::string& text);

constexpr bool is_break(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_blank(char c) { return is_break(c) || c == ' ' || c == '\t'; }

// Up to the first break, and at most so many characters.
std::string_view first_line(std::string_view text, size_t most = std::string_view::npos);

// Where these words end, if they stand here: in any case, and wrapped anywhere. # stands for a number.
std::optional<size_t> end_of_words(std::string_view text, size_t at, std::string_view words);

}  // namespace podsim::faults
