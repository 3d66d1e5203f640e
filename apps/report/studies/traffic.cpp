#include "sim/studies/traffic/traffic.h"
#include <fmt/ranges.h>
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/detail.h"
#include "apps/report/parts/packets.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

// A pattern's loads are in messages, and a file's in bytes.
std::string load_words(const sim::TrafficResult& result, double load) {
  if (!result.message) return format_bytes(load);
  const std::string number = format_number(load);
  return number + (number == "1" ? " message" : " messages");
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
                  line(result.packets ? "" : "Mean use of links", format_percent(links.utilisation))});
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

Fields time_fields(const sim::TrafficResult& result) {
  const bool compares = result.packets && result.pairs > 0 && !ended_early(result.packets);
  Fields fields{
      field("total_bytes", result.total_bytes)
          .shown("Sent", fmt::format("{} between {}", format_bytes(result.total_bytes), counted(result.pairs, "pair"))),
      field("time_s", result.time)
          .shown(ended_early(result.packets) ? "Stopped at" : "Time")
          .remark(compares ? times(result.time / result.kernel_time) + " the kernel's" : ""),
      cycles_field(result.context.machine(), result.time),
      field("kernel_time_s", result.kernel_time).shown(result.packets ? "By the kernel" : ""),
      field("bandwidth_time_s", result.bandwidth_time).shown("  on the busiest link"),
      field("longest_route_hops", result.longest_route)
          .shown(result.has_start_times ? "  latency and starts" : "  latency",
                 format_time(result.kernel_time - result.bandwidth_time))
          .remark("up to " + counted(result.longest_route, "hop"))};
  append(fields,
         limit_fields(result.packets ? "Limited by" : "  limited by", result.limit, result.links, result.packets));
  return fields;
}

Field job_table(const std::vector<sim::JobTime>& jobs) {
  Fields rows;
  for (const sim::JobTime& job : jobs) {
    const std::optional<double> slowdown = job.time ? slowdown_of(*job.time, job.alone) : std::nullopt;
    rows.push_back(record("", {field("name", job.name).shown("job"), field("start_s", job.start).shown("start"),
                               field("time_s", job.time).shown("time"), field("alone_time_s", job.alone).shown("alone"),
                               field("slowdown", slowdown).shown("slowdown", slowdown ? times(*slowdown) : "-")}));
  }
  return group("jobs", Field::Kind::kRows, rows);
}

Field saturation_field(const std::optional<Interval>& gap) {
  if (!gap) return Field{.key = "saturation"};
  return record("saturation", {field("load", gap->middle())
                                   .shown("Saturates at", fmt::format("{:.3f}", gap->middle()))
                                   .remark(fmt::format("steady at {:.3f}, and not at {:.3f}", gap->low, gap->high)),
                               field("low", gap->low), field("high", gap->high)});
}

