#include "faults/triage/log_messages.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/text.h"
#include "faults/triage/log_text.h"

namespace podsim::faults {
namespace {

using core::Cause;

bool is_word_part(char c) { return absl::ascii_isalnum(c) || c == '_'; }

// Lower case, without blanks.
std::string squeezed(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (!is_blank(c)) letters += absl::ascii_tolower(c);
  }
  return letters;
}

// The start of the text, up to its first `letters` characters that are not blank. Wrapping therefore makes no
// difference.
std::string_view next_letters(std::string_view text, size_t letters) {
  constexpr size_t kFarthest = 2000;
  size_t end = 0;
  for (; end < std::min(text.size(), kFarthest) && letters > 0; ++end) letters -= is_blank(text[end]) ? 0 : 1;
  return text.substr(0, end);
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return text.find(part) != std::string_view::npos; });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return text.starts_with(part); });
}

// The whole name, with its modules, around a place.
std::pair<size_t, size_t> dotted_name(std::string_view text, size_t at) {
  constexpr size_t kLongest = 120;
  const auto is_part = [&](size_t place) { return is_word_part(text[place]) || text[place] == '.'; };
  size_t start = at;
  size_t end = at;
  while (start > 0 && at - start < kLongest && is_part(start - 1)) --start;
  while (end < text.size() && end - at < kLongest && is_part(end)) ++end;
  return {start, end};
}

// The exception that ends a traceback starts its message. After a word, the name is in a sentence or a line of source.
bool follows_a_word(std::string_view before) {
  const std::vector<std::string_view> earlier = words(before.substr(before.find_last_of("\r\n\t\",") + 1));
  if (earlier.empty()) return false;
  const std::string_view word = earlier.back().substr(0, earlier.back().find_last_not_of(':') + 1);
  const bool is_a_collectors = word.size() < 2 || word == "ERROR" || word == "stderr";
  return !is_a_collectors && std::all_of(word.begin(), word.end(), absl::ascii_isalpha);
}

}  // namespace

bool is_in_flag(std::string_view text, size_t start, size_t end) {
  constexpr size_t kLongest = 80;
  for (const size_t last = std::min(text.size(), end + kLongest); end < last && is_word_part(text[end]);) ++end;
  for (const size_t first = start - std::min(start, kLongest); start > first && is_word_part(text[start - 1]);) --start;
  return (start >= 2 && text.substr(start - 2, 2) == "--") || text.substr(start).starts_with("FLAGS_") ||
         (end < text.size() && text[end] == '=');
}

bool is_whole_word(std::string_view text, size_t start, size_t end) {
  return (start == 0 || !is_word_part(text[start - 1])) && (end == text.size() || !is_word_part(text[end]));
}

std::vector<Cause> observed_errors(std::string_view after) {
  constexpr size_t kLongest = 120;
  after = next_letters(after, kLongest);
  const bool has_brackets = end_of_words(after, 0, "[") || end_of_words(after, 0, " [");
  const std::string list =
      squeezed(has_brackets ? after.substr(0, after.find(']')) : first_line(after, after.find_first_of(".\"")));
  std::vector<Cause> found;
  if (has_brackets && list.find_first_of("-/") != std::string::npos) return found;  // a host's prefix
  for (const Cause cause : {Cause::kPower, Cause::kHardware, Cause::kNetwork, Cause::kUser}) {
    if (list.find(facts_of(cause).name) != std::string::npos) found.push_back(cause);
  }
  return found;
}

// The place is "TensorCoreSequencer:1:0x2 (from TensorCoreSequencer:1:0x5): ".
std::optional<std::string_view> halt_detail(std::string_view after) {
  constexpr size_t kLongestPlace = 130;
  constexpr size_t kLongest = 1000;
  const std::string_view place = next_letters(after, kLongestPlace);
  const size_t bracket = place.find('(');
  std::optional<size_t> colon;
  if (bracket != std::string_view::npos && end_of_words(place, bracket, "(from")) {
    if (const size_t close = place.find(')', bracket); close != std::string_view::npos)
      colon = end_of_words(place, close, "):");
  } else if (const size_t bare = first_line(place).find(": "); bare != std::string_view::npos) {
    colon = bare + 1;
  }
  if (!colon) return std::nullopt;
  std::string_view detail = first_line(after.substr(*colon), kLongest);
  detail = detail.substr(0, detail.find('"'));
  return trim(detail).empty() ? detail : trim(detail);
}

bool says_nothing(std::string_view detail) {
  constexpr size_t kLongest = 35;
  const std::string letters = squeezed(detail.substr(0, kLongest));
  const auto fillers = {"hlo:", "nohlomapping", "nodebuggingmessagefound", "===", "***", "[repeated"};
  return std::any_of(fillers.begin(), fillers.end(), [&](std::string_view filler) {
    return letters.starts_with(filler) || filler.starts_with(letters);
  });
}

bool is_timed_out_wait(std::string_view detail) {
  constexpr size_t kLongest = 100;
  const std::string letters = squeezed(detail.substr(0, kLongest));
  return has_any(letters, {"timeout", "timedout"}) && has_any(letters, {"wait"});
}

