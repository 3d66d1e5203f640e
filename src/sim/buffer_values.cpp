#include "sim/buffer_values.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "base/text_file.h"

namespace podsim::sim {
namespace {

Result<const core::Buffer*> declared_buffer(const core::Program& program, std::string_view name) {
  const auto declared = std::span(program.buffers).subspan(core::kSpaceNames.size());
  if (declared.empty()) return bad_input("{} has no buffers; declare one with .buffer", program.name);
  const auto exact =
      std::find_if(declared.begin(), declared.end(), [&](const core::Buffer& buffer) { return buffer.name == name; });
  return exact != declared.end() ? &*exact : find_named(declared, "buffer", name);
}

}  // namespace

Bytes memory_for_values() {
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  const auto physical = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return {static_cast<std::int64_t>(std::min(physical, limit.rlim_cur) / 2)};
}

Status check_values_fit(const core::Program& program) {
  Bytes needed;
  for (const core::Buffer& buffer : program.buffers) {
    if (buffer.line > 0) needed.value += buffer.bytes * (buffer.space >= core::Space::kVmem ? program.cores : 1);
  }
  if (needed <= memory_for_values()) return ok();
  return bad_input(
      "the values of {} take {}, and this computer can spare {}; use smaller buffers, or run without values",
      program.name, format_bytes(needed), format_bytes(memory_for_values()));
}

Status fill_from_file(const core::Program& program, const std::string& assignment, core::Memories& memories) {
  const size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    return bad_input("--fill: {} is not BUFFER=FILE, as in x=numbers.txt", quote(assignment));
  PODSIM_ASSIGN(const core::Buffer* buffer,
                at("--fill", declared_buffer(program, trim(std::string_view(assignment).substr(0, equals)))));
  PODSIM_ASSIGN(LineReader lines, LineReader::open(assignment.substr(equals + 1)));
  std::int64_t filled = 0;
  while (true) {
    PODSIM_ASSIGN(const bool more, lines.next());
    if (!more) break;
    // Beside semicolons or tabs, a comma is a decimal mark.
    std::string text(lines.line().substr(0, lines.line().starts_with('#') ? 0 : lines.line().find(" #")));
    std::replace(text.begin(), text.end(), ',', text.find_first_of(";\t") == std::string::npos ? ' ' : '.');
    std::replace_if(text.begin(), text.end(), [](char c) { return c == ';' || c == '"'; }, ' ');
    std::vector<double> values;
    for (const std::string_view word : words(text)) {
      const std::optional<double> value = to_real(word);
      if (!value)
        return bad_input("{}: {} is not a number; give only numbers, and start other lines with #", lines.place(),
                         quote(word));
      PODSIM_TRY(at(lines.place(), check_fits(buffer->element, *value)));
      values.push_back(*value);
    }
    if (filled + count_of(values) > buffer->elements()) {
      return bad_input("{}: more numbers than the {} that {} holds; make it larger", lines.place(), buffer->elements(),
                       buffer->name);
    }
    memories.write(*buffer, filled * type_of(buffer->element).bytes, values);
    filled += count_of(values);
  }
  if (filled == buffer->elements()) return ok();
  return bad_input("{}: the file ends after {}, but {} holds {}; give one for each element", lines.place(),
                   counted(filled, "number"), buffer->name, buffer->elements());
}

Result<const core::Buffer*> buffer_to_dump(const core::Program& program, const std::string& name) {
  constexpr std::int64_t kMostElements = 1 << 20;
  PODSIM_ASSIGN(const core::Buffer* buffer, declared_buffer(program, name));
  if (buffer->elements() <= kMostElements) return buffer;
  return bad_input("{} has {}, and a dump takes {}; copy a part into a smaller buffer", buffer->name,
                   counted(buffer->elements(), "element"), format_count(kMostElements));
}

std::vector<RunResult::Dump> dump_buffer(const core::Program& program, const core::Buffer& buffer,
                                         const core::Memories& memories) {
  const int copies = buffer.space >= core::Space::kVmem ? program.cores : 1;
  std::vector<RunResult::Dump> dumps;
  for (const CoreId core : Ids<CoreId>(copies)) {
    dumps.push_back({copies == 1 ? buffer.name : fmt::format("{} on core {}", buffer.name, core),
                     memories.read(buffer, core, 0, buffer.elements())});
  }
  return dumps;
}

}  // namespace podsim::sim