void add_curve(const sim::TrafficResult& result, Document& document) {
  const sim::LoadCurve& curve = *result.curve;
  Fields rows;
  double most = 0;
  for (const sim::LoadCurve::Point& point : curve.points) {
    most = std::max(most, point.accepted);
    const std::optional<Interval>& interval = point.mean_interval;
    const Interval ends = interval.value_or(Interval{});
    const auto end = [&](double seconds) { return interval ? std::optional(Seconds{seconds}) : std::nullopt; };
    rows.push_back(record(
        "", {field("offered", point.offered).shown("offered"),
             field("accepted", point.accepted).shown("accepted", fmt::format("{:.3f}", point.accepted)),
             field("latency_mean_s", point.mean).shown("mean latency"), field("latency_mean_ci95_low_s", end(ends.low)),
             field("latency_mean_ci95_high_s", end(ends.high)),
             line("95% within", interval ? format_time(Seconds{(ends.high - ends.low) / 2}) : "-"),
             field("latency_p50_s", point.median).shown("median"),
             field("latency_p99_s", point.p99).shown("99th percentile"),
             field("latency_max_s", point.worst).shown("worst"), field("messages", point.messages).shown("messages"),
             field("saturated", point.is_saturated)
                 .shown("state", point.is_saturated     ? "saturated"
                                 : point.messages < 100 ? "too few to say"
                                                        : "steady"),
             field("escapes", point.escapes), field("traffic", result.pattern), field("topology", result.slice.name),
             field("faults", fmt::format("{}", fmt::join(result.context.faults, " "))),
             field("routing", result.routing), field("seed", result.context.seed),
             field("saturates_at", curve.saturation ? std::optional(curve.saturation->middle()) : std::nullopt)}));
  }
  append(document.fields, {field("warm_up_s", curve.warm_up), field("measure_s", curve.measured),
                           field("kernel_saturation_load", curve.kernel_limit), saturation_field(curve.saturation)});
  add_main_table(document, group("rows", Field::Kind::kRows, std::move(rows)));
  if (curve.points.empty()) return;
  document.notes.push_back(
      fmt::format("Loads are shares of one link's {}, and means over the chips that send. {} {:.3f}; the most accepted "
                  "here is {:.3f}.",
                  format_rate(result.slice.link_rate),
                  curve.is_adaptive ? "No routing can carry more than" : "By the kernel, the busiest link is full at",
                  curve.kernel_limit, most));
  document.notes.push_back(fmt::format(
      "Messages arise at random, and those of {} after a warm-up of {} are timed, with their wait at the source. "
      "Saturated means that queues keep growing, and latency with them.",
      format_time(curve.measured), format_time(curve.warm_up)));
  if (std::ranges::any_of(curve.points, [](const auto& point) { return point.is_saturated && !point.mean; }))
    document.notes.emplace_back("A load that is far past saturation is stopped early, and has no latency.");
}

Document describe_traffic(const sim::TrafficResult& result) {
  const Machine& machine = result.context.machine();
  Fields inputs{field("traffic", result.pattern), field("topology", result.slice.name),
                field("routing", result.routing)};
  append(inputs, model_inputs(result.packets));
  append(inputs, {field("message_bytes", result.message), field("skew", result.skew),
                  field("hotspot", result.hotspot ? std::optional<int>(*result.hotspot) : std::nullopt)});
  Document document = start("traffic", result.context, std::move(inputs));
  document.figures = {"time_s",         "max_link_load", "slowdown",     "max_link_bytes", "accepted",
                      "latency_mean_s", "saturated",     "saturates_at", "latency_p99_s"};
  document.row_names = {"offered"};
  document.link_loads = result.link_loads;
  document.title = fmt::format("{} on {}, {} routing{}{}", result.pattern, slice_words(result.slice), result.routing,
                               result.message ? ", messages of " + format_bytes(*result.message) : "",
                               result.packets ? ", simulated" : "");
  add_outcome(document, machine, result.packets);
  append(document.fields,
         {field("topology", result.slice.name), field("chips", result.slice.chips), field("pairs", result.pairs)});
  if (result.curve) {
    add_curve(result, document);
  } else {
    append(document.fields, time_fields(result));
    append(document.fields, against_healthy_fields(result.time, result.healthy_time));
    append(document.fields, load_fields(result));
  }
  append(document.fields, damage_fields(result.slice));
  append(document.fields, route_fields(result.routes));
  if (result.packets && !result.curve) append(document.fields, packet_fields(*result.packets));
  if (!result.curve) append(document.fields, {axis_table(result), job_table(result.jobs)});
  if (result.wiring) document.fields.push_back(wiring_field(*result.wiring));
  if (result.pairs == 0)
    document.notes.emplace_back("On this slice the pattern sends nothing from one chip to another.");
  note_dead_chips(document, result.slice);
  note_gain_from_damage(document, result.slice, slowdown_of(result.time, result.healthy_time), true);
  if (result.packets) {
    note_virtual_channels(document, machine, *result.packets);
  } else {
    note_routes(document, machine, "The routes", result.routes);
  }
  return document;
}

}  // namespace

Command traffic_command() { return command_of<sim::TrafficSpec, describe_traffic>(); }

}  // namespace podsim::report
