#include "faults/triage/log_origin.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/text.h"

namespace podsim::faults {
namespace {

std::string name_at(std::string_view text) {
  constexpr size_t kLongest = 100;
  const auto is_part = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '.' || c == '_'; };
  text = text.substr(0, kLongest);
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_part)};
}

bool is_address(std::string_view word) {
  return std::count(word.begin(), word.end(), '.') == 3 && !word.starts_with("0.") &&
         word.find_first_not_of("0123456789.") == std::string_view::npos;
}

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), absl::ascii_isdigit); }

bool is_date(std::string_view word) { return word.size() >= 10 && word.starts_with("20") && word[4] == '-'; }

// One part of a prefix, without the separator after it; 0 if there is none. Columns of a table follow a date.
size_t part_length(std::string_view rest, bool follows_date) {
  if (rest.starts_with('[') || rest.starts_with('(')) {
    const size_t close = rest.find_first_of("])\r\n");
    if (close == std::string_view::npos || rest[close] == '\r' || rest[close] == '\n') return 0;
    const std::string_view inside = rest.substr(1, close - 1);
    const bool names_host = rest[0] == '(' ? inside.find("pid=") != std::string_view::npos
                                           : has_digit(inside) || inside.find_first_of("-/") != std::string_view::npos;
    return names_host ? close + (rest.substr(close + 1).starts_with(':') ? 2 : 1) : 0;
  }
  const size_t end = rest.find_first_of(" \t,\r\n");
  if (end == std::string_view::npos || end == 0 || rest[end] == '\r' || rest[end] == '\n') return 0;
  const std::string_view word = rest.substr(0, end);
  if (is_date(word) || is_address(word)) return end;
  const std::string name = name_at(word);
  if (follows_date && name == word && rest[end] != ' ') return end;
  if (!has_digit(name) || name.starts_with("0x")) return 0;
  if (word.substr(name.size()) == ":") return end;
  return name == word && rest.substr(end).starts_with(" |") ? end + 2 : 0;
}

}  // namespace

// kubectl, Ray, torchrun, srun, pdsh, Docker, and exported columns after a date.
size_t prefix_length(std::string_view line) {
  // srun pads its numbers.
  const size_t padding = std::min(line.find_first_not_of(' '), line.size());
  const size_t number_end = std::min(line.find_first_not_of("0123456789", padding), line.size());
  size_t length = number_end > padding && line.substr(number_end).starts_with(": ") ? padding : 0;
  for (bool follows_date = false;;) {
    const std::string_view rest = line.substr(length);
    const size_t part = part_length(rest, follows_date);
    if (part == 0) return length;
    follows_date |= is_date(rest);
    length += std::min(part + (rest.substr(part).find_first_of(" \t,") == 0 ? 1 : 0), rest.size());
  }
}

std::string time_in(std::string_view text) {
  constexpr size_t kLength = 8;
  for (size_t start = text.size() - std::min(text.size(), kLength - 1); start-- > 0;) {
    const std::string_view time = text.substr(start, kLength);
    if (time[2] == ':' && time[5] == ':' && std::count_if(time.begin(), time.end(), absl::ascii_isdigit) == 6)
      return std::string(text.substr(start, text.find_first_not_of("0123456789.", start + kLength) - start));
  }
  return "";
}

std::string day_in(std::string_view line) {
  constexpr size_t kPrefix = 160;
  line = line.substr(0, kPrefix);
  const auto are_digits = [](std::string_view text) {
    return std::all_of(text.begin(), text.end(), absl::ascii_isdigit);
  };
  for (size_t start = 0; start + 10 <= line.size(); ++start) {
    const std::string_view rest = line.substr(start);
    if (is_date(rest) && rest[7] == '-') return std::string{rest[5], rest[6], rest[8], rest[9]};
    if (absl::ascii_isupper(rest[0]) && are_digits(rest.substr(1, 4)) && rest[5] == ' ' && rest[8] == ':')
      return std::string(rest.substr(1, 4));
  }
  return "";
}

// Cloud Logging's records, kubectl, Ray, launchers that number their hosts, and then columns after a time.
std::string host_in(std::string_view line) {
  constexpr size_t kPrefix = 120;
  for (const std::string_view key :
       {"\"pod_name\":", "\"hostname\":", "\"host\":", "\"worker_id\":", "[pod/", " ip="}) {
    const size_t at = line.find(key);
    if (at == std::string_view::npos) continue;
    const size_t start = line.find_first_not_of(" \"", at + key.size());
    if (start != std::string_view::npos) return name_at(line.substr(start));
  }
  const std::string_view prefix = line.substr(0, kPrefix);
  for (const std::string_view key : {"[rank", "[worker", "[host"}) {
    if (const size_t end = prefix.find(']'); prefix.starts_with(key) && end != std::string_view::npos && end < 20)
      return std::string(prefix.substr(1, end - 1));
  }
  const std::string unquoted = replace_all(prefix, "\"", "");
  const std::vector<std::string_view> columns =
      split(unquoted, prefix.find('\t') != std::string_view::npos ? '\t' : ',');
  const bool starts_with_time = columns[0].starts_with("20") && columns[0].ends_with('Z');
  for (size_t i = 1; starts_with_time && i + 1 < std::min<size_t>(columns.size(), 4); ++i) {
    if (name_at(columns[i]) == columns[i] && columns[i].find('-') != std::string_view::npos)
      return std::string(columns[i]);
  }
  const std::vector<std::string_view> first = words(prefix.substr(0, kPrefix / 2));
  const auto address = std::find_if(first.begin(), first.end(), is_address);
  return address == first.end() ? "" : std::string(*address);
}

std::string device_in(std::string_view line) {
  constexpr size_t kLongest = 60;
  for (const std::string_view key : {"[/dev/", "[Physical location: "}) {
    const size_t at = line.find(key);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = line.substr(at + (key.ends_with(' ') ? key.size() : 1), kLongest);
    if (rest.find(']') != std::string_view::npos) return std::string(rest.substr(0, rest.find(']')));
  }
  return "";
}

}  // namespace podsim::faults
