#include "apps/report/parts/run_ending.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <map>

#include <set>
#include "apps/report/parts/common.h"
#include "apps/report/parts/packets.h"
#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using sim::RunResult;

constexpr size_t kMostEndingsShown = 4;

Fields place_fields(const RunResult::Place& place) {
  return {field("chip", int{place.chip}),
          field("core", int{place.core}),
          field("program", place.program),
          field("pc", place.pc),
          field("line", place.line),
          field("source", place.source),
          field("instruction", place.instruction),
          number_list("grid_point", place.grid_point),
          field("device", place.device)};
}

Field source_line(const RunResult& result, const RunResult::Place& place) {
  if (!result.pallas) return verbatim(fmt::format("  {}:{}: {}", place.program, place.line, place.source));
  return verbatim(fmt::format("  {}{}{}{}{}", place.source,
                              place.device ? fmt::format(" on device {}", *place.device) : "",
                              core::grid_words(place.grid_point), place.python.empty() ? "" : ": ", place.python));
}

// "core 1" on one chip, and "chip 3 core 1" on several.
std::string who(const RunResult& result, ChipId chip, CoreId core) {
  return !result.spec.system.has_slice() ? fmt::format("core {}", core) : fmt::format("chip {} core {}", chip, core);
}
std::string who(const RunResult& result, const RunResult::Place& place) { return who(result, place.chip, place.core); }

std::string capitalised(std::string text) {
  text[0] = absl::ascii_toupper(text[0]);
  return text;
}

// "6 cores of chips 1..3", or the one core's name.
std::string crowd_words(const RunResult& result, const std::vector<const RunResult::Place*>& places) {
  if (places.size() == 1) return who(result, *places[0]);
  std::vector<int> chips;
  for (const RunResult::Place* place : places) chips.push_back(place->chip);
  return fmt::format("{} of {}", counted(count_of(places), "core"), numbered("chip", chips));
}

// "6 cores of chips 1..3, on lines 12 and 17"
std::string waiting_words(const RunResult& result, const std::vector<const RunResult::Place*>& places) {
  std::vector<int> lines;
  for (const RunResult::Place* place : places) lines.push_back(place->line);
  std::set<std::string> sources;
  for (const RunResult::Place* place : places) sources.insert(place->source);
  return fmt::format("{}, on {}", crowd_words(result, places),
                     result.pallas ? listing({sources.begin(), sources.end()}, "and") : numbered("line", lines));
}

Fields halt_fields(const RunResult& result) {
  if (result.halts.empty()) return {Field{.key = "halt"}, group("later_halts", Field::Kind::kValues, {})};
  const RunResult::Halt& halt = result.halts[0];
  Fields fields{field("cause", halt.cause), field("message", halt.message)};
  append(fields, place_fields(halt.place));
  append(fields, {field("cycle", halt.cycle.value), field("diagnosis", halt.diagnosis), field("remedy", halt.remedy),
                  heading(halt.message),
                  heading(fmt::format("{} halted at cycle {}: {}", capitalised(who(result, halt.place)),
                                      format_count(halt.cycle.value), halt.cause)),
                  source_line(result, halt.place)});
  for (const std::string& sentence : halt.diagnosis) fields.push_back(paragraph(sentence));
  fields.push_back(halt.culprit ? record("culprit", place_fields(*halt.culprit)) : Field{.key = "culprit"});
  if (halt.culprit && !result.pallas) fields.push_back(source_line(result, *halt.culprit));
  fields.push_back(paragraph(halt.remedy));

  Fields later;
  std::map<std::string, std::vector<const RunResult::Place*>> by_cause;
  for (const RunResult::Halt& other : std::span(result.halts).subspan(1)) {
    Fields own{field("cause", other.cause), field("cycle", other.cycle.value)};
    append(own, place_fields(other.place));
    later.push_back(record("", std::move(own)));
    by_cause[other.cause].push_back(&other.place);
  }
  for (const auto& [cause, places] : by_cause)
    fields.push_back(paragraph(fmt::format("Also halted, with {}: {}.", cause, waiting_words(result, places))));
  std::vector<const RunResult::Place*> victims;
  for (const RunResult::Waiter& waiter : result.waiters) victims.push_back(&waiter.place);
  if (!victims.empty())
    fields.push_back(paragraph(fmt::format("Victims, which never finish: {}.", waiting_words(result, victims))));
  fields.push_back(heading(""));
  return {record("halt", fields), group("later_halts", Field::Kind::kValues, later)};
}

