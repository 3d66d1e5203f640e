#include <fmt/ranges.h>

#include "base/text.h"
#include "report/document.h"

namespace podsim::report {
namespace {

struct Cell {
  std::string operator()(std::monostate /*none*/) const { return ""; }
  std::string operator()(const auto& number) const { return fmt::format("{}", number); }
  std::string operator()(const std::string& text) const { return csv_cell(text); }
};

struct Row {
  std::vector<std::string> names;
  std::vector<std::string> cells;

  // Lists and tables do not fit in a row. The inputs and a halt vary in shape, and would keep rows from stacking.
  void add(const Fields& fields, const std::string& prefix) {
    for (const Field& field : fields) {
      if (field.key.empty() || field.key == "inputs" || field.key == "halt") continue;
      if (field.kind == Field::Kind::kScalar) {
        names.push_back(prefix + field.key);
        cells.push_back(std::visit(Cell(), field.value));
      }
      if (field.kind == Field::Kind::kRecord) add(field.fields, prefix + field.key + "_");
      if (field.kind == Field::Kind::kParts) add(field.fields, prefix);
    }
  }
};

// A record of lists becomes a row for each value.
std::string long_table(const Field& lists) {
  std::string text = "name,index,value\n";
  for (const Field& list : lists.fields) {
    for (size_t i = 0; i < list.fields.size(); ++i) {
      const auto* word = std::get_if<std::string>(&list.fields[i].value);
      text += fmt::format("{},{},{}\n", Cell()(list.key), i,
                          word != nullptr ? *word : std::visit(Cell(), list.fields[i].value));
    }
  }
  return text;
}

}  // namespace

std::string to_csv(const Document& document) {
  if (document.main_table >= 0 && document.fields[document.main_table].kind == Field::Kind::kRecord)
    return long_table(document.fields[document.main_table]);
  const Fields whole{record("", document.fields)};
  std::string text;
  for (const Field& item : document.main_table < 0 ? whole : document.fields[document.main_table].fields) {
    Row row;
    row.add(item.fields, "");
    if (text.empty()) text = fmt::format("{}\n", fmt::join(row.names, ","));
    text += fmt::format("{}\n", fmt::join(row.cells, ","));
  }
  return text;
}

}  // namespace podsim::report
