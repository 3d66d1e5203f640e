#include "base/status.h"

#include <stdexcept>

namespace podsim {

std::string message_of(const Status& status) { return std::string(status.message()); }

Status at(std::string_view place, const Status& status) {
  if (status.ok()) return status;
  return {status.code(), fmt::format("{}: {}", place, message_of(status))};
}

void broken_invariant(const char* condition, const char* file, int line) {
  throw std::logic_error(fmt::format("{}:{}: {} does not hold", file, line, condition));
}

}  // namespace podsim
