#include "base/quantities.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/format.h"
#include "base/limits.h"
#include "base/text.h"

namespace podsim {
namespace {

struct Unit {
  std::string_view name;
  double factor;
};

constexpr std::array kByteUnits{Unit{"", 1},         Unit{"b", 1},        Unit{"byte", 1},     Unit{"bytes", 1},
                                Unit{"kb", 1e3},     Unit{"mb", 1e6},     Unit{"gb", 1e9},     Unit{"tb", 1e12},
                                Unit{"pb", 1e15},    Unit{"k", 0x1p10},   Unit{"m", 0x1p20},   Unit{"g", 0x1p30},
                                Unit{"t", 0x1p40},   Unit{"kib", 0x1p10}, Unit{"mib", 0x1p20}, Unit{"gib", 0x1p30},
                                Unit{"tib", 0x1p40}, Unit{"pib", 0x1p50}};
constexpr std::array kTimeUnits{Unit{"ps", 1e-12}, Unit{"ns", 1e-9},  Unit{"us", 1e-6},    Unit{"µs", 1e-6},
                                Unit{"μs", 1e-6},  Unit{"ms", 1e-3},  Unit{"s", 1},        Unit{"min", 60},
                                Unit{"h", 3600},   Unit{"d", 86'400}, Unit{"day", 86'400}, Unit{"days", 86'400}};
constexpr std::array kFrequencyUnits{Unit{"hz", 1}, Unit{"khz", 1e3}, Unit{"mhz", 1e6}, Unit{"ghz", 1e9}};

struct Measure {
  double number;
  std::string_view unit;
};

Result<Measure> split_measure(std::string_view typed, std::string_view example) {
  const std::string_view text = trim(typed);
  if (text.find(',') != std::string_view::npos) {
    return bad_input("the comma in {} could mark thousands or decimals; write it like {}", quote(text), example);
  }
  const size_t end = std::min(text.find_first_not_of("0123456789.eE+-"), text.size());
  const auto number = to_number(text.substr(0, end));
  if (!number) return bad_input("{} is not a quantity that fits; write it like {}", quote(text), example);
  if (*number < 0) return bad_input("{} is negative; write it like {}", quote(text), example);
  return Measure{*number, trim(text.substr(end))};
}

Result<double> in_base_unit(Measure measure, std::span<const Unit> units, std::string_view example) {
  const std::string name = lower(measure.unit);
  for (const Unit& unit : units) {
    if (unit.name == name) return measure.number * unit.factor;
  }
  if (name.empty()) return bad_input("{} needs a unit, as in {}", measure.number, example);
  return bad_input("unknown unit {}; write it like {}", quote(measure.unit), example);
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), absl::ascii_isdigit);
}

// "1,048,576" and "1,5GiB" are more likely one number than a list.
bool reads_as_one_number(const std::vector<std::string_view>& items) {
  if (items.size() < 2 || !all_digits(items[0]) || items[0].size() > 3) return false;
  const auto digits = [](std::string_view item) { return std::min(item.find_first_not_of("0123456789"), item.size()); };
  if (items.size() == 2 && items[0].size() <= 2 && !all_digits(items[1])) return true;
  return std::all_of(items.begin() + 1, items.end() - 1, all_digits) &&
         std::all_of(items.begin() + 1, items.end(), [&](std::string_view item) { return digits(item) == 3; });
}

}  // namespace

Result<double> parse_byte_amount(std::string_view text) {
  constexpr std::string_view kExample = "4096, 4KiB, 1GB or 1e9";
  PODSIM_ASSIGN(const Measure measure, split_measure(text, kExample));
  const std::string_view unit = measure.unit;
  if (unit.ends_with("bit") || unit.ends_with("bits") || (unit.ends_with('b') && absl::ascii_isupper(unit[0]))) {
    return bad_input("{} could be bits or bytes; give bytes, with a capital B", quote(text));
  }
  PODSIM_ASSIGN(const double bytes, in_base_unit(measure, kByteUnits, kExample));
  if (bytes > kMaxSizeBytes) {
    return bad_input("{} is above the largest size, {}", quote(text), format_bytes(Bytes{kMaxSizeBytes}));
  }
  return bytes;
}

Result<Bytes> parse_bytes(std::string_view text) {
  PODSIM_ASSIGN(const double bytes, parse_byte_amount(text));
  if (bytes < 1) return bad_input("{} is too small; a size is at least 1 byte", quote(text));
  if (to_number(text) && bytes != std::floor(bytes)) {
    return bad_input("{} is not a whole number of bytes; add a unit, as in 1.5MiB", quote(text));
  }
  return Bytes{std::llround(bytes)};
}

Result<std::vector<Bytes>> parse_byte_list(std::string_view text) {
  constexpr size_t kMostSizes = 1000;
  const std::vector<std::string_view> items = split(text, ',');
  if (reads_as_one_number(items)) {
    return bad_input(
        "{} could be one number or a list; write one number without commas, or give each size its unit (128B,256B)",
        quote(text));
  }
  std::vector<Bytes> sizes;
  for (const std::string_view item : items) {
    const size_t dots = item.find("..");
    PODSIM_ASSIGN(const Bytes first, parse_bytes(item.substr(0, dots)));
    PODSIM_ASSIGN(const Bytes last, parse_bytes(dots == std::string_view::npos ? item : item.substr(dots + 2)));
    if (last < first) return bad_input("the range {} runs backwards; put the smaller size first", quote(item));
    for (Bytes size = first; size <= last; size = size * 2) sizes.push_back(size);
    if (sizes.size() > kMostSizes) return bad_input("more than {} sizes; give fewer", kMostSizes);
  }
  return sizes;
}

Result<Rate> parse_rate(std::string_view text) {
  constexpr std::string_view kExample = "45GB/s";
  PODSIM_ASSIGN(Measure measure, split_measure(text, kExample));
  if (measure.unit.find('b') != std::string_view::npos) {
    return bad_input("{} could be bits or bytes; give bytes, with a capital B (400Gb/s is 50GB/s)", quote(text));
  }
  if (!measure.unit.empty()) {
    if (!lower(measure.unit).ends_with("b/s"))
      return bad_input("{} is no rate; write it like {}", quote(text), kExample);
    measure.unit.remove_suffix(2);
  }
  PODSIM_ASSIGN(const double rate, in_base_unit(measure, kByteUnits, kExample));
  return Rate{rate};
}

Result<Seconds> parse_time(std::string_view text) {
  constexpr std::string_view kExample = "500ns, 50us or 1.5ms";
  PODSIM_ASSIGN(const Measure measure, split_measure(text, kExample));
  if (measure.number == 0 && measure.unit.empty()) return Seconds{};
  PODSIM_ASSIGN(const double seconds, in_base_unit(measure, kTimeUnits, kExample));
  return Seconds{seconds};
}

Result<Seconds> parse_seconds(std::string_view text) {
  const double number = to_number(text).value_or(-1);
  return number >= 0 ? Seconds{number} : parse_time(text);
}

Result<Cycles> parse_cycles(std::string_view text) {
  constexpr std::string_view kExample = "83 or 1e9";
  constexpr std::array kCycleUnits{Unit{"", 1}, Unit{"cycle", 1}, Unit{"cycles", 1}};
  PODSIM_ASSIGN(const Measure measure, split_measure(text, kExample));
  PODSIM_ASSIGN(const double cycles, in_base_unit(measure, kCycleUnits, kExample));
  if (cycles != std::floor(cycles) || cycles > 1e13)
    return bad_input("{} is not a whole number of cycles up to 1e13", quote(text));
  return Cycles{std::llround(cycles)};
}

Result<Hertz> parse_frequency(std::string_view text) {
  constexpr std::string_view kExample = "1.05GHz";
  PODSIM_ASSIGN(const Measure measure, split_measure(text, kExample));
  PODSIM_ASSIGN(const double hertz, in_base_unit(measure, kFrequencyUnits, kExample));
  return Hertz{hertz};
}

Result<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  const auto value = to_integer(text);
  if (!value || *value < least || *value > most) {
    return bad_input("expected a whole number from {} to {}, not {}", least, most, quote(text));
  }
  return *value;
}

}  // namespace podsim
