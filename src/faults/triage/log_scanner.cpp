#include "faults/triage/log_scanner.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "faults/triage/log_origin.h"
#include "faults/triage/log_text.h"

namespace podsim::faults {
namespace {

using core::Cause;
using Rule = core::Signature::Rule;

constexpr size_t kContext = 4096;  // kept on both sides of what is scanned
constexpr int kLinesOfMessage = 3;
constexpr int kMostDescribed = 64;  // of each cause and file

bool is_word_part(char c) { return absl::ascii_isalnum(c) || c == '_'; }

// Such as --abort_on_hang_detected or enable_slice_failure_handling=true.
bool is_in_flag(std::string_view text, size_t start, size_t end) {
  constexpr size_t kLongest = 80;
  for (const size_t last = std::min(text.size(), end + kLongest); end < last && is_word_part(text[end]);) ++end;
  for (const size_t first = start - std::min(start, kLongest); start > first && is_word_part(text[start - 1]);) --start;
  return (start >= 2 && text.substr(start - 2, 2) == "--") || text.substr(start).starts_with("FLAGS_") ||
         (end < text.size() && text[end] == '=');
}

// Lower case, without blanks.
std::string squeezed(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (!is_blank(c)) letters += absl::ascii_tolower(c);
  }
  return letters;
}

}  // namespace

LogScanner::LogScanner() {
  for (size_t cause = 0; cause < core::causes().size(); ++cause) tallies_.push_back({{static_cast<Cause>(cause)}});
}

void LogScanner::read(std::string_view bytes) {
  bytes_ += bytes;
  scan(false);
}

void LogScanner::end_file() {
  scan(true);
  settle(INT64_MAX);
  all_lines_ += line_at(text_.size()) - (text_.empty() || text_.back() == '\n' ? 1 : 0);
  finder_.forget();
  text_.clear();
  host_.clear();
  dropped_ = 0;
  scanned_ = counted_ = 0;
  line_ = 1;
  ++file_;
  for (Tally& tally : tallies_) tally.described_in_file = 0;
}

void LogScanner::scan(bool is_last) {
  bytes_.erase(0, append_visible(bytes_, is_last, text_));
  const size_t end = is_last ? text_.size() : text_.size() - std::min(text_.size(), kContext);
  while (scanned_ < end) {
    const auto [signature, start] = finder_.next(text_, scanned_, end);
    if (signature == nullptr) break;
    if (const std::optional<size_t> last = end_of_words(text_, start, signature->words)) take(*signature, start, *last);
  }
  const size_t old = scanned_ - std::min(scanned_, kContext);
  line_at(scanned_);
  text_.erase(0, old);
  dropped_ += static_cast<std::int64_t>(old);
  scanned_ -= old;
  counted_ -= old;
}

std::int64_t LogScanner::line_at(size_t at) {
  const std::string_view between =
      std::string_view(text_).substr(std::min(at, counted_), std::max(at, counted_) - std::min(at, counted_));
  line_ += std::count(between.begin(), between.end(), '\n') * (at < counted_ ? -1 : 1);
  counted_ = at;
  return line_;
}

std::string_view LogScanner::rest_of_line(size_t at, size_t most) const {
  const std::string_view rest = std::string_view(text_).substr(at, most);
  return rest.substr(0, std::find_if(rest.begin(), rest.end(), is_break) - rest.begin());
}

Sighting LogScanner::sighting(size_t start, Cause cause, Cause or_else) {
  constexpr size_t kShown = 160;
  Sighting seen{file_, dropped_ + static_cast<std::int64_t>(start), line_at(start)};
  const auto described = [&](Cause of) { return tallies_[static_cast<size_t>(of)].described_in_file; };
  if (std::min(described(cause), described(or_else)) >= kMostDescribed) return seen;
  const size_t first = start - std::min(start, kContext);
  const std::string_view around = std::string_view(text_).substr(first, start - first + kContext);
  const size_t line_start = around.substr(0, start - first).rfind('\n') + 1;
  const std::string_view line = around.substr(line_start, around.find('\n', start - first) - line_start);
  const std::string_view shown = rest_of_line(start, kShown);
  seen.text = trim(shown.substr(0, shown.find("\",")));
  seen.host = host_in(line);
  if (seen.host.empty()) seen.host = host_;
  seen.device = device_in(line);
  for (std::string* text : {&seen.text, &seen.host, &seen.device})
    std::replace_if(text->begin(), text->end(), std::not_fn(absl::ascii_isprint), '?');
  return seen;
}

void LogScanner::record(Cause cause, Sighting seen) {
  constexpr size_t kMostHosts = 64;
  Tally& tally = tallies_[static_cast<size_t>(cause)];
  const bool is_first =
      tally.lines == 0 || std::pair(seen.file, seen.offset) < std::pair(tally.first.file, tally.first.offset);
  if (std::exchange(tally.last_line, std::pair(seen.file, seen.line)) != std::pair(seen.file, seen.line)) ++tally.lines;
  tally.described_in_file = std::min(tally.described_in_file + 1, kMostDescribed);
  const std::pair host(seen.host, seen.file);
  if (!seen.host.empty() && tally.hosts.size() < kMostHosts &&
      std::find(tally.hosts.begin(), tally.hosts.end(), host) == tally.hosts.end())
    tally.hosts.push_back(host);
  if (is_first) tally.first = std::move(seen);
}

// Decides what nothing from this line on can explain any more.
void LogScanner::settle(std::int64_t line) {
  if (detail_) record(Cause::kAssertion, *std::exchange(detail_, std::nullopt));
  for (; !launch_checks_.empty() && launch_checks_.front().line + kLinesOfMessage < line; launch_checks_.pop_front())
    record(Cause::kAssertion, launch_checks_.front());
  while (!exhaustions_.empty() && exhaustions_.front().line + kLinesOfMessage < line) exhaustions_.pop_front();
}

