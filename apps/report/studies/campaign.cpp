#include <algorithm>

#include "apps/report/command.h"
#include "apps/report/parts/common.h"
#include "base/format.h"
#include "base/text.h"
#include "sim/studies/campaign/campaign.h"

namespace podsim::report {
namespace {

using sim::CampaignResult;
using Point = CampaignResult::Point;

std::string ratio_words(double ratio) { return fmt::format("{:.3f}", ratio); }

Field slowdown_record(const char* key, const std::optional<Summary>& summary) {
  const auto of = [&](double Summary::* figure) { return summary ? std::optional((*summary).*figure) : std::nullopt; };
  const auto end = [&](double Interval::* which) {
    return summary && summary->interval ? std::optional((*summary->interval).*which) : std::nullopt;
  };
  return record(key, {field("mean", of(&Summary::mean)), field("ci95_low", end(&Interval::low)),
                      field("ci95_high", end(&Interval::high)), field("p50", of(&Summary::p50)),
                      field("p99", of(&Summary::p99)), field("max", of(&Summary::max))});
}

Field replay_record(const char* key, const CampaignResult::Replay& replay) {
  return record(key,
                {field("outcome", replay.outcome), field("trial", replay.trial), field("command", replay.command)});
}

Fields point_cells(const CampaignResult& result, const Point& point) {
  Fields cells{field("slice", point.slice).shown("slice")};
  for (const auto& [key, value] : point.swept) cells.push_back(field(key, value).shown(key));
  for (size_t index = 0; index < result.kinds.size(); ++index) {
    const CampaignResult::Kind& kind = result.kinds[index];
    cells.push_back(field(fmt::format("count_{}", index + 1), point.amounts[index])
                        .shown(kind.is_probability ? "p of " + kind.name : kind.name + " faults",
                               fmt::format("{}", point.amounts[index])));
  }
  return cells;
}

// Every point has the same keys but in `outcomes` and `halt_causes`, so that its rows stack as CSV.
Field point_record(const CampaignResult& result, const Point& point) {
  Fields fields = point_cells(result, point);
  Fields counts;
  for (const double amount : point.amounts)
    counts.push_back(amount == std::floor(amount) ? field("", std::int64_t{std::llround(amount)}) : field("", amount));
  const auto occurring = [](const char* key, const std::vector<CampaignResult::Share>& shares) {
    Fields some;
    for (const CampaignResult::Share& share : shares) {
      if (share.count > 0) some.push_back(field(share.name, share.count));
    }
    return group(key, Field::Kind::kMap, some);
  };
  Fields shares;
  for (const CampaignResult::Share& share : point.outcomes)
    shares.push_back(record(share.name, {field("count", share.count), field("ci95_low", share.interval.low),
                                         field("ci95_high", share.interval.high)}));
  Fields failures;
  for (const CampaignResult::Replay& replay : point.failures) failures.push_back(replay_record("", replay));
  Fields swept;
  for (const auto& [key, value] : point.swept) swept.push_back(field(key, value));
  append(fields, {group("point", Field::Kind::kMap, swept), group("counts", Field::Kind::kValues, counts),
                  field("trials", point.trials), field("healthy_time_s", point.healthy_time),
                  slowdown_record("slowdown", point.slowdown), occurring("outcomes", point.outcomes),
                  occurring("halt_causes", point.halt_causes), record("share", shares),
                  slowdown_record("slowdown_with_dead_chips", point.slowdown_with_dead_chips),
                  field("worst_trial", point.slowest ? std::optional(point.slowest->trial) : std::nullopt),
                  field("worst_command", point.slowest ? std::optional(point.slowest->command) : std::nullopt),
                  group("first_failures", Field::Kind::kValues, failures)});
  return record("", fields);
}

Field slowdown_table(const CampaignResult& result, std::optional<Summary> Point::* which, const char* title) {
  Fields rows;
  for (const Point& point : result.points) {
    const std::optional<Summary>& summary = point.*which;
    if (!summary) continue;
    Fields cells = point_cells(result, point);
    const std::optional<Interval>& interval = summary->interval;
    append(cells, {line("healthy", format_time(point.healthy_time)), line(title, ratio_words(summary->mean)),
                   line("95% interval", point.is_exhaustive ? "exact"
                                        : interval ? ratio_words(interval->low) + " to " + ratio_words(interval->high)
                                                   : "-"),
                   line("median", ratio_words(summary->p50)), line("99th percentile", ratio_words(summary->p99)),
                   line("worst", ratio_words(summary->max))});
    rows.push_back(record("", cells));
  }
  const auto is_unchanged = [&](const Point& point) {
    return (point.*which).value_or(Summary{.mean = 1}).mean == 1 && point.outcomes[0].count < point.trials;
  };
  if (std::all_of(result.points.begin(), result.points.end(), is_unchanged)) rows.clear();
  return group("", Field::Kind::kRows, rows);
}

Field outcome_table(const CampaignResult& result) {
  Fields rows;
  for (const Point& point : result.points) {
    const auto add = [&](const std::string& name, const CampaignResult::Share& share) {
      if (share.count == 0) return;
      Fields cells = point_cells(result, point);
      append(cells,
             {line("outcome", name), field("", share.count).shown("trials"),
              line("share", format_percent(static_cast<double>(share.count) / static_cast<double>(point.trials))),
              line("95% interval", point.is_exhaustive ? "exact"
                                                       : format_percent(share.interval.low) + " to " +
                                                             format_percent(share.interval.high))});
      rows.push_back(record("", cells));
    };
    for (const CampaignResult::Share& share : point.outcomes) {
      if (share.name != "halted") add(share.name, share);
    }
    for (const CampaignResult::Share& share : point.halt_causes) add("halted: " + share.name, share);
  }
  return group("", Field::Kind::kRows, rows);
}

Fields replay_lines(const CampaignResult& result) {
  Fields lines;
  const auto worst = [](const Point& point) {
    return round_to_reported_digits(point.slowdown.value_or(Summary{}).max);
  };
  const Point& slowest = *std::max_element(result.points.begin(), result.points.end(),
                                           [&](auto& a, auto& b) { return worst(a) < worst(b); });
  const bool has_dead_chips =
      std::ranges::any_of(result.points, [](const Point& point) { return point.slowdown_with_dead_chips.has_value(); });
  if (slowest.slowest && worst(slowest) > 1) {
    append(lines, {heading(has_dead_chips ? "The slowest trial without dead chips" : "The slowest trial"),
                   verbatim("  " + slowest.slowest->command)});
  }
  std::vector<std::string> shown;
  for (const Point& point : result.points) {
    for (const CampaignResult::Replay& replay : point.failures) {
      if (std::find(shown.begin(), shown.end(), replay.outcome) != shown.end()) continue;
      append(lines, {heading("The first that ends as " + shown.emplace_back(replay.outcome)),
                     verbatim("  " + replay.command)});
    }
  }
  return lines;
}

Document describe_campaign(const CampaignResult& result) {
  Document document = start("campaign", result.context,
                            {field("campaign", result.campaign), field("workload", result.workload),
                             field("trials", result.trials), field("part", unless_empty(result.part))});
  document.figures = {"slowdown_mean", "slowdown_p99", "healthy_time_s"};
  for (const Field& cell : point_cells(result, result.points[0])) document.row_names.push_back(cell.key);
  std::int64_t done = 0;
  std::int64_t all = 0;
  bool all_completed = true;
  Fields points;
  for (const Point& point : result.points) {
    done += point.trials;
    all += point.planned_trials;
    all_completed &= point.outcomes[0].count == point.trials;
    points.push_back(point_record(result, point));
  }
  document.title = fmt::format("{}: {}{} of {}", result.campaign, done < all ? format_count(done) + " of " : "",
                               counted(all, "trial"), result.workload);
  Fields kinds;
  for (const CampaignResult::Kind& kind : result.kinds)
    kinds.push_back(record("", {field("kind", kind.name), field("is_probability", kind.is_probability)}));
  document.fields.push_back(group("faults", Field::Kind::kValues, kinds));
  add_main_table(document, group("points", Field::Kind::kValues, points));
  append(document.fields, {field("missing_trials", all - done), field("missing", result.missing),
                           slowdown_table(result, &Point::slowdown, "mean slowdown"),
                           slowdown_table(result, &Point::slowdown_with_dead_chips, "on the live chips")});
  if (!all_completed) document.fields.push_back(outcome_table(result));
  append(document.fields, replay_lines(result));
  for (const std::string& machine : result.unvalidated_machines) document.notes.push_back(not_validated_words(machine));
  const bool is_random =
      std::none_of(result.kinds.begin(), result.kinds.end(), [](auto& kind) { return kind.is_each_in_turn; });
  if (all_completed && done == all && is_random) {
    document.notes.push_back(
        fmt::format("Every trial completed, so at each point anything else has a chance below {}, with 95% confidence.",
                    format_number(100 * (1 - result.points[0].outcomes[0].interval.low), 2) + "%"));
  }
  const auto gains = [](const Point& point) { return point.slowdown && point.slowdown->mean < 0.995; };
  if (std::any_of(result.points.begin(), result.points.end(), gains)) {
    document.notes.emplace_back(
        "A slowdown below 1 comes from routes that are not the best for this traffic: detours happen to spread it "
        "better.");
  }
  document.notes.emplace_back(
      "Slowdown is the time over that of the same slice without faults, in the trials that ran to their end on all "
      "chips.");
  return document;
}

}  // namespace

Command campaign_command() { return command_of<sim::CampaignSpec, describe_campaign>(); }

}  // namespace podsim::report
