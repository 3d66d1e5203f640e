#include "sim/studies/goodput/goodput.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Document describe_goodput(const sim::GoodputResult& result) {
  Document document = start("goodput", result.context, {});
  document.figures = {"goodput_reconfigurable", "goodput_fixed"};
  document.row_names = {"host_availability", "slice_chips"};
  document.title =
      fmt::format("The share of a pod of {} that lies in slices that can be scheduled", counted(result.cubes, "cube"));
  Fields rows;
  for (const sim::GoodputResult::Row& row : result.rows) {
    rows.push_back(
        record("", {field("host_availability", row.host_availability)
                        .shown("host availability", fmt::format("{}", round_to_reported_digits(row.host_availability))),
                    field("slice_chips", row.slice_chips).shown("chips of a slice"),
                    field("goodput_reconfigurable", row.reconfigurable)
                        .shown("with optical switches", format_percent(row.reconfigurable)),
                    field("goodput_fixed", row.fixed).shown("with fixed wiring", format_percent(row.fixed))}));
  }
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  document.notes.push_back(
      fmt::format("A cube needs all of its {}, which fail independently. Switches join any healthy cubes, so only the "
                  "remainder is lost; fixed wiring loses a whole block to one host.",
                  counted(result.hosts_of_cube, "host")));
  return document;
}

}  // namespace

Command goodput_command() { return command_of<sim::GoodputSpec, describe_goodput>(); }

}  // namespace podsim::report
