#include "sim/sweep/grid.h"

#include <absl/strings/ascii.h>
#include <cmath>
#include <set>
#include "base/format.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::sim {
namespace {

// A fault may hold commas, as in link:0,0,3:+z, but always starts with a letter.
std::vector<std::string> items_of(std::string_view key, std::string_view text) {
  const char separator = text.find(';') != std::string_view::npos ? ';' : ',';
  std::vector<std::string> items;
  for (const std::string_view piece : split(text, separator)) {
    const bool goes_on = separator == ',' && same_name(key, "fault") && !items.empty() && !piece.empty() &&
                         !absl::ascii_isalpha(piece[0]);
    if (goes_on) {
      items.back() += fmt::format(",{}", piece);
    } else {
      items.emplace_back(piece);
    }
  }
  if (separator == ';' && items.size() > 1 && items.back().empty()) items.pop_back();
  return items;
}

struct Amount {
  double number = 0;
  std::string unit;
};

std::optional<Amount> amount_in(std::string_view text) {
  constexpr size_t kLongestNumber = 32;
  text = trim(text);
  for (size_t length = std::min(text.size(), kLongestNumber); length > 0; --length) {
    const std::optional<double> number = to_number(text.substr(0, length));
    const std::string_view unit = trim(text.substr(length));
    if (number && unit.find_first_of("0123456789.") == std::string_view::npos)
      return Amount{*number, std::string(unit)};
  }
  return std::nullopt;
}

// How many of one unit the other has, if both measure the same.
std::optional<double> units_in(const std::string& other, const std::string& unit) {
  if (other == unit) return 1;
  if (other.empty() || unit.empty()) return std::nullopt;
  const auto ratio_by = [&](auto parse) -> std::optional<double> {
    const auto above = parse("1" + other);
    const auto below = parse("1" + unit);
    return above.ok() && below.ok() ? std::optional(*above / *below) : std::nullopt;
  };
  for (const std::optional<double> ratio :
       {ratio_by(parse_bytes), ratio_by(parse_time), ratio_by(parse_rate), ratio_by(parse_frequency)}) {
    if (ratio) return ratio;
  }
  return std::nullopt;
}

// In a range from one unit of bytes to another, 2048KiB reads better as 2MiB.
std::string spelling_of(const Amount& amount, bool may_change_unit) {
  std::string plain = fmt::format("{:.13g}{}", amount.number, amount.unit);
  const Result<Bytes> bytes = parse_bytes(plain);
  if (!may_change_unit || !bytes.ok()) return plain;
  const std::string shorter = replace_all(format_bytes(*bytes), " ", "");
  return shorter.find('.') == std::string::npos && parse_bytes(shorter).value_or(Bytes{}) == *bytes ? shorter : plain;
}

}  // namespace

// An item is a range if it has two dots between two numbers.
Status add_values(const std::string& item, std::vector<std::string>& values) {
  constexpr double kRounding = 1e-9;
  const size_t dots = item.find("..");
  const size_t colon = item.find(':');
  const std::optional<Amount> first = dots < colon ? amount_in(item.substr(0, dots)) : std::nullopt;
  const std::optional<Amount> last = first ? amount_in(item.substr(dots + 2, colon - dots - 2)) : std::nullopt;
  if (!first || !last) {
    values.push_back(item);
    return ok();
  }

  const bool doubles = colon == std::string::npos;
  const Amount step = doubles ? *first : amount_in(item.substr(colon + 1)).value_or(Amount{0, first->unit});
  const std::optional<double> last_scale = units_in(last->unit, first->unit);
  const std::optional<double> step_scale = units_in(step.unit, first->unit);
  if (!last_scale || !step_scale)
    return bad_input("its units do not go together; give each number one, as in 40GB/s..80GB/s:10GB/s");
  const double end = last->number * *last_scale;
  const double stride = step.number * *step_scale;
  if (end < first->number) return bad_input("it ends before it starts; give the smaller number first");
  if (stride <= 0)
    return bad_input("a range doubles from a number above zero, or has a step above zero, as in 0..1:0.25");

  for (int index = 0;; ++index) {
    const double number = doubles ? std::ldexp(first->number, index) : first->number + index * stride;
    if (number > end + kRounding * stride) return ok();
    if (count_of(values) >= kMostSweptRuns)
      return bad_input("a sweep has at most {} runs; take a larger step", format_count(kMostSweptRuns));
    values.push_back(spelling_of({number, first->unit}, last->unit != first->unit));
  }
}

Result<SweptKey> parse_swept_key(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    return bad_input("{} is not KEY=VALUES, as in topology=4x4x8,4x4x8_twisted or m=256..1024", quote(text));
  std::string_view key = trim(text.substr(0, equals));
  if (key.starts_with("--")) key.remove_prefix(2);

  SweptKey swept{std::string(key)};
  for (const std::string& item : items_of(key, text.substr(equals + 1))) {
    if (item.empty()) return bad_input("{} has an empty value; remove it", quote(text));
    PODSIM_TRY(at(item, add_values(item, swept.values)));
  }
  std::set<std::string_view> seen;
  for (const std::string& value : swept.values) {
    if (!seen.insert(value).second) return at(key, given_twice(value));
  }
  return swept;
}

std::vector<std::vector<int>> combinations(const std::vector<int>& counts) {
  std::vector<std::vector<int>> all(1);
  for (const int count : counts) {
    for (const std::vector<int>& shorter : std::exchange(all, {})) {
      for (int choice = 0; choice < count; ++choice) all.emplace_back(shorter).push_back(choice);
    }
  }
  return all;
}

}  // namespace podsim::sim
