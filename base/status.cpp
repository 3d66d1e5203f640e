#include "base/status.h"

#include <absl/strings/cord.h>
#include <stdexcept>

namespace podsim {

constexpr const char* kKeyPayload = "podsim/key";

std::string message_of(const Status& status) { return std::string(status.message()); }

Status at(std::string_view place, const Status& status) {
  if (status.ok()) return status;
  return concerning(key_concerned(status), {status.code(), fmt::format("{}: {}", place, message_of(status))});
}

Status concerning(std::string_view key, Status status) {
  if (!key.empty()) status.SetPayload(kKeyPayload, absl::Cord(absl::string_view(key.data(), key.size())));
  return status;
}

std::string key_concerned(const Status& status) {
  return std::string(status.GetPayload(kKeyPayload).value_or(absl::Cord()));
}

Status about(std::string_view key, const Status& status) {
  return concerning(key, at(fmt::format("--{}", key), status));
}

void broken_invariant(const char* condition, const char* file, int line) {
  throw std::logic_error(fmt::format("{}:{}: {} does not hold", file, line, condition));
}

}  // namespace podsim
