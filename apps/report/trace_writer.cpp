#include <cmath>
#include <map>
#include <ostream>

#include "apps/report/document.h"

namespace podsim::report {

OutputKind trace_kind() {
  return {"trace", R"({"displayTimeUnit": "ns", "traceEvents": [
{"ph": "M", "name": "process_name", "pid": 1, )"};
}

// Google's trace-event format: a process for each group and a thread for each track, with times in microseconds. All
// names come from podsim's own tables, and need no escaping.
void write_trace(const Trace& trace, Hertz clock, std::ostream& out) {
  out << R"({"displayTimeUnit": "ns", "traceEvents": [)";
  const char* separator = "\n";
  const auto event = [&](const std::string& fields) { out << std::exchange(separator, ",\n") << '{' << fields << '}'; };
  std::map<std::string, size_t> groups;
  std::vector<std::string> ids;
  for (const Trace::Track& track : trace.tracks) {
    const auto [entry, is_new] = groups.emplace(track.group, groups.size());
    const size_t group = entry->second;
    if (is_new) {
      event(fmt::format(R"("ph": "M", "name": "process_name", "pid": {}, "args": {{"name": "{}"}})", group + 1,
                        track.group));
    }
    // Perfetto takes a thread whose id is its process's for the main one, so the ids are kept apart.
    ids.push_back(fmt::format(R"("pid": {}, "tid": {})", group + 1, 1'000'000 + ids.size()));
    event(fmt::format(R"("ph": "M", "name": "thread_name", {}, "args": {{"name": "{}"}})", ids.back(), track.name));
    event(fmt::format(R"("ph": "M", "name": "thread_sort_index", {}, "args": {{"sort_index": {}}})", ids.back(),
                      ids.size()));
  }
  // Both ends are rounded to Perfetto's nanoseconds, so that neighbouring spans cannot come to overlap.
  const auto nanoseconds = [&](std::int64_t cycle) { return std::round(1e9 * (Cycles{cycle} / clock).value); };
  for (const Trace::Span& span : trace.spans) {
    event(fmt::format(
        R"("ph": "X", "name": "{}", {}, "ts": {:.3f}, "dur": {:.3f}, "args": {{{}"cycle": {}, "cycles": {}{}}})",
        span.name, ids[span.track], nanoseconds(span.start) / 1000,
        (nanoseconds(span.end) - nanoseconds(span.start)) / 1000,
        span.line > 0 ? fmt::format(R"("line": {}, )", span.line) : "", span.start, span.end - span.start,
        span.bytes > 0 ? fmt::format(R"(, "bytes": {})", span.bytes) : ""));
  }
  // A flow event binds to the span that encloses it.
  for (size_t id = 0; id < trace.arrows.size(); ++id) {
    for (const auto& [phase, index] :
         {std::pair(R"("s")", trace.arrows[id].from), {R"("f", "bp": "e")", trace.arrows[id].to}}) {
      const Trace::Span& span = trace.spans[index];
      event(fmt::format(R"("ph": {}, "cat": "message", "name": "{}", "id": {}, {}, "ts": {:.3f})", phase, span.name,
                        id + 1, ids[span.track], nanoseconds(span.start) / 1000));
    }
  }
  out << "\n]}\n";
}

}  // namespace podsim::report
