#include "apps/report/parts/contenders.h"

#include <algorithm>

#include "apps/report/parts/common.h"
#include "apps/report/parts/detail.h"
#include "apps/report/parts/packets.h"
#include "apps/report/parts/slice_fields.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

Rate bus_rate_without_latency(const sim::CollectiveRow& row) {
  return row.bus_bandwidth * (row.time / row.bandwidth_time);
}

Field collective_part(const sim::Context& context, const sim::CollectiveRow& row, const sim::CollectiveRow& baseline,
                      const std::string& title, Field method) {
  const std::optional<double> slowdown = slowdown_of(row.time, row.healthy_time);
  Fields fields{
      heading(fmt::format("{} of {} a chip", title, format_bytes(row.bytes))),
      field("op", row.operation),
      field("bytes", row.bytes),
      field("algorithm", row.algorithm),
      field("steps", row.steps),
      std::move(method),
      field("time_s", row.time).shown("  time"),
      field("xla_time_s", row.xla_time).shown(row.packets ? "  as XLA runs it, by the kernel" : "  as XLA runs it"),
      field("bandwidth_time_s", row.bandwidth_time),
      cycles_field(context.machine(), row.time),
      field("algbw_bytes_per_s", row.algorithm_bandwidth),
      field("busbw_bytes_per_s", row.bus_bandwidth)
          .shown(row.packets ? "  bus bandwidth, simulated" : "  bus bandwidth")
          .remark(gain_words(row.bus_bandwidth, baseline.bus_bandwidth)),
      field("gain", row.bus_bandwidth / baseline.bus_bandwidth),
      field("kernel_time_s", row.kernel_time),
      field("bound_busbw_bytes_per_s", bus_rate_without_latency(row))
          .shown(row.packets ? "  its links' bound" : "")
          .remark(gain_words(bus_rate_without_latency(row), bus_rate_without_latency(baseline))),
      field("bound_gain", bus_rate_without_latency(row) / bus_rate_without_latency(baseline)),
      field("busbw_bound_bytes_per_s", row.bus_bandwidth_bound)};
  append(fields, limit_fields("  limited by", row.limit, row.links, row.packets));
  append(fields,
         {field("optimality_gap", row.optimality_gap), field("healthy_time_s", row.healthy_time),
          field("slowdown", slowdown)
              .shown(context.faults.empty() ? "" : "  against healthy", slowdown ? slowdown_words(*slowdown) : "-")});
  return record(replace_all(row.operation, "-", "_"), std::move(fields));
}

std::string routing_words(const Contender& slice) {
  if (slice.routes)
    return fmt::format("{}, {} VC{}", slice.routing, slice.routes->virtual_channels,
                       slice.routes->virtual_channels == 1 ? "" : "s");
  const std::optional<double>& gap = slice.all_to_all.optimality_gap;
  return gap ? fmt::format("{}, gap {}", slice.routing, gap_words(*gap)) : slice.routing;
}

Field step_part(const sim::StepBrief& step, const sim::StepBrief& baseline) {
  const double gain = step.time > Seconds{} ? baseline.time / step.time : 1;
  return record(
      "step",
      {heading("A step of " + step.workload), field("mesh", step.mesh).shown("  mesh"),
       field("time_s", step.time).shown("  time").remark(&step == &baseline ? "" : times(gain)), field("gain", gain),
       field("exposed_communication_s", step.exposed_communication).shown("  waiting for collectives"),
       field("mfu", step.mfu).shown("  MFU", format_percent(step.mfu)),
       field("fits", step.fits).shown("  fits in HBM")});
}

}  // namespace

