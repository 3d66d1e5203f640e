#include "base/format.h"
#include "report/describe.h"
#include "report/results/common.h"

namespace podsim::report {

Document describe(const sim::ValidateResult& result) {
  Document document = start("validate", result.context, {});
  document.title =
      fmt::format("Machine {} against measurements of a real TPU v4, in cycles", result.context.machine.name);
  Fields rows;
  for (const sim::ValidateResult::Row& row : result.rows) {
    const auto cycles = [](const char* key, double value) {
      return field(key, value).shown(key, format_count(std::llround(value)));
    };
    rows.push_back(
        record("", {field("name", row.name).shown("case"), field("role", row.role).shown("role"),
                    cycles("measured", row.measured), cycles("simulated", row.simulated),
                    field("error", row.error()).shown("error", fmt::format("{:+.1f}%", 100 * row.error())),
                    field("unit", std::string("cycles")), field("command", row.command), field("source", row.source)}));
  }
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  document.fields.push_back(group("ranges", Field::Kind::kValues, {}));
  for (const std::string role : {"fit", "check"}) {
    double sum = 0;
    double worst = 0;
    int count = 0;
    for (const sim::ValidateResult::Row& row : result.rows) {
      if (row.role != role) continue;
      sum += std::abs(row.error());
      worst = std::max(worst, std::abs(row.error()));
      ++count;
    }
    document.fields.push_back(
        record(role, {field("mean_error", sum / count)
                          .shown(role + " rows", fmt::format("{} on average, {} at worst", format_percent(sum / count),
                                                             format_percent(worst))),
                      field("worst_error", worst)}));
  }
  document.notes.emplace_back(
      "Fit rows set parameters. Check rows set none, but they were visible while the model was built, so they are no "
      "blind test.");
  document.notes.push_back(fmt::format("The measurements are one author's, on one host: {}.", result.rows[0].source));
  return document;
}

}  // namespace podsim::report
