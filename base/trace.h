// What happened when, for a timeline.
#pragma once

#include <cstdint>
#include <map>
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
    int line;               // 0 if there is no program
    std::string_view name;  // from a table that outlives the trace
    std::int64_t start;
    std::int64_t end;
    std::int64_t bytes = 0;
    std::int64_t idle = 0;  // in the gaps between the spans that were joined into it
  };
  // From one span to another, by their places in `spans`.
  struct Arrow {
    size_t from;
    size_t to;
  };

  // An instruction that issues, or a semaphore that takes a value.
  struct Change {
    std::string group;
    std::int64_t cycle;
    int line = 0;
    std::string unit;
    std::string written;  // a register
    int semaphore = -1;
    std::string value;
    std::string_view stall;  // why the instruction did not issue sooner
  };
  static constexpr size_t kMostChanges = 8000;

  std::vector<Track> tracks;
  std::vector<Span> spans;
  std::vector<Arrow> arrows;
  std::vector<Change> changes;  // the first few
  bool is_cut_short = false;

  bool takes_changes() const { return changes.size() < kMostChanges; }

  int add_track(std::string group, std::string name);
  // For things that overlap: the first of the tracks "NAME 0", "NAME 1" and so on that is free from this cycle.
  int free_track(const std::string& group, const std::string& name, std::int64_t from);

  // A span that starts less than `join_within` cycles after one of the same name extends that one.
  void add(const Span& span, std::int64_t join_within = 0);
  void add_with_arrow(const Span& from, const Span& to);

 private:
  std::vector<std::int64_t> last_span_;
  std::map<std::pair<std::string, std::string>, std::vector<int>> numbered_;
};

}  // namespace podsim
