#include "apps/report/sweep.h"

#include <algorithm>
#include <map>
#include "base/configs.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using Means = sim::SweepResult::Means;

const Field* field_in(const Fields& fields, std::string_view key) {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const Field& own) { return own.key == key; });
  return found == fields.end() ? nullptr : &*found;
}

std::vector<Cell> figures_in(const Fields& row, const Document& document, bool is_named) {
  std::string name;
  for (const std::string& key : is_named ? document.row_names : std::vector<std::string>()) {
    if (const Field* own = field_in(row, key)) name += (name.empty() ? "" : ", ") + own->text;
  }
  std::vector<Cell> cells{name};
  for (const std::string& key : document.figures) {
    const Field* own = field_in(row, key);
    cells.push_back(own != nullptr ? own->value : Cell());
  }
  return cells;
}

// A swept number stays a number, so that a spreadsheet does not take -1 for a formula.
Cell cell_of_value(const std::string& value) {
  if (const auto whole = to_integer(value); whole && std::to_string(*whole) == value) return *whole;
  if (const auto number = to_number(value); number && fmt::format("{}", *number) == value) return *number;
  return value;
}

// It has each column that some run has. One that is called like a swept key gets "result_" before its name.
Table tidy_table(const sim::SweepResult& result) {
  Table table{result.keys};
  const bool sweeps_seed = std::any_of(result.keys.begin(), result.keys.end(),
                                       [](const std::string& key) { return same_name(key, "seed"); });
  if (!sweeps_seed) table.columns.emplace_back("seed");
  const std::vector<std::string> leading = table.columns;
  std::map<std::string, size_t> places;
  for (int number = 0; number < count_of(result.runs); ++number) {
    const std::optional<sim::SweptRun>& run = result.runs[number];
    if (!run) continue;
    std::vector<Cell> start;
    for (const std::string& value : result.points[number / result.repeats]) start.push_back(cell_of_value(value));
    if (!sweeps_seed) start.emplace_back(run->seed);
    if (run->table.rows.empty()) table.rows.push_back(start);
    for (const std::vector<Cell>& cells : run->table.rows) {
      std::vector<Cell>& row = table.rows.emplace_back(start);
      for (size_t column = 0; column < cells.size(); ++column) {
        const std::string& name = run->table.columns[column];
        if (name == "seed") continue;
        const auto [place, is_new] = places.try_emplace(name, table.columns.size());
        if (is_new)
          table.columns.push_back(std::count(leading.begin(), leading.end(), name) > 0 ? "result_" + name : name);
        row.resize(table.columns.size());
        row[place->second] = cells[column];
      }
    }
  }
  for (std::vector<Cell>& row : table.rows) row.resize(table.columns.size());
  return table;
}

Field point_field(const sim::SweepResult& result, int point) {
  Fields values;
  for (size_t key = 0; key < result.keys.size(); ++key)
    values.push_back(field(result.keys[key], result.points[point][key]));
  return group("point", Field::Kind::kMap, std::move(values));
}

Field means_record(const sim::SweepResult& result, const Means& means) {
  Fields figures;
  for (const auto& [figure, summary, is_flag] : means.figures) {
    const std::optional<Interval>& interval = summary.interval;
    figures.push_back(record(
        figure, {field("mean", summary.mean), field("ci95_low", interval ? std::optional(interval->low) : std::nullopt),
                 field("ci95_high", interval ? std::optional(interval->high) : std::nullopt)}));
  }
  return record("", {point_field(result, means.point), field("row", means.row), field("runs", means.runs),
                     field("completed", means.completed), group("figures", Field::Kind::kMap, std::move(figures))});
}

// A key ends in the name of its unit.
struct Unit {
  std::string_view ending;
  std::string_view words;  // that stand for it in a heading
  std::string (*format)(double);
};

Unit unit_of(std::string_view key) {
  const auto plain = [](double value) { return format_number(value); };
  for (const Unit& unit : {Unit{"_bytes_per_s", "", [](double value) { return format_rate(Rate{value}); }},
                           {"_per_s", " a second", plain},
                           {"_s", "", [](double value) { return format_time(Seconds{value}); }},
                           {"_bytes", " bytes", [](double value) { return format_bytes(value); }},
                           {"_j", " (J)", plain}}) {
    if (key.ends_with(unit.ending)) return unit;
  }
  return {"", "", plain};
}

Field figure_cell(const std::string& figure, const Means& means) {
  const Unit unit = unit_of(figure);
  const std::string label =
      fmt::format("{}{}", replace_all(figure.substr(0, figure.size() - unit.ending.size()), "_", " "), unit.words);
  const auto own =
      std::find_if(means.figures.begin(), means.figures.end(), [&](const auto& mean) { return mean.figure == figure; });
  if (own == means.figures.end()) return field("", 0.0).shown(label, "-");
  const Summary& summary = own->summary;
  if (own->is_flag) {
    const double share = summary.mean;
    return field("", share).shown(label, share == 0 ? "no" : share == 1 ? "yes" : "in " + format_percent(share));
  }
  const double margin =
      summary.interval ? round_to_reported_digits(summary.interval->high) - round_to_reported_digits(summary.mean) : 0;
  return field("", summary.mean)
      .shown(label, unit.format(summary.mean) + (margin > 0 ? " ± " + unit.format(margin) : ""));
}

