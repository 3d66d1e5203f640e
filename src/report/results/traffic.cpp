#include "base/format.h"
#include "base/text.h"
#include "report/describe.h"
#include "report/results/common.h"

namespace podsim::report {
namespace {

// A pattern's loads are in messages, and a file's in bytes.
std::string load_words(const sim::TrafficResult& result, double load) {
  return result.message ? format_number(load) + (load == 1 ? " message" : " messages") : format_bytes(load);
}

Fields load_fields(const sim::TrafficResult& result) {
  const sim::LinkUse& links = result.links;
  const std::string key = result.message ? "max_link_load" : "max_link_load_bytes";
  const std::string slowness = links.busiest_speed < 1
                                   ? fmt::format("weighted for its {} of the rate", format_percent(links.busiest_speed))
                                   : "";
  Fields fields{line("Busiest link", links.busiest.empty() ? "none" : links.busiest),
                field(key, links.max_load).shown("  load", load_words(result, links.max_load)).remark(slowness)};
  if (const std::optional<double>& bound = result.load_lower_bound) {
    const double gap = *bound > 0 ? links.max_load / *bound - 1 : 0;
    append(fields, {field(key + "_lower_bound", *bound)
                        .shown("  proven lower bound", load_words(result, *bound))
                        .remark("gap " + gap_words(gap)),
                    field("optimality_gap", gap)});
  }
  append(fields, {field("healthy_" + key, result.healthy_load)
                      .shown(result.healthy_load ? "  on the healthy slice" : "",
                             load_words(result, result.healthy_load.value_or(0))),
                  field("max_link_bytes", result.max_link_bytes)
                      .shown("Most bytes on a link", format_bytes(result.max_link_bytes)),
                  line("Mean use of links", format_percent(links.utilisation)), bottleneck_field(links)});
  return fields;
}

Field axis_table(const sim::TrafficResult& result) {
  Fields rows;
  for (const sim::LinkUse::Links& axis : result.links.by_axis) {
    rows.push_back(
        record("", {field("axis", axis.axis).shown("axis"), field("links", axis.count / 2).shown("links"),
                    field("mean_load", axis.mean_load).shown("mean load", load_words(result, axis.mean_load)),
                    field("max_load", axis.max_load).shown("highest load", load_words(result, axis.max_load))}));
  }
  return group("axes", Field::Kind::kRows, rows);
}

}  // namespace

Document describe(const sim::TrafficResult& result) {
  const Machine& machine = result.context.machine;
  Document document =
      start("traffic", result.context,
            {field("traffic", result.pattern), field("topology", result.slice.name), field("routing", result.routing),
             field("model", std::string("kernel")), field("message_bytes", result.message),
             field("hotspot", result.hotspot ? std::optional<int>(*result.hotspot) : std::nullopt)});
  document.title = fmt::format("{} on {}, {} routing{}", result.pattern, slice_words(result.slice), result.routing,
                               result.message ? ", messages of " + format_bytes(*result.message) : "");
  const std::optional<double> slowdown = slowdown_of(result.time, result.healthy_time);
  const std::string against = slowdown
                                  ? fmt::format("{} ({})", slowdown_words(*slowdown),
                                                format_time(result.healthy_time.value_or(Seconds{})) + " when healthy")
                                  : "";
  append(document.fields,
         {field("outcome", std::string("completed")), field("topology", result.slice.name),
          field("chips", result.slice.chips), field("pairs", result.pairs),
          field("total_bytes", result.total_bytes)
              .shown("Sent",
                     fmt::format("{} between {}", format_bytes(result.total_bytes), counted(result.pairs, "pair"))),
          field("time_s", result.time).shown("Time"), cycles_field(machine, result.time),
          field("bandwidth_time_s", result.bandwidth_time).shown("  on the busiest link"),
          field("longest_route_hops", result.longest_route)
              .shown("  latency", format_time(result.time - result.bandwidth_time))
              .remark(counted(result.longest_route, "hop")),
          field("limit", limit_words(result.links, result.time, result.bandwidth_time)).shown("  limited by"),
          field("healthy_time_s", result.healthy_time),
          field("slowdown", slowdown).shown(slowdown ? "  against healthy" : "", against)});
  append(document.fields, load_fields(result));
  append(document.fields, damage_fields(result.slice));
  append(document.fields, route_fields(result.routes));
  document.fields.push_back(axis_table(result));
  if (result.pairs == 0)
    document.notes.emplace_back("On this slice the pattern sends nothing from one chip to another.");
  note_dead_chips(document, result.slice);
  note_routes(document, machine, "The routes", result.routes);
  return document;
}

}  // namespace podsim::report
