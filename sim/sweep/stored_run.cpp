#include "sim/sweep/stored_run.h"

#include <nlohmann/json.hpp>

namespace podsim::sim {
namespace {

using LineJson = nlohmann::ordered_json;

std::string text_of(const LineJson& json) { return json.dump(-1, ' ', false, LineJson::error_handler_t::replace); }

struct CellAsJson {
  LineJson operator()(std::monostate /*none*/) const { return nullptr; }
  LineJson operator()(const auto& value) const { return value; }
};

LineJson json_of(const Table& table) {
  LineJson rows = LineJson::array();
  for (const std::vector<Cell>& row : table.rows) {
    LineJson& cells = rows.emplace_back(LineJson::array());
    for (const Cell& cell : row) cells.push_back(std::visit(CellAsJson(), cell));
  }
  return {{"columns", table.columns}, {"rows", std::move(rows)}};
}

Cell cell_in(const LineJson& value) {
  if (value.is_null()) return {};
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (value.is_number()) return value.get<double>();
  return value.get<std::string>();
}

Table table_in(const LineJson& json) {
  Table table{json.at("columns").get<std::vector<std::string>>()};
  for (const LineJson& row : json.at("rows")) {
    std::vector<Cell>& cells = table.rows.emplace_back();
    for (size_t column = 0; column < table.columns.size(); ++column) cells.push_back(cell_in(row.at(column)));
  }
  return table;
}

}  // namespace

std::string journal_line_of(std::int64_t number, const SweptRun& run) {
  return text_of({{"run", number},
                  {"seed", run.seed},
                  {"exit_code", run.exit_code},
                  {"warnings", run.warnings},
                  {"table", json_of(run.table)},
                  {"figures", json_of(run.figures)},
                  {"result", LineJson::parse(run.result)}});
}

std::optional<SweptRun> run_in(const LineJson& line) {
  constexpr int kHighestExitCode = 5;
  SweptRun run{line.at("seed").get<std::int64_t>(), line.at("exit_code").get<int>(),     table_in(line.at("table")),
               table_in(line.at("figures")),        line.at("warnings").get<Warnings>(), text_of(line.at("result"))};
  const bool is_sound = run.exit_code >= 0 && run.exit_code <= kHighestExitCode && !run.figures.columns.empty() &&
                        line.at("result").is_object();
  return is_sound ? std::optional(std::move(run)) : std::nullopt;
}

}  // namespace podsim::sim
