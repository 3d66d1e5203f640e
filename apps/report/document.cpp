#include "apps/report/document.h"

#include "base/format.h"

namespace podsim::report {

Field Field::shown(std::string as) && {
  label = std::move(as);
  return std::move(*this);
}

Field Field::shown(std::string as, std::string other_text) && {
  text = std::move(other_text);
  return std::move(*this).shown(std::move(as));
}

Field Field::remark(const std::string& words) && {
  if (!words.empty()) text += fmt::format(" ({})", words);
  return std::move(*this);
}

Field field(std::string key, std::string text) { return {std::move(key), "", text, std::move(text)}; }
Field field(std::string key, bool flag) { return {std::move(key), "", flag ? "yes" : "no", flag}; }
Field field(std::string key, int count) { return field(std::move(key), std::int64_t{count}); }
Field field(std::string key, std::int64_t count) { return {std::move(key), "", format_count(count), count}; }
Field field(std::string key, Bytes bytes) { return {std::move(key), "", format_bytes(bytes), bytes.value}; }
Field field(std::string key, Rate rate) { return field(std::move(key), rate.value).shown("", format_rate(rate)); }
Field field(std::string key, Seconds time) { return field(std::move(key), time.value).shown("", format_time(time)); }

// A whole number, such as a count of bytes, keeps all of its digits.
Field field(std::string key, double number) {
  const bool whole = std::abs(number - std::round(number)) <= 1e-14 * std::abs(number) && std::abs(number) < 1e15;
  return {std::move(key), "", format_number(number), whole ? std::round(number) : round_to_reported_digits(number)};
}

Field field(std::string key, const std::vector<ChipId>& chips) {
  Field list = group(std::move(key), Field::Kind::kValues, {});
  for (const ChipId chip : chips) list.fields.push_back({.value = std::int64_t{chip}});
  return list;
}

Field field(std::string key, const std::vector<std::string>& texts) {
  Field list = group(std::move(key), Field::Kind::kValues, {});
  for (const std::string& text : texts) list.fields.push_back({.value = text});
  return list;
}

Field group(std::string key, Field::Kind kind, Fields fields) {
  return {.key = std::move(key), .kind = kind, .fields = std::move(fields)};
}

Field heading(std::string label) { return record("", {}).shown(std::move(label)); }

bool is_heading(const Field& field) {
  return field.kind == Field::Kind::kRecord && field.key.empty() && field.fields.empty();
}

void append(Fields& fields, Fields more) { std::move(more.begin(), more.end(), std::back_inserter(fields)); }

}  // namespace podsim::report