void LogScanner::take(const core::Signature& signature, size_t start, size_t end) {
  const Rule rule = signature.rule;
  const bool is_word =
      (start == 0 || !is_word_part(text_[start - 1])) && (end == text_.size() || !is_word_part(text_[end]));
  if (is_in_flag(text_, start, end) || (!is_word && (rule == Rule::kCheck || rule == Rule::kLaunchCheck))) return;
  const bool stands_alone = rule != Rule::kStranger && rule != Rule::kAllocation && rule != Rule::kHostHeader;
  if (dropped_ + static_cast<std::int64_t>(start) < detail_end_ && stands_alone && rule != Rule::kDetail)
    detail_.reset();
  const std::int64_t line = line_at(start);
  settle(line);
  std::deque<Sighting>& explained = rule == Rule::kStranger ? launch_checks_ : exhaustions_;
  switch (rule) {
    case Rule::kAlone:
    case Rule::kCheck:
      return record(signature.cause, start);
    case Rule::kErrorList:
      return take_error_list(start, end);
    case Rule::kLaunchCheck:
      if (launch_checks_.empty() || launch_checks_.back().line < line)
        launch_checks_.push_back(sighting(start, signature.cause, Cause::kAssertion));
      return;
    case Rule::kStranger:
    case Rule::kAllocation:
      for (; !explained.empty(); explained.pop_front()) record(signature.cause, explained.front());
      return;
    case Rule::kDetail:
      return take_detail(end);
    case Rule::kExhausted:
      return take_exhaustion(start, end);
    case Rule::kHostHeader:
      return take_host_header(start, end);
  }
}

void LogScanner::take_error_list(size_t start, size_t end) {
  constexpr size_t kLongest = 120;
  const std::string_view after = std::string_view(text_).substr(end, kLongest);
  const bool has_brackets = end_of_words(after, 0, "[") || end_of_words(after, 0, " [");
  if (has_brackets && after.substr(0, after.find(']')).find_first_of("-/") != std::string_view::npos)
    return;  // a host's prefix
  const std::string list = squeezed(has_brackets ? after.substr(0, after.find(']'))
                                                 : rest_of_line(end, std::min(kLongest, after.find_first_of(".\""))));
  for (const Cause cause : {Cause::kPower, Cause::kHardware, Cause::kNetwork, Cause::kUser}) {
    if (list.find(facts_of(cause).name) != std::string::npos) record(cause, start);
  }
}

// It follows "TensorCoreSequencer:1:0x2 (from TensorCoreSequencer:1:0x5): ", and ends with its line or its record.
void LogScanner::take_detail(size_t end) {
  constexpr size_t kLongestPlace = 140;
  constexpr size_t kLongest = 1000;
  const std::string_view place = std::string_view(text_).substr(end, kLongestPlace);
  const size_t bracket = place.find('(');
  std::optional<size_t> colon;
  if (bracket != std::string_view::npos && end_of_words(place, bracket, "(from")) {
    if (const size_t close = place.find(')', bracket); close != std::string_view::npos)
      colon = end_of_words(place, close, "):");
  } else if (const size_t bare = rest_of_line(end, kLongestPlace).find(": "); bare != std::string_view::npos) {
    colon = bare + 1;
  }
  if (!colon) return;
  std::string_view detail = rest_of_line(end + *colon, kLongest);
  detail = trim(detail.substr(0, detail.find('"')));
  const std::string letters = squeezed(detail.substr(0, kLongestPlace / 4));
  // What XLA adds to every detail is none, even if it is cut short.
  for (const std::string_view none : {"hlo:", "nohlomapping", "nodebuggingmessagefound", "===", "***", "[repeated"}) {
    if (letters.starts_with(none) || none.starts_with(letters)) return;
  }
  const auto start = static_cast<size_t>(detail.data() - text_.data());
  detail_ = sighting(start, Cause::kAssertion, Cause::kAssertion);
  detail_end_ = dropped_ + static_cast<std::int64_t>(start + detail.size());
}

// An error code counts only straight after it, because glog starts a line of 1 January with E0101.
void LogScanner::take_exhaustion(size_t start, size_t end) {
  constexpr size_t kLongest = 160;
  const std::string after = squeezed(rest_of_line(end, kLongest));
  for (const std::string_view code : {":e0100", ":e0101", ":e1000", ":e1001"}) {
    if (after.starts_with(code)) return record(Cause::kOutOfMemory, start);
  }
  if (after.starts_with(":429") || after.find("quota") < after.find("allocat")) return;
  if (exhaustions_.empty() || exhaustions_.back().line < line_at(start))
    exhaustions_.push_back(sighting(start, Cause::kOutOfMemory, Cause::kOutOfMemory));
}

// glog's, or that of `tail` between files.
void LogScanner::take_host_header(size_t start, size_t end) {
  constexpr size_t kLongest = 200;
  const std::vector<std::string_view> rest = words(rest_of_line(end, kLongest));
  if (!rest.empty() && (text_[start] != '=' || rest.back() == "<==")) host_ = rest[0];
}

std::vector<Evidence> LogScanner::evidence() const {
  std::vector<Evidence> found;
  for (const Evidence& tally : tallies_) {
    if (tally.lines > 0) found.push_back(tally);
  }
  const auto order = [](const Evidence& one) {
    return std::tuple(facts_of(one.cause).rank, one.first.file, one.first.offset);
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const Evidence& a, const Evidence& b) { return order(a) < order(b); });
  return found;
}

}  // namespace podsim::faults
