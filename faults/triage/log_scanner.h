// Reads logs of any size and content, in constant memory, and gathers the signatures in them by cause.
// docs/triage.md gives the rules.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "faults/triage/signature_finder.h"

namespace podsim::faults {

struct Sighting {
  int file = 0;
  std::int64_t offset = 0;
  std::int64_t line = 0;
  std::string text;
  std::string host;
  std::string device;
  std::string time;         // of day, as the line gives it
  std::string day;          // month and day, as in 0309
  std::string_view advice;  // where the message calls for other advice than its cause's
  bool is_blamed = false;   // whether the runtime names the host as the culprit, and not as the reporter
};

struct Evidence {
  core::Cause cause;
  Sighting first;
  std::int64_t lines = 0;
  std::vector<std::pair<std::string, int>> hosts;  // the first few, each with a file in which it reports this
};

class LogScanner {
 public:
  LogScanner();

  void read(std::string_view bytes);
  void end_file();

  std::int64_t lines() const { return all_lines_; }
  // The most likely root first.
  std::vector<Evidence> evidence() const;

 private:
  struct Tally : Evidence {
    std::pair<int, std::int64_t> last_line;
    int described_in_file = 0;
    int repeats_in_file = 0;          // of events in earlier files
    std::vector<Sighting> described;  // the first few
  };

  void scan(bool is_last);
  void blank_prefixes(bool is_last);
  void take(const core::Signature& signature, size_t start, size_t end);
  void take_hang(size_t start);
  void take_detail(size_t end);
  void take_exhaustion(size_t start, size_t end);
  void take_verdict(size_t start, size_t end);
  void take_culprit(size_t start, size_t end);
  void take_exception(size_t start);
  void take_host_header(size_t start, size_t end);
  void settle(std::int64_t line, std::int64_t offset);

  std::string_view after(size_t at) const { return std::string_view(text_).substr(at); }
  std::int64_t offset_of(size_t at) const { return dropped_ + static_cast<std::int64_t>(at); }
  std::int64_t line_at(size_t at);
  Sighting sighting(size_t start, core::Cause cause, core::Cause or_else);
  void record(core::Cause cause, Sighting seen);
  void record(core::Cause cause, size_t start) { record(cause, sighting(start, cause, cause)); }

  SignatureFinder finder_;
  std::vector<Tally> tallies_;  // by cause
  int file_ = 0;
  std::int64_t all_lines_ = 0;

  std::string bytes_;         // not yet made visible
  std::string shown_;         // a window on the file
  std::string text_;          // the same with blanks for hosts' prefixes, so that the pieces of a wrapped message join
  std::int64_t dropped_ = 0;  // before the window
  size_t blanked_ = 0;
  size_t scanned_ = 0;
  size_t counted_ = 0;
  std::int64_t line_ = 1;  // at counted_
  std::string host_;       // by the last header

  // What later lines of the file may still explain.
  struct Pending {
    std::deque<Sighting> launch_checks;
    std::deque<Sighting> exhaustions;
    std::deque<Sighting> halts;  // that have said no more so far
    std::optional<Sighting> detail;
    std::int64_t detail_end = 0;
    std::deque<std::pair<core::Cause, Sighting>> verdicts;
    std::optional<Sighting> culprit;
    bool has_hang = false;
    std::vector<Sighting> exceptions;
    bool has_traceback = false;
  };
  Pending pending_;
};

}  // namespace podsim::faults
