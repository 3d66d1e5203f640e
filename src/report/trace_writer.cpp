#include <algorithm>
#include <ostream>

#include "report/document.h"

namespace podsim::report {

// Google's trace-event format: a process for each group and a thread for each track, with times in microseconds. All
// names come from podsim's own tables, and need no escaping.
void write_trace(const Trace& trace, Hertz clock, std::ostream& out) {
  out << R"({"displayTimeUnit": "ns", "traceEvents": [)";
  const char* separator = "\n";
  const auto event = [&](const std::string& fields) { out << std::exchange(separator, ",\n") << '{' << fields << '}'; };
  std::vector<std::string> groups;
  std::vector<std::string> ids;
  for (const Trace::Track& track : trace.tracks) {
    const auto group = std::find(groups.begin(), groups.end(), track.group) - groups.begin();
    if (group == count_of(groups)) {
      groups.push_back(track.group);
      event(fmt::format(R"("ph": "M", "name": "process_name", "pid": {}, "args": {{"name": "{}"}})", group + 1,
                        track.group));
    }
    // Perfetto takes a thread whose id is its process's for the main one, so the ids are kept apart.
    ids.push_back(fmt::format(R"("pid": {}, "tid": {})", group + 1, 1000 + ids.size()));
    event(fmt::format(R"("ph": "M", "name": "thread_name", {}, "args": {{"name": "{}"}})", ids.back(), track.name));
    event(fmt::format(R"("ph": "M", "name": "thread_sort_index", {}, "args": {{"sort_index": {}}})", ids.back(),
                      ids.size()));
  }
  // Both ends are rounded to Perfetto's nanoseconds, so that neighbouring spans cannot come to overlap.
  const auto nanoseconds = [&](std::int64_t cycle) { return std::round(1e9 * (Cycles{cycle} / clock).value); };
  for (const Trace::Span& span : trace.spans) {
    event(fmt::format(
        R"("ph": "X", "name": "{}", {}, "ts": {:.3f}, "dur": {:.3f}, "args": {{"line": {}, "cycle": {}, "cycles": {}{}}})",
        span.name, ids[span.track], nanoseconds(span.start) / 1000,
        (nanoseconds(span.end) - nanoseconds(span.start)) / 1000, span.line, span.start, span.end - span.start,
        span.bytes > 0 ? fmt::format(R"(, "bytes": {})", span.bytes) : ""));
  }
  out << "\n]}\n";
}

}  // namespace podsim::report
