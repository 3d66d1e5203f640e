// What the words around a signature say. `after` is the text that follows it, to the end of what has been read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/halts/causes.h"

namespace podsim::faults {

// Whether the signature from `start` to `end` is part of a flag, such as --abort_on_hang_detected or
// enable_slice_failure_handling=true.
bool is_in_flag(std::string_view text, size_t start, size_t end);
bool is_whole_word(std::string_view text, size_t start, size_t end);

// The members of the list after "observed errors are:".
std::vector<core::Cause> observed_errors(std::string_view after);

// What follows the place of a halt, to the end of its line or record; none if no place follows.
std::optional<std::string_view> halt_detail(std::string_view after);
// Whether a detail is only what XLA adds to all, even if that is cut short.
bool says_nothing(std::string_view detail);
bool is_timed_out_wait(std::string_view detail);

enum class Exhaustion : std::uint8_t { kMemory, kQuota, kUnknown };
// After RESOURCE_EXHAUSTED.
Exhaustion exhaustion_of(std::string_view after);
// Empty for HBM, which has the cause's usual advice.
std::string_view advice_on_memory(std::string_view after);

// The cause that a Megascale digest names, if it is one of ours, and the first host that it blames.
std::optional<core::Cause> digest_verdict(std::string_view after);
std::string digest_culprit(std::string_view after);

// Where a name such as socket.timeout starts, if it ends the traceback whose last frame is at `at`.
std::optional<size_t> dotted_name_after_frame(std::string_view text, size_t at);
// Where the name starts, if the letters at `at` belong to a Python exception that the job's own code raised.
std::optional<size_t> own_exception(std::string_view text, size_t at);

}  // namespace podsim::faults
