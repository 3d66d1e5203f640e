#include <algorithm>
#include <span>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "sim/studies/validate/validate.h"

namespace podsim::report {
namespace {

using sim::ValidateResult;

Field measured_row(const ValidateResult::Row& row) {
  const auto figure = [&](const char* key, double value) {
    return field(key, value)
        .shown(key, row.unit == "cycles"  ? format_count(std::llround(value))
                    : row.unit == "ratio" ? times(value)
                    : row.unit == "s"     ? format_time(Seconds{value})
                                          : format_rate(Rate{value}));
  };
  return record(
      "", {field("name", row.name).shown("case"), field("family", row.family), field("role", row.role).shown("role"),
           figure("measured", row.measured), figure("simulated", row.simulated),
           field("error", row.error()).shown("error", fmt::format("{:+.1f}%", 100 * row.error())),
           field("unit", row.unit), field("command", row.command), field("source", row.source)});
}

Field range_row(const ValidateResult::Range& range) {
  const bool is_remark = range.low == range.high;
  const bool is_inside = range.low <= range.simulated && range.simulated <= range.high;
  return record("", {field("name", range.name).shown("share of the healthy rate"),
                     field("low", range.low)
                         .shown("reported", is_remark ? fmt::format("about {:.0f}%", 100 * range.low)
                                                      : fmt::format("{}% to {}%", format_number(100 * range.low, 3),
                                                                    format_number(100 * range.high, 3))),
                     field("high", range.high),
                     field("simulated", range.simulated)
                         .shown("simulated", format_percent(range.simulated))
                         .remark(is_remark || is_inside ? "" : "outside"),
                     field("command", range.command), field("source", range.source)});
}

// Of a source on GitHub, its repository.
std::string short_name(const std::string& source) {
  constexpr std::string_view kSite = "github.com/";
  if (!source.starts_with(kSite)) return source;
  return source.substr(kSite.size(), source.find_first_of("/, ", source.find('/', kSite.size()) + 1) - kSite.size());
}

// One for each role and each value of this member, in the order of the rows.
Fields error_summaries(const std::vector<ValidateResult::Row>& rows, std::string ValidateResult::Row::* member,
                       const char* key) {
  Fields summaries;
  for (auto first = rows.begin(); first != rows.end(); ++first) {
    const auto is_alike = [&](const ValidateResult::Row& row) {
      return row.*member == *first.*member && row.role == first->role;
    };
    if (std::any_of(rows.begin(), first, is_alike)) continue;
    const auto count = static_cast<int>(std::count_if(first, rows.end(), is_alike));
    double mean = 0;
    double worst = 0;
    for (const ValidateResult::Row& row : std::span(first, rows.end())) {
      const double error = is_alike(row) ? std::abs(row.error()) : 0;
      mean += error / count;
      worst = std::max(worst, error);
    }
    summaries.push_back(
        record("", {field(key, *first.*member).shown(fmt::format("errors by {}", key), short_name(*first.*member)),
                    field("role", first->role).shown("role"), field("rows", count).shown("rows"),
                    field("mean_error", mean).shown("on average", format_percent(mean)),
                    field("worst_error", worst).shown("at worst", format_percent(worst))}));
  }
  return summaries;
}

Document describe_validate(const ValidateResult& result) {
  const Machine& machine = result.context.machine();
  Document document = start("validate", result.context, {});
  document.figures = {"error"};
  document.row_names = {"name"};
  document.title = fmt::format("Machine {} against measurements of a real TPU {}, in cycles unless stated",
                               machine.name, machine.generation);
  Fields rows;
  for (const ValidateResult::Row& row : result.rows) rows.push_back(measured_row(row));
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  Fields ranges;
  for (const ValidateResult::Range& range : result.ranges) ranges.push_back(range_row(range));
  append(document.fields,
         {group("ranges", Field::Kind::kRows, ranges),
          group("sources", Field::Kind::kRows, error_summaries(result.rows, &ValidateResult::Row::source, "source")),
          group("summary", Field::Kind::kRows, error_summaries(result.rows, &ValidateResult::Row::family, "family"))});
  document.notes = {
      "Fit rows set parameters. Check rows set none, but they are no blind test: the mechanisms were chosen with them "
      "in view.",
      "--json has each row's source and command, and --machine gives the rows of another generation."};
  return document;
}

}  // namespace

Command validate_command() { return command_of<sim::ValidateSpec, describe_validate>(); }

}  // namespace podsim::report
