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

}  // namespace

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