// An error code counts only straight after it, because glog starts a line of 1 January with E0101.
Exhaustion exhaustion_of(std::string_view after) {
  constexpr size_t kLongest = 160;
  const std::string letters = squeezed(first_line(after, kLongest));
  if (starts_with_any(letters, {":e0100", ":e0101", ":e1000", ":e1001"})) return Exhaustion::kMemory;
  const bool is_quota = letters.starts_with(":429") || letters.find("quota") < letters.find("allocat");
  return is_quota ? Exhaustion::kQuota : Exhaustion::kUnknown;
}

std::string_view advice_on_memory(std::string_view after) {
  constexpr size_t kLongest = 300;
  const std::string letters = replace_all(squeezed(next_letters(after, kLongest)), "=", "");
  const size_t vmem =
      std::min({letters.find("spacevmem"), letters.find("scopedvmem"), letters.find("memory_space<vmem")});
  const size_t smem = letters.find("spacesmem");
  if (std::min(vmem, smem) >= letters.find("spacehbm")) return "";
  return vmem < smem ? "A kernel's blocks do not fit in VMEM. Make its blocks smaller, or raise vmem_limit_bytes."
                     : "A kernel's scalars do not fit in SMEM. Prefetch fewer, or pass large tables in blocks.";
}

std::optional<Cause> digest_verdict(std::string_view after) {
  constexpr size_t kLongest = 40;
  const std::string letters = replace_all(squeezed(next_letters(after, kLongest)), "_", "");
  if (starts_with_any(letters, {"badtpu", "abadtpu", "badsc", "badchip"})) return Cause::kHardware;
  if (starts_with_any(letters, {"network", "anetwork"})) return Cause::kNetwork;
  if (starts_with_any(letters, {"inconsistent", "fingerprint", "different", "runningdifferent"}))
    return Cause::kLaunchMismatch;
  return std::nullopt;
}

// A worker is a host, or "job/13:host", perhaps with a port.
std::string digest_culprit(std::string_view after) {
  constexpr size_t kLongest = 200;
  after = next_letters(after, kLongest);
  after.remove_prefix(std::min(after.find_first_not_of(" \t\r\n['"), after.size()));
  std::string_view worker = after.substr(0, after.find_first_of(" \t\r\n,;]'\""));
  worker = worker.substr(0, worker.find_last_not_of('.') + 1);
  if (const size_t port = worker.find_last_not_of("0123456789"); port != std::string_view::npos && worker[port] == ':')
    worker = worker.substr(0, port);
  const std::string_view host = worker.substr(worker.rfind(':') + 1);
  return std::string(host);
}

std::optional<size_t> dotted_name_after_frame(std::string_view text, size_t at) {
  constexpr int kLinesOfFrame = 3;
  constexpr size_t kLongest = 600;
  const size_t first = at - std::min(at, kLongest);
  text = text.substr(0, at + kLongest);
  size_t line = first + text.substr(first, at - first).find_last_of("\r\n") + 1;
  const size_t frame_indent = text.find_first_not_of(' ', line) - line;
  for (int lines = 0; lines < kLinesOfFrame; ++lines) {
    line = text.find_first_not_of("\r\n", text.find_first_of("\r\n", line));
    const size_t start = text.find_first_not_of(' ', line);
    if (start == std::string_view::npos) break;
    if (start - line >= frame_indent) continue;
    const std::string_view name = text.substr(start, dotted_name(text, start).second - start);
    const bool is_dotted = name.find('.') != std::string_view::npos && !absl::ascii_isdigit(name[0]);
    return is_dotted ? std::optional(start) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<size_t> own_exception(std::string_view text, size_t at) {
  constexpr size_t kLookBack = 12;
  constexpr size_t kLongest = 40;
  const auto [start, end] = dotted_name(text, at);
  const std::string name = lower(text.substr(start, end - start));
  if (name == "error" || name == "errors" || name.ends_with(".py") || name.ends_with(".cc") ||
      has_any(name, {"xlaruntimeerror", "jaxruntimeerror"}))
    return std::nullopt;
  const std::string_view before = text.substr(start - std::min(start, kLookBack), std::min(start, kLookBack));
  const std::string_view after = first_line(text.substr(end), kLongest);
  if (!after.starts_with(':')) {
    const std::string_view own_line = before.substr(before.find_last_of("\r\n") + 1);
    const bool stands_alone = trim(after).empty() && trim(own_line).empty() && !name.ends_with('.');
    return stands_alone ? std::optional(start) : std::nullopt;
  }
  if (follows_a_word(before)) return std::nullopt;
  const bool is_the_runtimes =
      starts_with_any(squeezed(after), {":internal:", ":unavailable:", ":deadline_exceeded:", ":aborted:",
                                        ":cancelled:", ":unknown:", ":failed_precondition:", ":badstatusor"});
  return is_the_runtimes ? std::nullopt : std::optional(start);
}

}  // namespace podsim::faults