// The cycle comes first, then other roots, and the rest in a line.
Fields hang_lines(const RunResult& result) {
  constexpr size_t kLongestCycle = 12;
  const bool waits_on_flag = !std::ranges::all_of(result.waiters, &RunResult::Waiter::waits_for_unit);
  Fields fields{heading(
      result.reached_limit ? fmt::format("Stopped at the limit of {}; if the program is only long, raise --max-cycles.",
                                         counted(result.max_cycles.value, "cycle"))
                           : fmt::format("Hung at cycle {}: no core can go on.{}", format_count(result.cycles.value),
                                         waits_on_flag ? " A real job would log \"Wait timeout on sflag\"." : ""))};
  std::vector<std::string> names;
  std::vector<const RunResult::Waiter*> order;
  std::vector<bool> is_on_cycle(result.waiters.size());
  for (const int index : result.wait_cycle) {
    is_on_cycle[index] = true;
    order.push_back(&result.waiters[index]);
    names.push_back(who(result, order.back()->place));
  }
  if (!names.empty()) {
    fields.push_back(paragraph(fmt::format("In a cycle of {}, each waits for the next: {}.",
                                           counted(count_of(order), "core"), cycle_words(names, kLongestCycle))));
  }
  for (const bool roots : {true, false}) {
    for (size_t index = 0; index < result.waiters.size(); ++index) {
      if (!is_on_cycle[index] && result.waiters[index].is_root == roots) order.push_back(&result.waiters[index]);
    }
  }
  std::vector<const RunResult::Place*> rest;
  for (size_t index = 0; index < order.size(); ++index) {
    const RunResult::Waiter& waiter = *order[index];
    if (index >= kMostEndingsShown) {
      rest.push_back(&waiter.place);
    } else {
      append(fields, {heading(capitalised(who(result, waiter.place))), source_line(result, waiter.place),
                      paragraph(waiter.waits_for)});
    }
  }
  if (!rest.empty()) fields.push_back(heading(fmt::format("Also waiting: {}.", waiting_words(result, rest))));
  fields.push_back(heading(""));
  return fields;
}

Fields waiter_fields(const RunResult& result) {
  Fields waiters = deadlock_waiters(result.packets);
  for (const RunResult::Waiter& waiter : result.waiters) {
    Fields own = place_fields(waiter.place);
    append(own, {field("waits_for", waiter.waits_for), field("is_root", waiter.is_root)});
    waiters.push_back(record("", own));
  }
  Fields cycle;
  for (const int index : result.wait_cycle) cycle.push_back(record("", place_fields(result.waiters[index].place)));
  return {group("waiters", Field::Kind::kValues, waiters), group("wait_cycle", Field::Kind::kValues, cycle)};
}

Field access_field(const char* key, const RunResult::Access& access) {
  Fields fields = place_fields(access.place);
  append(fields, {field("cycle", access.cycle.value), field("access", std::string(access.writes ? "write" : "read"))});
  return record(key, fields);
}

