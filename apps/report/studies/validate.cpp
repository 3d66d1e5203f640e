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

// One for each family and role, in the order of the rows.
Fields error_summaries(const std::vector<ValidateResult::Row>& rows) {
  Fields summaries;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto last = std::find_if(first, rows.end(),
                                   [&](auto& row) { return row.family != first->family || row.role != first->role; });
    double mean = 0;
    double worst = 0;
    for (const ValidateResult::Row& row : std::span(first, last)) {
      mean += std::abs(row.error()) / static_cast<double>(last - first);
      worst = std::max(worst, std::abs(row.error()));
    }
    summaries.push_back(
        record("", {field("family", first->family).shown("errors"), field("role", first->role).shown("role"),
                    field("mean_error", mean).shown("on average", format_percent(mean)),
                    field("worst_error", worst).shown("at worst", format_percent(worst))}));
    first = last;
  }
  return summaries;
}

Document describe_validate(const ValidateResult& result) {
  Document document = start("validate", result.context, {});
  document.figures = {"error"};
  document.row_names = {"name"};
  document.title = fmt::format("Machine {} against measurements of a real TPU v4, in cycles unless stated",
                               result.context.machine().name);
  Fields rows;
  for (const ValidateResult::Row& row : result.rows) rows.push_back(measured_row(row));
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  Fields ranges;
  for (const ValidateResult::Range& range : result.ranges) ranges.push_back(range_row(range));
  append(document.fields, {group("ranges", Field::Kind::kRows, ranges),
                           group("summary", Field::Kind::kRows, error_summaries(result.rows))});
  document.notes = {
      "Fit rows set parameters. Check rows set none, but they are no blind test: the packets' arbitration was chosen "
      "with them in view.",
      "XLA's algorithm is unconfirmed, and its loop also scales the array. It is held against by-axis, which pays "
      "fewer fixed costs.",
      fmt::format("The cycles are one author's, on one host: {}. The slices are from the ISCA 2023 and NSDI 2024 "
                  "papers on v4, second-hand.",
                  result.rows[0].source)};
  return document;
}

}  // namespace

Command validate_command() { return command_of<sim::ValidateSpec, describe_validate>(); }

}  // namespace podsim::report
