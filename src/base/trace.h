// What happened when, for a timeline.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace podsim {

struct Trace {
  static constexpr size_t kMostSpans = 500'000;

  struct Track {
    std::string group;  // "TensorCore 0"
    std::string name;   // "MXU 2"
  };
  // Times are in cycles. Spans on one track do not overlap.
  struct Span {
    int track;
    int line;
    std::string_view name;  // from a table that outlives the trace
    std::int64_t start;
    std::int64_t end;
    std::int64_t bytes = 0;
  };

  std::vector<Track> tracks;
  std::vector<Span> spans;
  bool is_cut_short = false;

  int add_track(std::string group, std::string name) {
    tracks.push_back({std::move(group), std::move(name)});
    last_span_.push_back(-1);
    return static_cast<int>(tracks.size()) - 1;
  }

  // A span that starts less than `join_within` cycles after one of the same name extends that one.
  void add(const Span& span, std::int64_t join_within = 0) {
    std::int64_t& last = last_span_[span.track];
    if (is_cut_short) return;
    if (last >= 0 && span.start < spans[last].end + join_within && spans[last].name == span.name) {
      spans[last].end = std::max(spans[last].end, span.end);
      return;
    }
    last = static_cast<std::int64_t>(spans.size());
    spans.push_back(span);
    is_cut_short = spans.size() == kMostSpans;
  }

 private:
  std::vector<std::int64_t> last_span_;
};

}  // namespace podsim
