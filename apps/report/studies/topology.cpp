#include "sim/studies/topology/topology.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/detail.h"
#include "apps/report/parts/slice_fields.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Document describe_topology(const sim::TopologyResult& result) {
  const sim::SliceMeasures& slice = result.slice;
  Document document = start("topology", result.context, {field("topology", slice.state.name)});
  document.figures = {"effective_bisection_bytes_per_s", "bisection_links", "diameter", "mean_hops"};
  document.title = fmt::format("{} on machine {}", slice.state.name, result.context.machine().name);
  append(document.fields, slice_fields(slice, nullptr, !result.context.faults.empty() || slice.state.kind == "custom",
                                       may_be_unbuildable(slice)));
  document.fields.push_back(bottleneck_field(slice.uniform_traffic));
  if (slice.state.chips == 1) return document;

  note_dead_chips(document, slice.state);
  note_obstacle(document, slice);
  const std::string spectral = slice.bisection_spectral_bound
                                   ? fmt::format(" and {} by spectrum", format_number(*slice.bisection_spectral_bound))
                                   : "";
  document.notes.push_back(fmt::format(
      "{} The bounds are {}{} by flow{}, rounded up to a count that a cut can have.",
      slice.bisection_is_proven ? "The cut meets its lower bound, so none is narrower."
                                : "The cut is the narrowest found, but is not proven least.",
      slice.bisection_certified_bound ? format_number(*slice.bisection_certified_bound) + " by a checked certificate, "
                                      : "",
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

}  // namespace

Command topology_command() { return command_of<sim::TopologySpec, describe_topology>(); }

}  // namespace podsim::report
