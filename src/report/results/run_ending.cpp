#include "report/results/run_ending.h"

#include <fmt/ranges.h>

#include "base/format.h"
#include "base/text.h"

namespace podsim::report {
namespace {

using sim::RunResult;

Fields place_fields(const RunResult::Place& place) {
  return {field("chip", int{place.chip}), field("core", int{place.core}), field("pc", place.pc),
          field("line", place.line),      field("source", place.source),  field("instruction", place.instruction)};
}

std::string place_words(const RunResult& result, const RunResult::Place& place) {
  return fmt::format("  {}:{}: {}", result.program, place.line, place.source);
}

Field halt_field(const RunResult& result, const RunResult::Halt& halt) {
  Fields fields{field("cause", halt.cause), field("message", halt.message)};
  append(fields, place_fields(halt.place));
  append(fields, {field("cycle", halt.cycle.value), field("diagnosis", halt.diagnosis), field("remedy", halt.remedy),
                  heading(halt.message),
                  heading(fmt::format("Core {} halted at cycle {}: {}", halt.place.core, format_count(halt.cycle.value),
                                      halt.cause)),
                  verbatim(place_words(result, halt.place))});
  for (const std::string& sentence : halt.diagnosis) fields.push_back(paragraph(sentence));
  append(fields, {paragraph(halt.remedy), heading("")});
  return record("halt", fields);
}

}  // namespace

Fields printed_fields(const RunResult& result) {
  Fields rows;
  Fields fields;
  for (const RunResult::Printed& printed : result.printed) {
    rows.push_back(record(
        "", {field("core", int{printed.core}), field("cycle", printed.cycle.value), field("text", printed.text)}));
    fields.push_back(
        verbatim(fmt::format("core {}, cycle {}: {}", printed.core, format_count(printed.cycle.value), printed.text)));
  }
  if (result.prints_left_out > 0)
    fields.push_back(verbatim(fmt::format("... and {} more", format_count(result.prints_left_out))));
  if (!rows.empty()) fields.push_back(heading(""));
  append(fields, {group("printed", Field::Kind::kValues, rows), field("prints_left_out", result.prints_left_out)});
  return fields;
}

Fields ending_fields(const RunResult& result) {
  Fields fields{result.halt ? halt_field(result, *result.halt) : Field{.key = "halt"}};
  Fields waiters;
  if (result.outcome == "hung") {
    fields.push_back(
        heading(result.reached_limit
                    ? fmt::format("Stopped at the limit of {}; if the program is only long, raise --max-cycles.",
                                  counted(result.max_cycles.value, "cycle"))
                    : fmt::format("Hung at cycle {}: no core can go on.", format_count(result.cycles.value))));
  }
  for (const RunResult::Waiter& waiter : result.waiters) {
    Fields own = place_fields(waiter.place);
    own.push_back(field("waits_for", waiter.waits_for));
    waiters.push_back(record("", own));
    append(fields, {heading(fmt::format("Core {}", waiter.place.core)), verbatim(place_words(result, waiter.place)),
                    paragraph(waiter.waits_for)});
  }
  if (result.outcome == "hung") fields.push_back(heading(""));
  fields.push_back(group("waiters", Field::Kind::kValues, waiters));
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
