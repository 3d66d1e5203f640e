#include "sim/studies/list/list.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Document describe_list(const sim::ListResult& result) {
  Document document = start("list", result.context, {field("subject", result.subject)});
  const bool of_machine = result.subject == "parameters";
  document.title = of_machine ? fmt::format("The parameters of machine {}; change one with --set NAME=VALUE",
                                            result.context.machine().name)
                              : "The " + result.subject;
  Fields rows;
  for (const std::vector<std::string>& row : result.rows) {
    Fields cells;
    for (size_t i = 0; i < row.size(); ++i)
      cells.push_back(field(result.columns[i], row[i]).shown(replace_all(result.columns[i], "_", " ")));
    rows.push_back(record("", cells));
  }
  add_main_table(document, group(result.subject, Field::Kind::kRows, rows));
  return document;
}

}  // namespace

Command list_command() { return command_of<sim::ListSpec, describe_list>(); }

}  // namespace podsim::report
