#include "sim/studies/slices/slices.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Document describe_slices(const sim::SlicesResult& result) {
  const std::string& machine = result.context.machine().name;
  Document document = start("slices", result.context, {field("chips", result.chips)});
  document.figures = {"effective_bisection_bytes_per_s", "diameter"};
  document.row_names = {"name"};
  document.title = result.chips ? fmt::format("Slices of {} on machine {}", counted(*result.chips, "chip"), machine)
                                : "Slices on machine " + machine;
  std::vector<std::string> names;
  Fields rows;
  for (const sim::SlicesResult::Offer& offer : result.offers) {
    names.push_back(offer.state.name);
    rows.push_back(
        record("", {field("name", offer.state.name).shown("slice"), field("accelerator_type", offer.type).shown("type"),
                    field("kind", offer.state.kind).shown("wiring", wiring_words(offer.state)),
                    field("chips", offer.state.chips).shown("chips"), field("hosts", offer.hosts).shown("hosts"),
                    field("diameter", offer.diameter).shown("diameter"),
                    field("effective_bisection_bytes_per_s", offer.effective_bisection).shown("effective bisection")}));
  }
  append(document.fields,
         {field("slices", names), field("default", result.chips ? std::optional(names[0]) : std::nullopt)});
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  document.notes.emplace_back("A type counts TensorCores, and names the slice of that size that is closest to a cube.");
  return document;
}

}  // namespace

Command slices_command() { return command_of<sim::SlicesSpec, describe_slices>(); }

}  // namespace podsim::report
