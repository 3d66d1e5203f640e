#include "base/format.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>

#include "base/text.h"

namespace podsim {
namespace {

// Divides by `step` until the value is below it or the prefixes run out.
std::string scaled(double value, double step, std::span<const char* const> prefixes, const char* unit) {
  size_t prefix = 0;
  for (; std::abs(value) >= step - 0.05 && prefix + 1 < prefixes.size(); ++prefix) value /= step;
  return fmt::format("{} {}{}", format_number(value), prefixes[prefix], unit);
}

}  // namespace

std::string format_count(std::int64_t count) {
  std::string text = std::to_string(count);
  for (int comma = count_of(text) - 3; comma > (count < 0 ? 1 : 0); comma -= 3) text.insert(text.begin() + comma, ',');
  return text;
}

std::string format_number(double value, int digits) {
  const double size = std::abs(value);
  if (size >= std::pow(10, digits - 1) && size < 1e15) return format_count(std::llround(value));
  return fmt::format("{:.{}g}", value, digits);
}

std::string format_percent(double fraction) { return fmt::format("{:.1f}%", 100 * fraction); }

std::string format_bytes(double bytes) {
  static constexpr std::array kPrefixes{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};
  return scaled(bytes, 1024, kPrefixes, "B");
}

std::string format_bytes(Bytes bytes) { return format_bytes(static_cast<double>(bytes.value)); }

std::string format_rate(Rate rate) { return format_si(rate.value, "B/s"); }

std::string format_time(Seconds time) {
  if (time.value < 120) return format_small(time.value, "s");
  if (time.value < 4 * 3600) return format_number(time.value / 60) + " min";
  return time.value < 72 * 3600 ? format_number(time.value / 3600) + " h"
                                : format_number(time.value / 86'400) + " days";
}

std::string format_small(double value, const char* unit) {
  static constexpr std::array kPrefixes{"n", "u", "m", ""};
  return value == 0 ? fmt::format("0 {}", unit) : scaled(value * 1e9, 1000, kPrefixes, unit);
}

std::string format_si(double value, const char* unit) {
  static constexpr std::array kPrefixes{"", "k", "M", "G", "T", "P", "E"};
  return scaled(value, 1000, kPrefixes, unit);
}

double round_to_reported_digits(double value) { return to_number(fmt::format("{:.9g}", value)).value_or(value); }

}  // namespace podsim
