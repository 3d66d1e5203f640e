#include "base/trace.h"

#include <algorithm>

namespace podsim {

int Trace::add_track(std::string group, std::string name) {
  tracks.push_back({std::move(group), std::move(name)});
  last_span_.push_back(-1);
  return static_cast<int>(tracks.size()) - 1;
}

int Trace::free_track(const std::string& group, const std::string& name, std::int64_t from) {
  std::vector<int>& alike = numbered_[{group, name}];
  for (const int track : alike) {
    if (is_cut_short || last_span_[track] < 0 || spans[last_span_[track]].end <= from) return track;
  }
  return alike.emplace_back(add_track(group, name + " " + std::to_string(alike.size())));
}

void Trace::add(const Span& span, std::int64_t join_within) {
  std::int64_t& last = last_span_[span.track];
  if (is_cut_short) return;
  if (last >= 0 && span.start < spans[last].end + join_within && spans[last].name == span.name) {
    spans[last].idle += std::max<std::int64_t>(0, span.start - spans[last].end);
    spans[last].end = std::max(spans[last].end, span.end);
    spans[last].bytes += span.bytes;
    return;
  }
  last = static_cast<std::int64_t>(spans.size());
  spans.push_back(span);
  is_cut_short = spans.size() == kMostSpans;
}

void Trace::add_with_arrow(const Span& from, const Span& to) {
  const size_t first = spans.size();
  add(from);
  add(to);
  if (spans.size() == first + 2) arrows.push_back({first, first + 1});
}

}  // namespace podsim
