// The names of a program's registers, lines and semaphores, for messages.
#include "core/program.h"

#include <absl/strings/ascii.h>
#include <fmt/ranges.h>

#include <utility>

namespace podsim::core {

std::string printable(std::string text) {
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, ' ');
  return text;
}

std::string register_name(Register reg) {
  if (reg < kFirstMask) return fmt::format("v{}", reg);
  if (reg < kFirstScalar) return fmt::format("m{}", reg - kFirstMask);
  return reg < kFirstReadOnly ? fmt::format("s{}", reg - kFirstScalar)
                              : std::string(kReadOnlyNames.at(reg - kFirstReadOnly));
}

std::string line_words(const Program& program, int line) {
  return line < 1 || line > count_of(program.origins) ? fmt::format("line {}", line) : program.origins[line - 1];
}

std::string place_of_line(const Program& program, int line) {
  return program.origins.empty() ? fmt::format("{}:{}", program.name, line) : program.origins[line - 1];
}

std::vector<std::int64_t> grid_point(const Program& program, std::int64_t step) {
  if (step <= 0) return {};
  std::vector<std::int64_t> point = program.grid;
  --step;
  for (auto index = point.rbegin(); index != point.rend(); ++index) step /= std::exchange(*index, step % *index);
  return point;
}

std::string grid_words(const std::vector<std::int64_t>& point) {
  return point.empty() ? "" : fmt::format(" at grid point ({})", fmt::join(point, ", "));
}

const Semaphore* semaphore_numbered(const Program& program, int number) {
  const auto found = std::partition_point(program.semaphores.begin(), program.semaphores.end(),
                                          [&](const Semaphore& s) { return s.first + s.count <= number; });
  return found == program.semaphores.end() ? nullptr : &*found;
}

// Another chip's program may use a number that this one does not declare.
std::string semaphore_name(const Program& program, int number) {
  const Semaphore* semaphore = semaphore_numbered(program, number);
  if (semaphore == nullptr) return fmt::format("number {}", number);
  return semaphore->count == 1 ? semaphore->name : fmt::format("{}[{}]", semaphore->name, number - semaphore->first);
}

}  // namespace podsim::core