Field contender_column(const sim::Context& context, const Contender& slice, const Contender& baseline,
                       bool shows_buildable) {
  const sim::SliceMeasures& measures = slice.measures;
  Fields fields = slice_fields(measures, &baseline.measures, !context.faults.empty(), shows_buildable);
  append(fields,
         {field("effective_bisection_gain", measures.effective_bisection / baseline.measures.effective_bisection),
          field("routing", slice.routing)});
  append(fields, route_fields(slice.routes));
  fields.push_back(group("collectives", Field::Kind::kParts,
                         {collective_part(context, slice.all_to_all, baseline.all_to_all, "All-to-all",
                                          line("  routing", routing_words(slice))),
                          collective_part(context, slice.all_reduce, baseline.all_reduce, "All-reduce",
                                          line("  algorithm", fmt::format("{}, {}", slice.all_reduce.algorithm,
                                                                          counted(slice.all_reduce.steps, "step"))))}));
  if (slice.wiring) fields.push_back(wiring_field(*slice.wiring));
  if (slice.step && baseline.step) fields.push_back(step_part(*slice.step, *baseline.step));
  return record("", fields).shown(measures.state.name);
}

// The effective bisection is, up to a constant, link capacity x utilisation / hops. So its gain has three factors.
std::string why_uniform_traffic(const sim::SliceMeasures& slice, const sim::SliceMeasures& baseline) {
  // Detours keep links busy to no end, so only the hops that a shortest path needs count as use.
  const auto use = [](const sim::SliceMeasures& of) {
    const double needed_hops = of.mean_hops * of.state.chips * (of.state.chips - 1);
    return of.uniform_traffic.utilisation * needed_hops / of.uniform_traffic.total_load;
  };
  const double gain = slice.effective_bisection / baseline.effective_bisection;
  const double paths = baseline.mean_hops / slice.mean_hops;
  const double evenness = use(slice) / use(baseline);
  const double capacity = gain / paths / evenness;
  const bool is_the_twist = slice.state.name == baseline.state.name + "_twisted" && slice.state.dead_links == 0 &&
                            slice.state.slow_links == 0;
  return fmt::format(
      "{} has {} the cut of {}, and carries {} the uniform traffic{}: {} from path length, {} from evenness (links are "
      "{} busy, against {}){}.",
      slice.state.name, times(slice.bisection_rate / baseline.bisection_rate), baseline.state.name, times(gain),
      is_the_twist ? ", which is the gain that Google quotes as bisection" : "", times(paths), times(evenness),
      format_percent(use(slice)), format_percent(use(baseline)),
      std::abs(capacity - 1) < 0.005 ? "" : fmt::format(", and {} from the links' number and rate", times(capacity)));
}

std::string why_all_reduce(const std::vector<Contender>& slices) {
  constexpr double kNearTheBound = 0.9;
  bool all_alike = true;
  std::vector<std::string> bounds;
  std::vector<std::string> short_of_it;
  for (const Contender& slice : slices) {
    all_alike &= std::abs(bus_rate_without_latency(slice.all_reduce) / bus_rate_without_latency(slices[0].all_reduce) -
                          1) < 0.005;
    bounds.push_back(format_rate(slice.all_reduce.bus_bandwidth_bound));
    const double share = bus_rate_without_latency(slice.all_reduce) / slice.all_reduce.bus_bandwidth_bound;
    if (share < kNearTheBound)
      short_of_it.push_back(
          fmt::format("{} reaches only {} of that", slice.measures.state.name, format_percent(share)));
  }
  if (std::equal(bounds.begin() + 1, bounds.end(), bounds.begin())) bounds.resize(1);
  const std::string bound =
      fmt::format("the number and rate of the links allow any schedule at most {}", listing(bounds, "and"));
  if (!short_of_it.empty())
    return fmt::format(
        "In all-reduce, {}. Even without latency, {}, held back by its busiest links or by its algorithm.", bound,
        listing(short_of_it, "and"));
  return fmt::format("All-reduce {} {}. Fewer steps save only latency.",
                     all_alike ? "gains no bandwidth:" : "depends little on the cut:", bound);
}

}  // namespace podsim::report
