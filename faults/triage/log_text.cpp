#include "faults/triage/log_text.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <tuple>

namespace podsim::faults {
namespace {

constexpr size_t kLongestEscape = 64;

// After the escape character.
size_t colour_code_length(std::string_view rest) {
  if (!rest.starts_with('[')) return 0;
  const size_t end = rest.find_first_not_of("0123456789;?", 1);
  return end != std::string_view::npos && absl::ascii_isalpha(rest[end]) ? end + 1 : 0;
}

// Of what starts with an escape character or a backslash: its length, and what it shows, or 0.
std::pair<size_t, char> read_escape(std::string_view rest) {
  if (rest[0] != '\\') return {1 + colour_code_length(rest.substr(1)), 0};
  const size_t slashes = std::min(rest.find_first_not_of('\\'), rest.size());
  rest.remove_prefix(slashes);
  for (const std::string_view spelling : {"u001b", "u001B", "x1b", "033"}) {
    if (rest.starts_with(spelling))
      return {slashes + spelling.size() + colour_code_length(rest.substr(spelling.size())), 0};
  }
  if (rest.starts_with('n') || rest.starts_with('r')) return {slashes + 1, '\r'};
  return rest.starts_with('t') ? std::pair(slashes + 1, '\t') : std::pair(slashes, '\\');
}

}  // namespace

size_t append_visible(std::string_view bytes, bool are_last, std::string& text) {
  const size_t end = are_last ? bytes.size() : bytes.size() - std::min(bytes.size(), kLongestEscape);
  const size_t before = text.size();
  text.resize(before + bytes.size());
  char* out = text.data() + before;
  size_t at = 0;
  while (at < end) {
    char shown = bytes[at];
    size_t length = 1;
    if (shown == '\\' || shown == '\x1b') std::tie(length, shown) = read_escape(bytes.substr(at, kLongestEscape));
    *out = shown;
    out += shown != 0 ? 1 : 0;
    at += length;
  }
  text.resize(out - text.data());
  return at;
}

std::string_view first_line(std::string_view text, size_t most) {
  text = text.substr(0, most);
  return text.substr(0, std::find_if(text.begin(), text.end(), is_break) - text.begin());
}

std::optional<size_t> end_of_words(std::string_view text, size_t at, std::string_view words) {
  constexpr size_t kWidestGap = 256;
  for (size_t index = 0; index < words.size(); ++index) {
    const size_t gap = at;
    bool is_wrapped = false;
    for (; at < text.size() && at < gap + kWidestGap && is_blank(text[at]); ++at) is_wrapped |= is_break(text[at]);
    const bool has_space = words[index] == ' ';
    if (has_space) ++index;
    if (at == text.size() || (at > gap && !has_space && !is_wrapped) || (at == gap && has_space)) return std::nullopt;
    if (words[index] != '#') {
      if (absl::ascii_tolower(text[at++]) != absl::ascii_tolower(words[index])) return std::nullopt;
      continue;
    }
    if (!absl::ascii_isdigit(text[at])) return std::nullopt;
    while (at < text.size() && (absl::ascii_isdigit(text[at]) || is_break(text[at]))) ++at;
  }
  return at;
}

}  // namespace podsim::faults
