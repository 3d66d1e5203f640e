// One description of a result, from which its text, JSON and CSV are all written.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files/npy_file.h"
#include "base/files/output_file.h"
#include "base/status.h"
#include "base/table.h"
#include "base/trace.h"
#include "base/units.h"
#include "sim/network/records.h"

namespace podsim::report {

// A field with a key goes into JSON and CSV, and one with a label into the text; most have both.
struct Field {
  enum class Kind : std::uint8_t {
    kScalar,
    kVerbatim,   // a line of the text alone, which is not aligned
    kParagraph,  // likewise, but indented and wrapped
    kRecord,     // its labelled fields are lines of text
    kMap,        // a record whose keys vary, which only JSON shows
    kValues,     // a list that only JSON shows
    kRows,       // a list of records, shown as a table
    kColumns,    // a list of records, shown side by side
    kJson,       // its text is JSON, which only JSON shows
    kParts,      // a list of records, shown one after another; in CSV their keys go before their fields'
  };

  std::string key;
  std::string label;
  std::string text;
  Cell value;
  Kind kind = Kind::kScalar;
  std::vector<Field> fields;

  // Gives it a label, and another text than its value's.
  Field shown(std::string as) &&;
  Field shown(std::string as, std::string other_text) &&;
  // Adds to its text, unless the remark is empty: "64 links (2.00x)".
  Field remark(const std::string& words) &&;
};
using Fields = std::vector<Field>;

// Each of these sets a value in its SI unit, and a text in a unit that reads well.
Field field(std::string key, std::string text);
Field field(std::string key, const char* text) = delete;  // it would be taken for a bool
Field field(std::string key, bool flag);
Field field(std::string key, int count);
Field field(std::string key, std::int64_t count);
Field field(std::string key, double number);
Field field(std::string key, Bytes bytes);
Field field(std::string key, Rate rate);
Field field(std::string key, Seconds time);
Field field(std::string key, const std::vector<ChipId>& chips);
Field field(std::string key, const std::vector<std::string>& texts);

template <typename T>
Field field(std::string key, const std::optional<T>& value) {
  return value ? field(std::move(key), *value) : Field{.key = std::move(key), .text = "-"};
}

Field group(std::string key, Field::Kind kind, Fields fields);
inline Field record(std::string key, Fields fields) {
  return group(std::move(key), Field::Kind::kRecord, std::move(fields));
}
template <typename Items, typename Show>
Field list_of(std::string key, const Items& items, Show show) {
  Fields fields;
  fields.reserve(items.size());
  for (const auto& item : items) fields.push_back(show(item));
  return group(std::move(key), Field::Kind::kValues, std::move(fields));
}
template <typename Numbers>
Field number_list(std::string key, const Numbers& numbers) {
  return list_of(std::move(key), numbers, [](auto number) { return field("", number); });
}

// For a text that is null in JSON if it is empty.
inline std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

// For the text alone.
inline Field line(std::string label, std::string text) { return {"", std::move(label), std::move(text)}; }
inline Field verbatim(std::string text) { return {.text = std::move(text), .kind = Field::Kind::kVerbatim}; }
inline Field paragraph(std::string text) { return {.text = std::move(text), .kind = Field::Kind::kParagraph}; }
// Sets the lines after it apart.
Field heading(std::string label);
bool is_heading(const Field& field);

void append(Fields& fields, Fields more);

// Each is the exit code of the program.
enum class Ending : std::uint8_t { kDone = 0, kHalted = 3, kHung = 4, kCheckFailed = 5 };

struct Document {
  std::string title;
  Fields fields;
  std::vector<std::string> notes;  // sentences that give the reasons
  Warnings warnings;
  int main_table = -1;              // the field that CSV prints; if there is none, the document is its one row
  bool is_table_asked_for = false;  // by an option, so a sweep keeps it
  Ending ending = Ending::kDone;
  std::shared_ptr<const Trace> trace;
  Hertz clock;                                                                     // of the trace
  std::optional<std::vector<sim::LinkLoad>> link_loads;                            // for Python
  std::vector<std::pair<std::string, std::shared_ptr<const NumberArray>>> arrays;  // to save, with their files
  std::optional<Table> table;                                                      // for CSV, instead of the main table

  // What a sweep averages and plots: the keys of the figures, and of the columns that tell rows of the main table
  // apart.
  std::vector<std::string> figures;
  std::vector<std::string> row_names;
};

std::string to_text(const Document& document);
std::string to_json(const Document& document, bool is_indented = true);
std::string to_csv(const Document& document);
// What that prints.
Table table_of(const Document& document);
// The scalars of a record, with those of inner records under longer keys, as a row of CSV has them.
Fields flattened(const Fields& fields);
// One page that needs nothing else, drawn from the JSON. `command` is what made it.
std::string to_html(const Document& document, const std::string& command);
// The JSON that such a page is drawn from.
std::string to_page_data(const Document& document, const std::string& command);
// For Perfetto.
void write_trace(const Trace& trace, Hertz clock, std::ostream& out);

// By which an earlier page or trace is told from a file that must not be replaced.
OutputKind page_kind();
OutputKind trace_kind();

}  // namespace podsim::report