Field means_table(const sim::SweepResult& result) {
  constexpr size_t kMostFigures = 4;
  std::vector<std::string> figures;
  int last_point = -1;
  bool has_rows = false;
  bool has_failures = false;
  for (const Means& means : result.means) {
    for (const sim::SweepResult::Mean& mean : means.figures) {
      if (figures.size() < kMostFigures && std::count(figures.begin(), figures.end(), mean.figure) == 0)
        figures.push_back(mean.figure);
    }
    has_rows |= std::exchange(last_point, means.point) == means.point;
    has_failures |= means.completed < result.repeats;
  }
  Fields rows;
  for (const Means& means : result.means) {
    Fields cells;
    for (size_t key = 0; key < result.keys.size(); ++key)
      cells.push_back(line(result.keys[key], result.points[means.point][key]));
    if (has_rows) cells.push_back(line(replace_all(result.row_key, "_", " "), means.row));
    if (has_failures) cells.push_back(line("completed", fmt::format("{} of {}", means.completed, result.repeats)));
    for (const std::string& figure : figures) cells.push_back(figure_cell(figure, means));
    rows.push_back(record("", std::move(cells)));
  }
  return group("", Field::Kind::kRows, std::move(rows));
}

}  // namespace

sim::SweptRun swept_run_of(const Document& document, bool keeps_result) {
  sim::SweptRun run{
      .seed = std::get<std::int64_t>(field_in(field_in(document.fields, "inputs")->fields, "seed")->value),
      .exit_code = static_cast<int>(document.ending),
      .figures = {{document.row_names.size() == 1 ? document.row_names[0] : "row"}},
      .warnings = document.warnings};
  if (keeps_result) run.result = to_json(document, false);
  run.figures.columns.insert(run.figures.columns.end(), document.figures.begin(), document.figures.end());

  // If the figures stand outside the main table, as a step's time does, that table only breaks them down.
  const Fields whole = flattened(document.fields);
  const auto is_in_whole = [&](const std::string& key) { return field_in(whole, key) != nullptr; };
  if (document.main_table < 0 || std::any_of(document.figures.begin(), document.figures.end(), is_in_whole)) {
    run.table = table_of(document.is_table_asked_for ? document : Document{.fields = whole});
    run.figures.rows.push_back(figures_in(whole, document, false));
    return run;
  }
  run.table = table_of(document);
  for (const Field& item : document.fields[document.main_table].fields) {
    run.figures.rows.push_back(figures_in(flattened(item.fields), document, true));
    if (document.row_names.empty()) break;  // the first is the best
  }
  return run;
}

Document describe_sweep(std::string_view command, sim::SweepResult result) {
  Document document{.warnings = result.warnings, .table = tidy_table(result)};
  Fields runs;
  for (int number = 0; number < count_of(result.runs); ++number) {
    std::optional<sim::SweptRun>& run = result.runs[number];
    if (!run) continue;
    if (document.ending == Ending::kDone) document.ending = static_cast<Ending>(run->exit_code);
    Field usual{
        .key = "result", .text = run->result.empty() ? "null" : std::move(run->result), .kind = Field::Kind::kJson};
    runs.push_back(
        record("", {point_field(result, number / result.repeats), field("seed", run->seed), std::move(usual)}));
  }
  const int missing = count_of(result.runs) - count_of(runs);
  document.title =
      fmt::format("{}{}: {}{}", command, result.keys.empty() ? "" : " for each " + listing(result.keys, "and"),
                  missing > 0 ? format_count(count_of(runs)) + " of " : "", counted(count_of(result.runs), "run"));
  document.fields = {field("version", std::string(version())), field("command", std::string(command)),
                     field("keys", result.keys), field("repeat", result.repeats), field("row_key", result.row_key)};
  document.fields.push_back(group("sweep", Field::Kind::kValues, std::move(runs)));
  append(document.fields,
         {list_of("means", result.means, [&](const Means& means) { return means_record(result, means); }),
          field("missing_runs", missing), field("missing", result.missing), means_table(result)});

  if (result.repeats > 1)
    document.notes.push_back(fmt::format("Figures are means over {}{} at each point, with 95% intervals.",
                                         missing > 0 ? "up to " : "", counted(result.repeats, "seed")));
  if (document.ending != Ending::kDone)
    document.notes.emplace_back(
        "Runs that halted, hung or failed a check are left out of the figures. Run such a point alone to see why.");
  document.notes.emplace_back("--csv gives every figure of every run, and --json each run's whole result.");
  return document;
}

}  // namespace podsim::report
