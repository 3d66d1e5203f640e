#include "base/format.h"
#include "base/text.h"
#include "report/describe.h"
#include "report/results/common.h"
#include "report/results/detail.h"
#include "report/results/slice_fields.h"

namespace podsim::report {

Document describe(const sim::TopologyResult& result) {
  const sim::SliceMeasures& slice = result.slice;
  Document document = start("topology", result.context, {field("topology", slice.state.name)});
  document.title = fmt::format("{} on machine {}", slice.state.name, result.context.machine.name);
  append(document.fields, slice_fields(slice, nullptr, !result.context.faults.empty() || slice.state.kind == "custom"));
  document.fields.push_back(bottleneck_field(slice.uniform_traffic));
  if (slice.state.chips == 1) return document;

  note_dead_chips(document, slice.state);
  const std::string spectral =
      slice.bisection_spectral_bound ? format_number(*slice.bisection_spectral_bound) : "not proven at this size";
  document.notes.push_back(
      fmt::format("{} The bounds are {} by flow and {} by spectrum, rounded up to a count that a cut can have.",
                  slice.bisection_is_proven ? "The cut meets its lower bound, so none is narrower."
                                            : "The cut is the narrowest found, but is not proven least.",
                  format_number(slice.bisection_flow_bound), spectral));
  document.notes.push_back(
      fmt::format("Effective bisection is what uniform traffic can use. With one message for each pair and the best "
                  "routing, the limit is {}: "
                  "link {} has a load of {}, and the mean is {}.",
                  hot_link_words(slice.uniform_traffic), slice.uniform_traffic.busiest,
                  format_number(slice.uniform_traffic.max_load), format_number(slice.uniform_traffic.all.mean_load)));
  if (result.wiring) document.fields.push_back(wiring_field(*result.wiring));
  return document;
}

Document describe(const sim::SlicesResult& result) {
  const std::string& machine = result.context.machine.name;
  Document document = start("slices", result.context, {field("chips", result.chips)});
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

}  // namespace podsim::report
