#include <fmt/ranges.h>

#include <algorithm>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/packets.h"
#include "apps/report/parts/trust.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/studies/collective/collective.h"

namespace podsim::report {
namespace {

// In the fixed units of nccl-tests, so that a column can be read at a glance.
Field table_row(const sim::CollectiveResult& result, const sim::CollectiveRow& row) {
  const auto gigabytes = [](Rate rate) { return fmt::format("{:.2f}", rate.value / 1e9); };
  const std::optional<double> slowdown = slowdown_of(row.time, row.healthy_time);
  const bool optimal = result.routing == "optimal";
  Fields fields{
      field("bytes", row.bytes).shown("size"),
      field("algorithm", row.algorithm).shown("algorithm"),
      field("steps", row.steps).shown("steps"),
      field("time_s", row.time).shown("time (us)", fmt::format("{:.2f}", row.time.value * 1e6)),
      field("kernel_time_s", row.kernel_time)
          .shown(row.packets ? "kernel (us)" : "", fmt::format("{:.2f}", row.kernel_time.value * 1e6)),
      field("xla_time_s", row.xla_time)
          .shown(result.shows_xla() ? "XLA (us)" : "", fmt::format("{:.2f}", row.xla_time.value * 1e6)),
      field("bandwidth_time_s", row.bandwidth_time),
      cycles_field(result.context.machine(), row.time),
      field("algbw_bytes_per_s", row.algorithm_bandwidth).shown("algbw (GB/s)", gigabytes(row.algorithm_bandwidth)),
      field("busbw_bytes_per_s", row.bus_bandwidth).shown("busbw (GB/s)", gigabytes(row.bus_bandwidth)),
      field("busbw_bound_bytes_per_s", row.bus_bandwidth_bound),
      field("optimality_gap", row.optimality_gap)
          .shown(optimal ? "gap" : "", row.optimality_gap ? gap_words(*row.optimality_gap) : "-"),
      field("healthy_time_s", row.healthy_time),
      field("slowdown", slowdown)
          .shown(row.healthy_time ? "against healthy" : "", slowdown ? slowdown_words(*slowdown) : "-")};
  append(fields, limit_fields("limited by", row.limit, row.links, row.packets));
  return record("", std::move(fields));
}

Document describe_collective(const sim::CollectiveResult& result) {
  const std::optional<sim::PacketRecord>& packets = result.rows.back().packets;
  Fields inputs{field("op", result.operation), field("topology", result.slice.name),
                field("algorithm", result.algorithm), field("routing", result.routing)};
  append(inputs, model_inputs(packets));
  append(inputs, {field("mesh", unless_empty(result.mesh)), field("axis", unless_empty(result.axes)),
                  field("allow_split_physical_axes", result.allow_split_physical_axes),
                  field("device_order", result.device_order)});
  Document document = start("collective", result.context, std::move(inputs));
  document.figures = {"time_s", "busbw_bytes_per_s", "slowdown", "algbw_bytes_per_s"};
  document.row_names = {"bytes"};
  document.link_loads = result.link_loads;
  const std::string who = result.mesh.empty() ? counted(result.ranks, "chip")
                                              : fmt::format("{} of {} along {}", counted(result.groups, "group"),
                                                            counted(result.ranks, "chip"), result.axes);
  document.title =
      fmt::format("{} on {}: {}{}", result.operation, slice_words(result.slice), who, packets ? ", simulated" : "");
  add_outcome(document, result.context.machine(), packets);
  append(document.fields, {field("ranks", result.ranks), field("groups", result.groups), field("spans", result.spans),
                           field("chip_bytes_per_s", result.slice.least_chip_rate)});
  append(document.fields, damage_fields(result.slice));
  append(document.fields, route_fields(result.routes));
  Fields rows;
  for (const sim::CollectiveRow& row : result.rows) {
    if (!ended_early(row.packets)) rows.push_back(table_row(result, row));
  }
  add_main_table(document, group("rows", Field::Kind::kRows, rows));
  if (packets) {
    document.fields.push_back(heading("At " + format_bytes(result.rows.back().bytes)));
    append(document.fields, packet_fields(*packets));
  }

  note_dead_chips(document, result.slice);
  const bool is_large_exchange = result.operation == "all-to-all" && result.rows.back().limit != sim::Limit::kLatency;
  add_checked_error(document, result.context.machine(), is_large_exchange ? "all-to-all" : "XLA",
                    is_large_exchange ? "large all-to-alls (with --model sim)" : "small collectives of XLA");
  if (result.ranks == 1 || ended_early(packets)) return document;
  if (!result.mesh.empty() && !result.spans.empty()) {
    document.notes.push_back(
        fmt::format("Each group spans: {}. A line has half the bandwidth of a ring.", fmt::join(result.spans, ", ")));
  }
  const sim::CollectiveRow& best = *std::max_element(
      result.rows.begin(), result.rows.end(), [](auto& a, auto& b) { return a.bus_bandwidth < b.bus_bandwidth; });
  document.notes.push_back(fmt::format(
      "The best bus bandwidth is {} of the {} that no schedule can beat on these links. At {}, the busiest "
      "link is {}{}.",
      format_percent(best.bus_bandwidth / best.bus_bandwidth_bound), format_rate(best.bus_bandwidth_bound),
      format_bytes(best.bytes), (best.packets ? best.packets->busy_links : best.links).busiest,
      best.packets ? "" : ", and latency and the cores take " + format_time(best.kernel_time - best.bandwidth_time)));
  for (const sim::CollectiveRow& row : result.rows)
    note_gain_from_damage(document, result.slice, slowdown_of(row.time, row.healthy_time), row.routed);
  if (packets) {
    note_virtual_channels(document, result.context.machine(), *packets);
  } else {
    note_routes(document, result.context.machine(), fmt::format("The {} routes", result.routing), result.routes);
  }
  return document;
}

}  // namespace

Command collective_command() { return command_of<sim::CollectiveSpec, describe_collective>(); }

}  // namespace podsim::report
