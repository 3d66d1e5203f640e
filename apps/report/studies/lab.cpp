#include "sim/studies/lab/lab.h"

#include "apps/report/command.h"
#include "apps/report/parts/common.h"

namespace podsim::report {
namespace {

Document describe_lab(const sim::LabResult& result) {
  Document document = start("lab", result.context, {field("lab", result.number), field("file", result.file)});
  document.title =
      fmt::format("Lab {}, {}: {}", result.number, result.file, result.is_solved() ? "solved" : "not solved yet");
  document.ending = result.is_solved() ? Ending::kDone : Ending::kCheckFailed;
  document.fields.push_back(field("solved", result.is_solved()));
  Fields rows;
  for (const sim::LabResult::Check& check : result.checks) {
    rows.push_back(record("", {field("passed", check.is_met).shown("check", check.is_met ? "passed" : "FAILED"),
                               field("demand", check.demand).shown("what is asked"),
                               field("finding", check.finding).shown("what was found")}));
  }
  add_main_table(document, group("checks", Field::Kind::kRows, std::move(rows)));
  return document;
}

}  // namespace

Command lab_command() { return command_of<sim::LabSpec, describe_lab>(); }

}  // namespace podsim::report
