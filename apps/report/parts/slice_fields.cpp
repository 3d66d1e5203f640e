#include "apps/report/parts/slice_fields.h"

#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Fields bisection_fields(const sim::SliceMeasures& slice, const sim::SliceMeasures& baseline, bool any_damage) {
  const double load = slice.uniform_traffic.max_load;
  const double gap = load > 0 ? load / slice.uniform_load_lower_bound - 1 : 0;
  Fields fields{heading("Bisection"),
                field("bisection_links", slice.bisection_links)
                    .shown("  best cut found", counted(slice.bisection_links, "link"))
                    .remark(gain_words(slice.bisection_links, baseline.bisection_links)),
                field("bisection_links_lower_bound", slice.bisection_lower_bound)
                    .shown("  proven lower bound", counted(slice.bisection_lower_bound, "link"))
                    .remark(slice.bisection_is_proven ? "they meet" : ""),
                field("bisection_proven", slice.bisection_is_proven),
                field("bisection_spectral_bound", slice.bisection_spectral_bound),
                field("bisection_flow_bound", slice.bisection_flow_bound),
                field("bisection_certified_bound", slice.bisection_certified_bound),
                field("bisection_side", slice.bisection_side),
                field("bisection_bytes_per_s", slice.bisection_rate)
                    .shown("  across the cut, one way")
                    .remark(gain_words(slice.bisection_rate, baseline.bisection_rate)),
                field("bisection_bytes_per_s_lower_bound", slice.bisection_rate_lower_bound),
                field("effective_bisection_bytes_per_s", slice.effective_bisection)
                    .shown("  effective, uniform traffic")
                    .remark(gain_words(slice.effective_bisection, baseline.effective_bisection)),
                field("effective_bisection_gap", gap),
                field("all_to_all_load", load),
                field("all_to_all_load_lower_bound", slice.uniform_load_lower_bound),
                field("healthy_effective_bisection_bytes_per_s", slice.healthy_effective_bisection)};
  if (!any_damage) return fields;
  fields.push_back(line("  gap to the best routing", "at most " + gap_words(gap)));
  const Rate healthy = slice.healthy_effective_bisection.value_or(Rate{});
  fields.push_back(
      line("  loss against healthy", healthy > Rate{} ? format_percent(1 - slice.effective_bisection / healthy) : "-"));
  return fields;
}

}  // namespace

Fields slice_fields(const sim::SliceMeasures& slice, const sim::SliceMeasures* baseline, bool any_damage,
                    bool shows_buildable) {
  const sim::SliceState& state = slice.state;
  const auto alone = [&](const char* label) { return std::string(baseline == nullptr ? label : ""); };
  const std::string damage = damage_words(state);
  Fields fields{
      field("name", state.name),
      field("kind", state.kind).shown("Wiring", wiring_words(state)),
      field("buildable", slice.buildability.is_buildable).shown(shows_buildable ? "Buildable" : ""),
      field("build_obstacle",
            slice.buildability.obstacle.empty() ? std::nullopt : std::optional(slice.buildability.obstacle)),
      line(any_damage ? "Faults" : "", damage.empty() ? "none" : damage),
      field("chips", state.chips).shown("Chips"),
      field("cores", slice.cores).shown(alone("TensorCores")),
      field("hosts", slice.hosts).shown(alone("Hosts")),
      field("cubes", slice.cubes).shown(slice.cubes > 0 ? alone("Cubes") : ""),
      field("links", state.links)
          .shown("Links", fmt::format("{} of {}{}", format_count(state.links), state.has_one_rate ? "" : "up to ",
                                      format_rate(state.link_rate))),
      field("link_bytes_per_s", state.link_rate),
      field("optical_links", slice.optical_links)
          .shown(slice.optical_links > 0 ? alone("  optical") : "",
                 fmt::format("{}, through {} switches", format_count(slice.optical_links), slice.optical_switches)),
      field("optical_switches", slice.optical_switches),
      field("diameter", slice.diameter).shown("Diameter", counted(slice.diameter, "hop")),
      field("mean_hops", slice.mean_hops).shown("Mean hops"),
      field("peak_flops_per_s", slice.peak_flops).shown(alone("Peak, bf16"), format_si(slice.peak_flops, "FLOP/s")),
      field("hbm_bytes", slice.hbm).shown(alone("HBM")),
      field("all_reduce_bytes_per_s", slice.all_reduce_rate).shown(alone("All-reduce bound, all chips"))};
  append(fields, damage_fields(state));
  append(fields, bisection_fields(slice, baseline == nullptr ? slice : *baseline, any_damage));
  return fields;
}

bool may_be_unbuildable(const sim::SliceMeasures& slice) {
  return slice.state.kind == "custom" ? slice.buildability.is_buildable.has_value()
                                      : slice.buildability.is_buildable == false;
}

void note_obstacle(Document& document, const sim::SliceMeasures& slice) {
  if (slice.buildability.is_buildable == false)
    document.notes.push_back(fmt::format("{} cannot be built: {}.", slice.state.name, slice.buildability.obstacle));
}

}  // namespace podsim::report
