#include <algorithm>
#include <numeric>

#include <fmt/ranges.h>
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "apps/report/parts/detail.h"
#include "apps/report/parts/packets.h"
#include "apps/report/parts/run_ending.h"
#include "apps/report/parts/trust.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/studies/run/run.h"

namespace podsim::report {
namespace {

using sim::RunResult;

double total_of(const RunResult::Tally& tally) {
  return std::accumulate(tally.cycles.begin(), tally.cycles.end(), 0.0);
}
double share_of(const RunResult& result, double cycles) {
  return cycles / static_cast<double>(std::max<std::int64_t>(result.cycles.value, 1));
}

// The text leaves out the rows that are zero on every core.
Fields tally_fields(const RunResult& result) {
  Fields cores;
  for (int core = 0; core < result.cores; ++core) {
    Fields activities{heading(result.slice.chips > 1 ? "Cycles, mean of the chips" : "Cycles")};
    Fields units{heading("Use of units")};
    const auto label = [](const RunResult::Tally& tally) { return total_of(tally) > 0 ? "  " + tally.words : ""; };
    for (const RunResult::Tally& tally : result.activities) {
      activities.push_back(field(tally.key, std::int64_t{std::llround(tally.cycles[core])})
                               .shown(label(tally))
                               .remark(format_percent(share_of(result, tally.cycles[core]))));
    }
    for (const RunResult::Tally& tally : result.units) {
      const double use = share_of(result, tally.cycles[core]);
      units.push_back(field(tally.key, use).shown(label(tally), format_percent(use)));
    }
    cores.push_back(record("", {field("core", core), record("cycles_by_reason", activities), record("unit_use", units)})
                        .shown(fmt::format("core {}", core)));
  }
  return {group("cores", Field::Kind::kColumns, cores)};
}

void add_roofline(const RunResult& result, Document& document) {
  const Rate hbm_rate = result.context.machine().hbm_rate * result.slice.chips;
  const double compute_floor = result.flops / result.peak_flops;
  const double memory_floor = result.hbm_bytes / hbm_rate.value;
  const double floor = std::max(compute_floor, memory_floor);
  const double seconds = std::max(result.time.value, 1e-18);
  const std::optional<double> intensity =
      result.hbm_bytes > 0 ? std::optional(result.flops / result.hbm_bytes) : std::nullopt;
  const std::string bound = floor == 0 ? "none" : compute_floor >= memory_floor ? "compute" : "memory";
  append(
      document.fields,
      {field("flops", result.flops)
           .shown(result.flops > 0 ? "Arithmetic" : "",
                  fmt::format("{} on the {}, at {}", format_si(result.flops, "FLOP"), result.roof_unit,
                              format_si(result.flops / seconds, "FLOP/s"))),
       field("dmas", result.dmas),
       field("hbm_bytes", result.hbm_bytes)
           .shown(result.hbm_bytes > 0 ? "HBM" : "",
                  fmt::format("{} at {}; busy {} of the time", format_bytes(result.hbm_bytes),
                              format_rate(Rate{result.hbm_bytes / seconds}), format_percent(result.hbm_use))),
       field("hbm_use", result.hbm_use),
       record("roofline", {field("bound", bound), field("unit", result.roof_unit), field("flops_per_byte", intensity),
                           field("ridge_flops_per_byte", result.peak_flops / hbm_rate.value),
                           field("peak_flops_per_s", result.peak_flops), field("floor_s", floor),
                           field("share_of_roof", floor / seconds)})});
  if (floor == 0 || result.outcome != "completed" || result.packets.packet_hops > 0) return;
  const std::string place =
      intensity ? fmt::format("At {} FLOP a byte of HBM, against a ridge of {}, the", format_number(*intensity, 3),
                              format_number(result.peak_flops / hbm_rate.value, 3))
                : "With no use of HBM, the";
  document.notes.push_back(fmt::format(
      "{} roofline's limit is {}: {} at best. The run reaches {} of that.", place,
      bound == "compute" ? fmt::format("the {} of the {}", format_si(result.peak_flops, "FLOP/s"), result.roof_unit)
                         : fmt::format("HBM's {}", format_rate(hbm_rate)),
      format_time(Seconds{floor}), format_percent(floor / seconds)));
}

Field listing_table(const RunResult& result, std::span<const RunResult::Line> lines) {
  Fields rows;
  for (const RunResult::Line& line : lines) {
    const auto number = [&](const char* key, std::int64_t value) {
      return field(key, value).shown(key, value == 0 ? "" : format_count(value));
    };
    rows.push_back(
        record("", {field("line", line.number).shown(result.pallas ? "" : "line"), number("count", line.count),
                    number("cycles", line.cycles.value), number("stalls", line.stalls.value),
                    field("reason", line.reason).shown("mostly"), field("source", line.source).shown("source")}));
    if (!result.pallas) continue;
    Fields& row = rows.back().fields;
    row.insert(row.end() - 1, field("instructions", line.instructions).shown(result.spec.listing ? "compiled to" : ""));
  }
  return group("listing", Field::Kind::kRows, std::move(rows));
}

Field dearest_lines(const RunResult& result) {
  constexpr size_t kShown = 6;
  std::vector<RunResult::Line> lines = result.listing;
  std::stable_sort(lines.begin(), lines.end(), [](auto& a, auto& b) { return a.cycles > b.cycles; });
  lines.resize(std::min(lines.size(), kShown));
  return group("", Field::Kind::kRows, listing_table(result, lines).fields);
}

Field pallas_record(const RunResult::Pallas& kernel) {
  std::vector<std::string> bounds;
  for (const std::int64_t bound : kernel.grid) bounds.push_back(bound < 0 ? "?" : std::to_string(bound));
  std::vector<std::string> arrays;
  Fields types;
  for (const auto& [name, type] : kernel.arrays) {
    arrays.push_back(fmt::format("{} {}", name, type));
    types.push_back(field(name, type));
  }
  const std::string cores = kernel.split_dimension
                                ? fmt::format("the cores share dimension {}", *kernel.split_dimension)
                                : "on one core, since no dimension is parallel";
  return record("kernel",
                {field("name", kernel.name),
                 list_of("grid", kernel.grid,
                         [](std::int64_t bound) { return field("", bound < 0 ? std::nullopt : std::optional(bound)); }),
                 field("split_dimension", kernel.split_dimension),
                 line(bounds.empty() ? "" : "Grid", fmt::format("({}); {}", fmt::join(bounds, ", "), cores)),
                 group("arrays", Field::Kind::kMap, types), line("Arrays", fmt::format("{}", fmt::join(arrays, ", "))),
                 field("vmem_bytes", kernel.vmem)
                     .shown("VMEM of a core")
                     .remark(kernel.spills > Bytes{} ? format_bytes(kernel.spills) + " of it for spills" : ""),
                 field("spill_bytes", kernel.spills)});
}

Fields value_fields(const RunResult& result) {
  if (!result.values) return {Field{.key = "values_checked"}, Field{.key = "values_wrong"}};
  const RunResult::ValueCheck& values = *result.values;
  constexpr std::array kAgreements{"all agree with an independent computation", "all as in a run without the faults",
                                   "all as expected"};
  const std::string verdict = values.wrong == 0
                                  ? kAgreements[static_cast<int>(values.against)]
                                  : fmt::format("{} wrong; {}", format_count(values.wrong), values.first_wrong);
  return {field("values_checked", values.checked)
              .shown("Values", fmt::format("{} checked, {}", format_count(values.checked), verdict)),
          field("values_wrong", values.wrong)};
}

Fields collective_fields(const RunResult& result) {
  if (!result.collective) return {};
  const RunResult::Collective& collective = *result.collective;
  const std::string against =
      collective.steps == 0 ? "" : fmt::format("the cores take {}", times(result.time / collective.kernel_time));
  return {field("algorithm", collective.algorithm).shown("Algorithm").remark(counted(collective.steps, "step")),
          field("steps", collective.steps),
          field("padding_bytes", collective.padding),
          field("algbw_bytes_per_s", collective.algorithm_bandwidth),
          field("busbw_bytes_per_s", collective.bus_bandwidth).shown("Bus bandwidth"),
          field("kernel_time_s", collective.kernel_time).shown("The kernel model's time").remark(against),
          field("bandwidth_time_s", collective.bandwidth_time)};
}

Document start_run(const RunResult& result) {
  const sim::RunSpec& spec = result.spec;
  Fields arguments;
  std::string call = result.pallas
                         ? fmt::format("The Pallas kernel {} of {}", quote(result.pallas->name), result.program)
                         : result.program;
  for (const auto& [key, value] : result.arguments) {
    arguments.push_back(field(key, value));
    call += fmt::format(" {}={}", key, value);
  }
  const auto as_given = [](const char* key, const auto& all) {
    return list_of(key, all, [](const auto& own) { return field("", own.text); });
  };
  std::vector<std::string> unchecked;
  if (!spec.checks.bounds) unchecked.emplace_back("bounds");
  if (!spec.checks.semaphores) unchecked.emplace_back("semaphores");
  Fields inputs{field("program", result.program),
                record("arguments", arguments),
                field("topology", !spec.system.has_slice() ? std::nullopt : std::optional(result.slice.name)),
                field("routing", result.routing),
                as_given("programs", spec.programs),
                as_given("launches", spec.launches),
                as_given("delays", spec.delays),
                field("max_cycles", result.max_cycles.value),
                field("unchecked", unchecked)};
  append(inputs, model_inputs(result.packets));
  Document document = start("run", result.context, std::move(inputs));
  document.title = fmt::format(
      "{} on {}: {}", call,
      !spec.system.has_slice() ? fmt::format("one {} chip", result.context.machine().name) : slice_words(result.slice),
      result.outcome);
  const bool fails_check = (result.values && result.values->wrong > 0) || !result.races.empty();
  document.ending = !result.halts.empty()      ? Ending::kHalted
                    : result.outcome == "hung" ? Ending::kHung
                    : fails_check              ? Ending::kCheckFailed
                                               : Ending::kDone;
  if (result.values && !result.context.faults.empty())
    document.title += result.values->wrong > 0 ? ", with wrong values" : ", and the faults are masked";
  document.arrays = result.saved;
  if (result.saved.size() < spec.saves.size())
    document.warnings.emplace_back("nothing is saved, since the run did not complete");
  if (spec.simulation.is_traced) add_trace(document, result.context.machine(), result.packets.trace);
  return document;
}

Document describe_run(const RunResult& result) {
  Document document = start_run(result);
  document.figures = {"cycles", "time_s", "slowdown", "busbw_bytes_per_s", "roofline_share_of_roof", "energy_j"};
  const bool is_slice = result.spec.system.has_slice();
  const double joules = result.watts * result.time.value;
  document.fields.push_back(field("outcome", result.outcome));
  document.fields.push_back(field("cause", result.halts.empty() ? std::nullopt : std::optional(result.halts[0].cause)));
  const bool has_faults = !result.context.faults.empty();
  document.fields.push_back(field("effect", has_faults ? std::optional(result.effect()) : std::nullopt));
  append(document.fields, story_fields(result.packets));
  append(document.fields, printed_fields(result));
  append(document.fields, ending_fields(result));
  append(document.fields, {field("cycles", result.cycles.value),
                           field("time_s", result.time).shown("Time").remark(counted(result.cycles.value, "cycle")),
                           field("first_chip_end_cycle", result.first_chip_end.value)});
  append(document.fields, against_healthy_fields(result.time, result.healthy_time));
  append(document.fields, collective_fields(result));
  if (result.pallas) document.fields.push_back(pallas_record(*result.pallas));
  append(document.fields, {field("chips", result.slice.chips)
                               .shown(is_slice ? "Chips" : "")
                               .remark(counted(result.cores, "core") + " of each"),
                           field("instructions", result.instructions).shown("Instructions")});
  add_roofline(result, document);
  append(document.fields, {field("energy_j", joules)
                               .shown("Energy, roughly", format_small(joules, "J"))
                               .remark(format_count(std::llround(result.watts)) + " W"),
                           field("power_w", result.watts)});
  append(document.fields, value_fields(result));
  if (result.looked_for_races && result.races.empty()) document.fields.push_back(line("Races", "none"));
  if (is_slice) append(document.fields, packet_fields(result.packets));
  append(document.fields, tally_fields(result));
  if (result.spec.listing) add_main_table(document, listing_table(result, result.listing));
  if (!result.spec.listing && !result.listing.empty())
    document.fields.push_back(group("listing", Field::Kind::kValues, listing_table(result, result.listing).fields));
  if (!result.spec.listing && result.pallas && result.outcome == "completed")
    document.fields.push_back(dearest_lines(result));
  if (result.context.detail) {
    document.fields.push_back(timeline_field(*result.packets.trace, result.context.machine().clock, result.semaphores));
  }
  append(document.fields, dump_fields(result));
  document.is_table_asked_for = result.spec.listing || !result.dumps.empty();
  if (!result.dumps.empty()) document.main_table = count_of(document.fields) - 1;
  document.notes.insert(document.notes.end(), result.notes.begin(), result.notes.end());
  if (same_name(result.spec.program, "matmul") && result.outcome == "completed")
    add_checked_error(document, result.context.machine(), "products", "products");
  note_dead_chips(document, result.slice);
  if (result.packets.packet_hops > 0) note_virtual_channels(document, result.context.machine(), result.packets);
  return document;
}

}  // namespace

Command run_command() { return command_of<sim::RunSpec, describe_run>(); }

}  // namespace podsim::report