Fields race_fields(const RunResult& result) {
  Fields fields;
  Fields races;
  for (const RunResult::Race& race : result.races) {
    races.push_back(record(
        "", {field("buffer", race.buffer), field("role", race.role), field("offset_bytes", race.offset),
             field("memory", race.memory), field("chip", int{race.chip}),
             field("core", race.core ? std::optional<int>(*race.core) : std::nullopt), field("count", race.count),
             access_field("first", race.earlier), access_field("second", race.later)}));
    if (races.size() > kMostEndingsShown) continue;
    const std::string owner = race.core ? who(result, race.chip, *race.core) : fmt::format("chip {}", race.chip);
    fields.push_back(heading(fmt::format(
        "Race on {}{}, in the {} of {}{}", race.buffer,
        result.pallas ? fmt::format(" ({})", race.role) : fmt::format("[{}]", race.offset), race.memory, owner,
        race.count > 1 ? fmt::format(", and {} more between these lines", format_count(race.count - 1)) : "")));
    for (const RunResult::Access* access : {&race.earlier, &race.later}) {
      append(fields, {paragraph(fmt::format("{} by {}, at cycle {}:", access->writes ? "Written" : "Read",
                                            who(result, access->place), format_count(access->cycle.value))),
                      source_line(result, access->place)});
    }
  }
  if (races.size() > kMostEndingsShown)
    fields.push_back(heading(fmt::format("--json lists {} more.", races.size() - kMostEndingsShown)));
  const auto is_between_cores = [](const RunResult::Race& race) {
    return race.earlier.place.chip == race.later.place.chip && race.earlier.place.core != race.later.place.core;
  };
  if (result.pallas && std::any_of(result.races.begin(), result.races.end(), is_between_cores)) {
    fields.push_back(
        heading(fmt::format("The cores share dimension {} of the grid, since it is \"parallel\". If its steps touch "
                            "the same data, make it \"arbitrary\".",
                            result.pallas->split_dimension.value_or(0))));
  }
  if (!races.empty()) {
    append(fields, {heading("No chain of waits puts such accesses in order, even if the timing did; add a wait or a "
                            "barrier between them."),
                    heading("")});
  }
  fields.push_back(group("races", Field::Kind::kValues, races));
  return fields;
}

}  // namespace

Fields printed_fields(const RunResult& result) {
  Fields rows;
  Fields fields;
  for (const RunResult::Printed& printed : result.printed) {
    rows.push_back(record("", {field("chip", int{printed.chip}), field("core", int{printed.core}),
                               field("cycle", printed.cycle.value), field("text", printed.text)}));
    fields.push_back(verbatim(fmt::format("{}, cycle {}: {}", who(result, printed.chip, printed.core),
                                          format_count(printed.cycle.value), printed.text)));
  }
  if (result.prints_left_out > 0)
    fields.push_back(verbatim(fmt::format("... and {} more", format_count(result.prints_left_out))));
  if (!rows.empty()) fields.push_back(heading(""));
  append(fields, {group("printed", Field::Kind::kValues, rows), field("prints_left_out", result.prints_left_out)});
  return fields;
}

Fields ending_fields(const RunResult& result) {
  Fields fields = halt_fields(result);
  append(fields, deadlock_lines(result.packets));
  if (result.outcome == "hung") append(fields, hang_lines(result));
  append(fields, waiter_fields(result));
  append(fields, race_fields(result));
  return fields;
}

Fields dump_fields(const RunResult& result) {
  constexpr size_t kPerLine = 8;
  Fields fields;
  Fields buffers;
  for (const RunResult::Dump& dump : result.dumps) {
    Field& values = buffers.emplace_back(group(dump.name, Field::Kind::kValues, {}));
    fields.push_back(heading(dump.name));
    for (size_t first = 0; first < dump.values.size(); first += kPerLine) {
      std::string text = fmt::format("{:>7}:", first);
      for (size_t i = first; i < std::min(first + kPerLine, dump.values.size()); ++i) {
        const double value = dump.values[i];
        // JSON has no numbers for these.
        values.fields.push_back(std::isfinite(value)
                                    ? Field{.value = value}
                                    : Field{.value = fmt::format("{}", std::isnan(value) ? std::abs(value) : value)});
        text += value == std::round(value) ? fmt::format(" {:>11}", value)
                                           : fmt::format(" {:>11}", static_cast<float>(value));
      }
      fields.push_back(verbatim(text));
    }
  }
  fields.push_back(record("buffers", std::move(buffers)));
  return fields;
}

}  // namespace podsim::report
