#include "apps/report/parts/detail.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/format.h"

namespace podsim::report {
namespace {

using Spans = std::vector<Trace::Span>;

// Without a text, which nobody reads and which is slow to make.
Field bare(Cell value) { return {.value = std::move(value)}; }

// Each bin keeps the name that fills most of it, for as long as the track is busy there. A span that fills a bin alone
// stays as it is.
Spans binned(const Spans& spans, std::int64_t bin) {
  Spans fewer;
  for (auto first = spans.begin(); first != spans.end();) {
    Trace::Span longest = *first;
    std::map<std::string_view, std::int64_t> cycles;
    std::int64_t busy = 0;
    std::int64_t idle = 0;
    auto next = first;
    for (; next == first || (next != spans.end() && next->end - first->start <= bin); ++next) {
      busy += next->end - next->start;
      idle += next->idle;
      cycles[next->name] += next->end - next->start;
      if (cycles[next->name] > cycles[longest.name]) longest = *next;
    }
    fewer.push_back({longest.track, longest.line, longest.name, first->start, first->start + busy, 0, idle});
    first = next;
  }
  return fewer;
}

Field change_record(const Trace::Change& change, const std::vector<std::string>& semaphores) {
  Fields fields{field("group", change.group), field("cycle", change.cycle)};
  const std::string semaphore = change.semaphore < 0                      ? ""
                                : change.semaphore < count_of(semaphores) ? semaphores[change.semaphore]
                                                                          : std::to_string(change.semaphore);
  if (change.line > 0) fields.push_back(field("line", change.line));
  for (const auto& [key, text] : {std::pair<const char*, std::string_view>("unit", change.unit),
                                  {"register", change.written},
                                  {"semaphore", semaphore},
                                  {"value", change.value},
                                  {"stall", change.stall}}) {
    if (!text.empty()) fields.push_back(field(key, std::string(text)));
  }
  return record("", std::move(fields));
}

}  // namespace

Field wiring_field(const sim::Wiring& wiring) {
  using Link = sim::Wiring::Link;
  const auto column = [&](const char* key, auto of) {
    return list_of(key, wiring.links, [&](const Link& link) { return bare(of(link)); });
  };
  const auto load = [](double value) { return Cell(round_to_reported_digits(value)); };
  return group(
      "wiring", Field::Kind::kMap,
      {wiring.shape ? number_list("shape", wiring.shape->sides) : Field{.key = "shape"}, field("chips", wiring.chips),
       column("src", [](const Link& link) { return std::int64_t{link.ends[0]}; }),
       column("dst", [](const Link& link) { return std::int64_t{link.ends[1]}; }),
       column("axis", [](const Link& link) { return std::int64_t{link.axis}; }),
       column("speed", [](const Link& link) { return link.speed; }),
       column("struck", [](const Link& link) { return link.struck; }),
       column("load", [&](const Link& link) { return load(link.loads[0]); }),
       column("load_back", [&](const Link& link) { return load(link.loads[1]); }),
       list_of("healthy_load", wiring.healthy_loads, [&](const auto& both) { return bare(load(both[0])); }),
       list_of("healthy_load_back", wiring.healthy_loads, [&](const auto& both) { return bare(load(both[1])); }),
       field("routes", wiring.routes), field("cut_side", wiring.cut_side)});
}

Field timeline_field(const Trace& trace, Hertz clock, const std::vector<std::string>& semaphores) {
  constexpr std::int64_t kMostSpans = 60'000;
  std::vector<Spans> by_track(trace.tracks.size());
  std::int64_t end = 1;
  for (const Trace::Span& span : trace.spans) {
    by_track[span.track].push_back(span);
    end = std::max(end, span.end);
  }
  const auto count = [&] {
    return std::accumulate(by_track.begin(), by_track.end(), std::int64_t{0},
                           [](std::int64_t sum, const Spans& spans) { return sum + count_of(spans); });
  };
  const std::vector<Spans> whole = by_track;
  std::int64_t bin = 0;
  while (count() > kMostSpans && bin < end) {
    bin = std::max(2 * bin, 1 + end / kMostSpans);
    for (size_t track = 0; track < whole.size(); ++track) by_track[track] = binned(whole[track], bin);
  }
  std::vector<std::string> names;
  Fields tracks;
  for (size_t track = 0; track < whole.size(); ++track) {
    const auto span_values = [&](const Trace::Span& span) {
      const std::int64_t name = std::find(names.begin(), names.end(), span.name) - names.begin();
      if (name == count_of(names)) names.emplace_back(span.name);
      return group("", Field::Kind::kValues,
                   {bare(span.start), bare(span.end), bare(name), bare(std::int64_t{span.line}), bare(span.idle)});
    };
    tracks.push_back(record("", {field("group", trace.tracks[track].group), field("name", trace.tracks[track].name),
                                 list_of("spans", by_track[track], span_values)}));
  }
  return group(
      "timeline", Field::Kind::kMap,
      {field("clock_hz", clock.value), field("end_cycle", end), field("bin_cycles", bin),
       field("is_cut_short", trace.is_cut_short), field("names", names),
       group("tracks", Field::Kind::kValues, std::move(tracks)), field("has_all_changes", trace.takes_changes()),
       list_of("changes", trace.changes,
               [&](const Trace::Change& change) { return change_record(change, semaphores); })});
}

}  // namespace podsim::report
