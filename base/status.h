// Two of the three kinds of failure: bad input is an absl::Status, and a broken invariant is an always-on check.
#pragma once

#include <absl/status/status.h>
#include <absl/status/statusor.h>
#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace podsim {

using Status = absl::Status;
template <typename T>
using Result = absl::StatusOr<T>;

// Input that was accepted, but perhaps not as the user meant it.
using Warnings = std::vector<std::string>;

inline Status ok() { return absl::OkStatus(); }

// The message gives the cause and the remedy; callers add the place with at().
template <typename... Args>
Status bad_input(fmt::format_string<Args...> format, Args&&... args) {
  return absl::InvalidArgumentError(fmt::format(format, std::forward<Args>(args)...));
}

std::string message_of(const Status& status);

// Puts a place, such as "routes.csv:4", in front of an error.
Status at(std::string_view place, const Status& status);

template <typename T>
Result<T> at(std::string_view place, Result<T> result) {
  if (result.ok()) return result;
  return at(place, result.status());
}

// Marks an error as one of the option or argument with this key. A file that set it can then name the line.
Status concerning(std::string_view key, Status status);
std::string key_concerned(const Status& status);

// The same, and the message starts with the option, as in "--bytes: ...".
Status about(std::string_view key, const Status& status);
template <typename T>
Result<T> about(std::string_view key, Result<T> result) {
  if (result.ok()) return result;
  return about(key, result.status());
}
template <typename... Args>
Status bad_option(std::string_view key, fmt::format_string<Args...> format, Args&&... args) {
  return about(key, bad_input(format, std::forward<Args>(args)...));
}

// Throws std::logic_error.
[[noreturn]] void broken_invariant(const char* condition, const char* file, int line);

}  // namespace podsim

#define PODSIM_CHECK(condition) ((condition) ? void() : ::podsim::broken_invariant(#condition, __FILE__, __LINE__))

#define PODSIM_TRY(expression)                                                  \
  do {                                                                          \
    if (::podsim::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

// PODSIM_ASSIGN(const int n, parse(text)) declares or assigns the value, or returns the error.
#define PODSIM_ASSIGN(target, expression) PODSIM_ASSIGN_VIA(PODSIM_JOIN(result_, __LINE__), target, expression)
// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration.
#define PODSIM_ASSIGN_VIA(result, target, expression) \
  auto result = (expression);                         \
  if (!result.ok()) return result.status();           \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)
#define PODSIM_JOIN(a, b) PODSIM_JOIN_EXPANDED(a, b)
#define PODSIM_JOIN_EXPANDED(a, b) a##b
