#include "apps/report/document.h"
#include "base/text.h"

namespace podsim::report {
namespace {

struct CellText {
  std::string operator()(std::monostate /*none*/) const { return ""; }
  std::string operator()(const auto& number) const { return fmt::format("{}", number); }
  std::string operator()(const std::string& text) const { return csv_cell(text); }
};

// Lists and tables do not fit in a row. The inputs and a halt vary in shape, and would keep rows from stacking.
void add_scalars(const Fields& fields, const std::string& prefix, Fields& row) {
  for (const Field& field : fields) {
    if (field.key.empty() || field.key == "inputs" || field.key == "halt") continue;
    if (field.kind == Field::Kind::kScalar) row.emplace_back(field).key.insert(0, prefix);
    if (field.kind == Field::Kind::kRecord) add_scalars(field.fields, prefix + field.key + "_", row);
    if (field.kind == Field::Kind::kParts) add_scalars(field.fields, prefix, row);
  }
}

// A record of lists of numbers becomes a row for each. Those that JSON cannot hold, such as nan, come as words.
Table long_table(const Field& lists) {
  Table table{{"name", "index", "value"}};
  for (const Field& list : lists.fields) {
    for (std::int64_t index = 0; const Field& item : list.fields) {
      const auto* word = std::get_if<std::string>(&item.value);
      table.rows.push_back({list.key, index++, word != nullptr ? Cell(to_real(*word).value_or(0)) : item.value});
    }
  }
  return table;
}

}  // namespace

Fields flattened(const Fields& fields) {
  Fields row;
  add_scalars(fields, "", row);
  return row;
}

Table table_of(const Document& document) {
  if (document.table) return *document.table;
  const Field* main = document.main_table < 0 ? nullptr : &document.fields[document.main_table];
  if (main != nullptr && main->kind == Field::Kind::kRecord) return long_table(*main);
  Table table;
  const auto add_row = [&](const Fields& fields) {
    std::vector<Cell>& cells = table.rows.emplace_back();
    for (Field& own : flattened(fields)) {
      if (table.rows.size() == 1) table.columns.push_back(own.key);
      cells.push_back(std::move(own.value));
    }
    PODSIM_CHECK(cells.size() == table.columns.size());
  };
  if (main == nullptr) {
    add_row(document.fields);
  } else {
    for (const Field& item : main->fields) add_row(item.fields);
  }
  return table;
}

std::string to_csv(const Document& document) {
  const Table table = table_of(document);
  if (table.rows.empty()) return "";
  std::string text;
  const auto add_line = [&](const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) text += std::visit(CellText(), cell) + ',';
    text.back() = '\n';
  };
  add_line({table.columns.begin(), table.columns.end()});
  for (const std::vector<Cell>& row : table.rows) add_line(row);
  return text;
}

}  // namespace podsim::report
