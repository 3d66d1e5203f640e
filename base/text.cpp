#include "base/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/format.h"

namespace podsim {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

// On some systems Abseil's string_view is not the standard one.
absl::string_view for_abseil(std::string_view text) { return {text.data(), text.size()}; }

// Insertions, deletions, replacements and swaps of neighbouring letters.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> before(b.size() + 1);
  std::vector<size_t> above(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lower(std::string_view text) { return absl::AsciiStrToLower(for_abseil(text)); }

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(for_abseil(text), {{for_abseil(from), for_abseil(to)}});
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of(kBlanks, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBlanks, end);
  }
  return pieces;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t value = 0;
  if (!absl::SimpleAtoi(for_abseil(text), &value)) return std::nullopt;
  return value;
}

std::optional<double> to_real(std::string_view text) {
  double value = 0;
  if (!absl::SimpleAtod(for_abseil(text), &value)) return std::nullopt;
  return value;
}

std::optional<double> to_number(std::string_view text) {
  const std::optional<double> value = to_real(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> to_whole_number(std::string_view text) {
  if (const auto whole = to_integer(text)) return whole;
  const std::optional<double> value = to_number(text);
  if (!value || *value != std::floor(*value) || std::abs(*value) > 0x1p53) return std::nullopt;
  if (*value != 0 && text.ends_with(".000")) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string shown(text.substr(0, kLongest));
  std::replace_if(shown.begin(), shown.end(), absl::ascii_iscntrl, '?');
  return fmt::format("'{}{}'", shown, text.size() > kLongest ? "..." : "");
}

std::string csv_cell(const std::string& text) {
  std::string safe = text.find_first_of("=+-@\t\r") == 0 ? "'" + text : text;
  if (safe.find_first_of(",;\t\"\r\n#") == std::string::npos) return safe;
  return fmt::format("\"{}\"", replace_all(safe, "\"", "\"\""));
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("_-+=@:,./%").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return text;
  return fmt::format("'{}'", replace_all(text, "'", "'\\''"));
}

std::string listing(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += items[i];
  }
  return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

std::string numbered(std::string_view noun, std::vector<int> numbers) {
  constexpr size_t kMostRuns = 8;
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  std::vector<std::string> runs;
  size_t first = 0;
  for (size_t end = 1; first < numbers.size() && runs.size() < kMostRuns; first = end++) {
    while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) ++end;
    runs.push_back(end - first == 1 ? std::to_string(numbers[first])
                                    : fmt::format("{}..{}", numbers[first], numbers[end - 1]));
  }
  if (first < numbers.size()) runs.push_back(fmt::format("{} more", numbers.size() - first));
  return fmt::format("{}{} {}", noun, numbers.size() == 1 ? "" : "s", listing(runs, "and"));
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& choices) {
  constexpr size_t kLongestName = 100;
  const std::string wanted = lower(typed.substr(0, kLongestName));
  std::optional<std::string> best;
  size_t best_distance = 2 + wanted.size() / 4;
  for (const std::string& choice : choices) {
    const bool abbreviated = wanted.size() >= 4 && lower(choice).find(wanted) != std::string::npos;
    const size_t distance = std::min(edit_distance(wanted, lower(choice)), abbreviated ? 2 : kLongestName);
    if (distance < best_distance) {
      best = choice;
      best_distance = distance;
    }
  }
  return best;
}

Status unknown_name(std::string_view what, std::string_view typed, const std::vector<std::string>& choices) {
  if (const auto close = nearest(typed, choices)) {
    return bad_input("unknown {} {}; did you mean {}?", what, quote(typed), *close);
  }
  return bad_input("unknown {} {}; choose {}", what, quote(typed), listing(choices));
}

std::string plain_name(std::string_view name) {
  std::string kept = lower(trim(name));
  std::erase_if(kept, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return kept;
}

bool same_name(std::string_view a, std::string_view b) { return plain_name(a) == plain_name(b); }

Status given_twice(std::string_view name) { return bad_input("{} is given twice; give it once", quote(name)); }

}  // namespace podsim
