#include "faults/triage/log_scanner.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "faults/triage/log_messages.h"
#include "faults/triage/log_origin.h"
#include "faults/triage/log_text.h"

namespace podsim::faults {
namespace {

using core::Cause;
using Rule = core::Signature::Rule;

constexpr size_t kContext = 4096;  // kept on both sides of what is scanned
constexpr int kLinesOfMessage = 3;
constexpr int kLinesOfDigest = 20;
constexpr int kBytesOfHalt = 1500;  // from its first signature to its detail
constexpr int kMostDescribed = 64;  // of each cause and file

bool names_a_cause(Rule rule) {
  return rule == Rule::kAlone || rule == Rule::kErrorList || rule == Rule::kCheck || rule == Rule::kLaunchCheck ||
         rule == Rule::kExhausted;
}

// A host's own log and a collected one, or two copies of one, show the same events.
bool is_same_event(const Sighting& a, const Sighting& b) {
  constexpr size_t kToTheMicrosecond = 15;
  if (a.file == b.file || a.text.empty() || b.text.empty()) return false;
  if (!a.day.empty() && !b.day.empty() && a.day != b.day) return false;
  if (a.host != b.host)
    return (a.host.empty() || b.host.empty()) && a.time == b.time && a.time.size() >= kToTheMicrosecond;
  if (!a.time.empty() && !b.time.empty()) return a.time == b.time;
  return a.device == b.device && (a.text.starts_with(b.text) || b.text.starts_with(a.text));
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
  settle(INT64_MAX, INT64_MAX);
  if (pending_.has_traceback) {
    for (Sighting& seen : pending_.exceptions) record(Cause::kException, std::move(seen));
  }
  all_lines_ += line_at(text_.size()) - (text_.empty() || text_.back() == '\n' ? 1 : 0);
  finder_.forget();
  pending_ = {};
  shown_.clear();
  text_.clear();
  host_.clear();
  dropped_ = 0;
  blanked_ = scanned_ = counted_ = 0;
  line_ = 1;
  ++file_;
  for (Tally& tally : tallies_) tally.described_in_file = tally.repeats_in_file = 0;
}

void LogScanner::scan(bool is_last) {
  bytes_.erase(0, append_visible(bytes_, is_last, shown_));
  text_.append(shown_, text_.size());
  blank_prefixes(is_last);
  const size_t end = is_last ? text_.size() : text_.size() - std::min(text_.size(), kContext);
  while (scanned_ < end) {
    const auto [signature, start] = finder_.next(text_, scanned_, end);
    if (signature == nullptr) break;
    if (const std::optional<size_t> last = end_of_words(text_, start, signature->words)) take(*signature, start, *last);
  }
  const size_t old = scanned_ - std::min(scanned_, kContext);
  line_at(scanned_);
  shown_.erase(0, old);
  text_.erase(0, old);
  dropped_ += static_cast<std::int64_t>(old);
  blanked_ -= old;
  scanned_ -= old;
  counted_ -= old;
}

// A line waits until all that could be its prefix has been read.
void LogScanner::blank_prefixes(bool is_last) {
  constexpr size_t kLongest = 200;
  const size_t end = is_last ? text_.size() : text_.size() - std::min(text_.size(), kLongest);
  while (blanked_ < end) {
    if (blanked_ == 0 || text_[blanked_ - 1] == '\n') {
      const std::string_view line = std::string_view(shown_).substr(blanked_, kLongest);
      const size_t length = prefix_length(line);
      if (!finder_.names_cause_in(line.substr(0, length))) std::fill_n(&text_[blanked_], length, ' ');
    }
    blanked_ = std::min(text_.find('\n', blanked_), end - 1) + 1;
  }
}

std::int64_t LogScanner::line_at(size_t at) {
  const std::string_view between =
      std::string_view(text_).substr(std::min(at, counted_), std::max(at, counted_) - std::min(at, counted_));
  line_ += std::count(between.begin(), between.end(), '\n') * (at < counted_ ? -1 : 1);
  counted_ = at;
  return line_;
}

Sighting LogScanner::sighting(size_t start, Cause cause, Cause or_else) {
  constexpr size_t kShown = 160;
  Sighting seen{file_, offset_of(start), line_at(start)};
  const auto described = [&](Cause of) { return tallies_[static_cast<size_t>(of)].described_in_file; };
  if (std::min(described(cause), described(or_else)) >= kMostDescribed) return seen;
  const size_t first = start - std::min(start, kContext);
  const std::string_view around = std::string_view(shown_).substr(first, start - first + kContext);
  const size_t line_start = around.substr(0, start - first).rfind('\n') + 1;
  const std::string_view line = around.substr(line_start, around.find('\n', start - first) - line_start);
  const std::string_view shown = first_line(after(start), kShown);
  seen.text = trim(shown.substr(0, shown.find("\",")));
  seen.host = host_in(line);
  if (seen.host.empty()) seen.host = host_;
  seen.device = device_in(line);
  seen.time = time_in(line.substr(0, start - first - line_start));
  if (seen.time.empty()) seen.time = time_in(line);
  seen.day = day_in(line);
  for (std::string* text : {&seen.text, &seen.host, &seen.device})
    std::replace_if(text->begin(), text->end(), std::not_fn(absl::ascii_isprint), '?');
  return seen;
}

void LogScanner::record(Cause cause, Sighting seen) {
  constexpr size_t kMostHosts = 64;
  constexpr size_t kMostKept = 1024;
  Tally& tally = tallies_[static_cast<size_t>(cause)];
  tally.described_in_file = std::min(tally.described_in_file + 1, kMostDescribed);
  const auto is_known = [&](const Sighting& earlier) { return is_same_event(earlier, seen); };
  // A file whose described events were all known is a copy, so the rest of it is known too.
  if (tally.repeats_in_file >= kMostDescribed) return;
  if (!seen.text.empty()) {
    if (std::any_of(tally.described.begin(), tally.described.end(), is_known)) {
      ++tally.repeats_in_file;
      return;
    }
    if (tally.described.size() < kMostKept) tally.described.push_back(seen);
  }
  const bool is_first =
      tally.lines == 0 || std::pair(seen.file, seen.offset) < std::pair(tally.first.file, tally.first.offset);
  if (std::exchange(tally.last_line, std::pair(seen.file, seen.line)) != std::pair(seen.file, seen.line)) ++tally.lines;
  const std::pair host(seen.host, seen.file);
  if (!seen.host.empty() && tally.hosts.size() < kMostHosts &&
      std::find(tally.hosts.begin(), tally.hosts.end(), host) == tally.hosts.end())
    tally.hosts.push_back(host);
  if (is_first) tally.first = std::move(seen);
}

// Records or drops the pending sightings that lie too far back for any later text to explain them.
void LogScanner::settle(std::int64_t line, std::int64_t offset) {
  auto& [launch_checks, exhaustions, halts, detail, detail_end, verdicts, culprit, has_hang, exceptions,
         has_traceback] = pending_;
  if (detail && offset >= detail_end) record(Cause::kAssertion, *std::exchange(detail, std::nullopt));
  for (; !launch_checks.empty() && launch_checks.front().line + kLinesOfMessage < line; launch_checks.pop_front())
    record(Cause::kAssertion, launch_checks.front());
  while (!exhaustions.empty() && exhaustions.front().line + kLinesOfMessage < line) exhaustions.pop_front();
  for (; !halts.empty() && halts.front().offset + kBytesOfHalt < offset; halts.pop_front())
    record(Cause::kUncategorized, std::move(halts.front()));
  // The host that writes a digest only reports, so a verdict has the culprit's name or none.
  while (!verdicts.empty() &&
         (verdicts.front().second.line + kLinesOfDigest < line || verdicts.size() > kMostDescribed)) {
    auto& [cause, seen] = verdicts.front();
    seen.is_blamed = culprit && std::abs(culprit->line - seen.line) <= kLinesOfDigest;
    seen.host = seen.is_blamed ? culprit->host : "";
    if (has_hang) record(cause, std::move(seen));
    verdicts.pop_front();
  }
}

void LogScanner::take(const core::Signature& signature, size_t start, size_t end) {
  const Rule rule = signature.rule;
  if (rule == Rule::kException) return take_exception(start);
  if (rule == Rule::kFrame) {
    if (const std::optional<size_t> name = dotted_name_after_frame(text_, start)) take_exception(*name);
    return;
  }
  if (is_in_flag(text_, start, end)) return;
  if ((rule == Rule::kCheck || rule == Rule::kLaunchCheck) && !is_whole_word(text_, start, end)) return;
  const std::int64_t line = line_at(start);
  if (names_a_cause(rule)) {
    // A halt's detail or an exception that holds a signature is that, and no check or exception of the job's own.
    if (offset_of(start) < pending_.detail_end) pending_.detail.reset();
    if (!pending_.exceptions.empty() && pending_.exceptions.back().line == line) pending_.exceptions.pop_back();
  }
  settle(line, offset_of(start));
  std::deque<Sighting>& explained = rule == Rule::kStranger ? pending_.launch_checks : pending_.exhaustions;
  switch (rule) {
    case Rule::kAlone:
    case Rule::kCheck:
      if (signature.cause == Cause::kHang) return take_hang(start);
      if (signature.cause != Cause::kUncategorized) return record(signature.cause, start);
      return pending_.halts.push_back(sighting(start, signature.cause, signature.cause));
    case Rule::kErrorList:
      for (const Cause cause : observed_errors(after(end))) record(cause, start);
      return;
    case Rule::kLaunchCheck:
      if (pending_.launch_checks.empty() || pending_.launch_checks.back().line < line)
        pending_.launch_checks.push_back(sighting(start, signature.cause, Cause::kAssertion));
      return;
    case Rule::kStranger:
    case Rule::kAllocation:
      for (; !explained.empty(); explained.pop_front()) record(signature.cause, explained.front());
      return;
    case Rule::kDetail:
      return take_detail(end);
    case Rule::kExhausted:
      return take_exhaustion(start, end);
    case Rule::kVerdict:
      return take_verdict(start, end);
    case Rule::kCulprit:
      return take_culprit(start, end);
    case Rule::kTraceback:
    case Rule::kException:
    case Rule::kFrame:
      pending_.has_traceback = true;
      return;
    case Rule::kHostHeader:
      return take_host_header(start, end);
  }
}

// As the detail of a halt, it explains that halt, which is then no uncategorized one.
void LogScanner::take_hang(size_t start) {
  Sighting seen = sighting(start, Cause::kHang, Cause::kUncategorized);
  if (seen.offset < pending_.detail_end) {
    std::erase_if(pending_.halts, [&](const Sighting& halt) { return halt.host == seen.host || seen.host.empty(); });
  }
  pending_.has_hang = true;
  record(Cause::kHang, std::move(seen));
}

void LogScanner::take_detail(size_t end) {
  const std::optional<std::string_view> detail = halt_detail(after(end));
  if (!detail) return;
  if (pending_.detail) record(Cause::kAssertion, *std::exchange(pending_.detail, std::nullopt));
  const auto start = static_cast<size_t>(detail->data() - text_.data());
  // A terminal may have put all of it on the next line.
  const size_t first_letter = after(start).substr(0, kContext / 8).find_first_not_of(" \t\r\n");
  pending_.detail_end = offset_of(start + std::max(detail->size(), first_letter + 1));
  if (is_timed_out_wait(*detail)) return take_hang(start);
  if (!says_nothing(*detail)) pending_.detail = sighting(start, Cause::kAssertion, Cause::kAssertion);
}

void LogScanner::take_exhaustion(size_t start, size_t end) {
  const Exhaustion what = exhaustion_of(after(end));
  if (what == Exhaustion::kQuota) return;
  Sighting seen = sighting(start, Cause::kOutOfMemory, Cause::kOutOfMemory);
  if (!seen.text.empty()) seen.advice = advice_on_memory(after(end));
  if (what == Exhaustion::kMemory) return record(Cause::kOutOfMemory, std::move(seen));
  if (pending_.exhaustions.empty() || pending_.exhaustions.back().line < seen.line)
    pending_.exhaustions.push_back(std::move(seen));
}

void LogScanner::take_verdict(size_t start, size_t end) {
  if (const std::optional<Cause> cause = digest_verdict(after(end)))
    pending_.verdicts.emplace_back(*cause, sighting(start, *cause, *cause));
}

void LogScanner::take_culprit(size_t start, size_t end) {
  std::string host = digest_culprit(after(end));
  std::replace_if(host.begin(), host.end(), std::not_fn(absl::ascii_isprint), '?');
  const bool is_named = pending_.culprit && pending_.culprit->line + kLinesOfDigest >= line_at(start);
  if (!host.empty() && !is_named) pending_.culprit = Sighting{.line = line_at(start), .host = std::move(host)};
}

void LogScanner::take_exception(size_t start) {
  std::vector<Sighting>& exceptions = pending_.exceptions;
  if (exceptions.size() >= kMostDescribed) return;
  const std::optional<size_t> name = own_exception(text_, start);
  if (name && (exceptions.empty() || exceptions.back().line < line_at(*name)))
    exceptions.push_back(sighting(*name, Cause::kException, Cause::kException));
}

// glog's, or that of `tail` between files.
void LogScanner::take_host_header(size_t start, size_t end) {
  constexpr size_t kLongest = 200;
  const std::vector<std::string_view> rest = words(first_line(after(end), kLongest));
  if (!rest.empty() && (text_[start] != '=' || rest.back() == "<==")) host_ = rest[0];
}

// Many logs have an exception that harmed nobody, so one counts only if other hosts went down after something.
std::vector<Evidence> LogScanner::evidence() const {
  const bool has_consequences = tallies_[static_cast<size_t>(Cause::kFollowOn)].lines > 0;
  std::vector<Evidence> found;
  for (const Evidence& tally : tallies_) {
    if (tally.lines > 0 && (tally.cause != Cause::kException || has_consequences)) found.push_back(tally);
  }
  const auto order = [](const Evidence& one) {
    return std::tuple(facts_of(one.cause).rank, one.first.file, one.first.offset);
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const Evidence& a, const Evidence& b) { return order(a) < order(b); });
  return found;
}

}  // namespace podsim::faults
