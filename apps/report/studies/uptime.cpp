#include "sim/studies/uptime/uptime.h"
#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

std::string fine_percent(double share) { return fmt::format("{:.2f}%", 100 * share); }

void note_slice(const sim::UptimeResult& result, Document& document) {
  std::vector<std::string> sources;
  for (const sim::UptimeResult::Source& source : result.sources) {
    if (source.count > 0)
      sources.push_back(fmt::format("{} from {} {}", format_number(source.failures_per_day, 2),
                                    format_count(source.count), source.part));
  }
  document.notes.push_back(fmt::format(
      "Failures a day: {}. Each costs a restart. The job has {} to stand in for broken cubes, and otherwise waits. A "
      "repair takes {} on average (failures.repair, assumed).",
      listing(sources, "and"), counted(result.spare_cubes, "spare"),
      format_time(result.context.machine().repair_time)));
  if (result.detour_slowdown > 1)
    document.notes.push_back(fmt::format(
        "While a switch is down the job is {}{}.{}", slowdown_words(result.detour_slowdown),
        result.routing ? fmt::format(" on {} routes, as the mean over the switches", *result.routing) : "",
        result.step_time || !result.routing
            ? ""
            : " Without --workload or --detour-slowdown, that is the figure of all-to-all; real jobs lose less."));
}

Document describe_uptime(const sim::UptimeResult& result) {
  Document document = start(
      "uptime", result.context,
      {field("topology", result.slice), field("workload", unless_empty(result.workload)),
       field("checkpoint_s", result.checkpoint), field("restart_s", result.restart), field("routing", result.routing),
       field("spare_cubes", result.spare_cubes), field("detour_slowdown", result.detour_slowdown)});
  document.figures = {"goodput", "simulated_goodput", "best_interval_s", "steps_per_s"};
  document.title =
      fmt::format("A long job{}{}, with {} to checkpoint and {} to restart",
                  result.workload.empty() ? "" : " of " + result.workload, result.slice ? " on " + *result.slice : "",
                  format_time(result.checkpoint), format_time(result.restart));
  const sim::UptimeResult::Share& useful = result.shares[0];
  const Interval& seen = result.simulated_goodput;
  const bool agree = std::abs(useful.simulated - useful.closed_form) <= seen.high - seen.low + 1e-4;
  Fields shares;
  for (const sim::UptimeResult::Share& share : result.shares) {
    shares.push_back(
        record("", {field("use", share.key).shown("share of the time", share.words),
                    field("closed_form", share.closed_form).shown("closed form", fine_percent(share.closed_form)),
                    field("simulated", share.simulated).shown("simulated", fine_percent(share.simulated))}));
  }
  Fields sources;
  for (const sim::UptimeResult::Source& source : result.sources)
    sources.push_back(record("", {field("part", source.part), field("count", source.count),
                                  field("failures_per_s", source.failures_per_day / 86'400)}));
  append(
      document.fields,
      {field("goodput", useful.closed_form).shown("Goodput", fine_percent(useful.closed_form)),
       field("simulated_goodput", useful.simulated)
           .shown("  simulated", fine_percent(useful.simulated))
           .remark(fmt::format("{} to {}, from {}", fine_percent(seen.low), fine_percent(seen.high),
                               counted(result.simulated_failures, "failure"))),
       field("step_time_s", result.step_time),
       field("steps_per_s",
             result.step_time ? std::optional(useful.closed_form / result.step_time->value) : std::nullopt)
           .shown(result.step_time ? "Useful steps a day" : "",
                  format_number(86'400 * useful.closed_form / result.step_time.value_or(Seconds{1}).value)),
       field("simulated_goodput_ci95_low", seen.low), field("simulated_goodput_ci95_high", seen.high),
       field("models_agree", agree), field("mtbf_s", result.mtbf).shown("Between failures"),
       field("interval_s", result.interval).shown(result.interval == result.best_interval ? "" : "Between checkpoints"),
       field("best_interval_s", result.best_interval)
           .shown("Best between checkpoints")
           .remark("Young's rule says " + format_time(result.young_interval)),
       field("young_interval_s", result.young_interval), group("shares", Field::Kind::kRows, shares),
       group("sources", Field::Kind::kValues, sources)});
  if (result.slice) note_slice(result, document);
  if (!agree)
    document.warnings.emplace_back(
        "the closed form and the simulation differ, because repairs or switch failures are far from rare; trust the "
        "simulation");
  return document;
}

}  // namespace

Command uptime_command() { return command_of<sim::UptimeSpec, describe_uptime>(); }

}  // namespace podsim::report
