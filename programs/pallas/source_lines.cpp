#include "programs/pallas/source_lines.h"

#include <filesystem>

#include "base/files/text_file.h"

namespace podsim::pallas {
namespace {

std::vector<std::string> lines_of_python(std::string_view file, const std::string& program_path) {
  const std::filesystem::path named(file);
  for (const std::filesystem::path& path :
       {named, std::filesystem::path(program_path).replace_filename(named.filename())}) {
    std::error_code missing;
    if (path.extension() != ".py" || !std::filesystem::is_regular_file(path, missing)) continue;
    std::vector<std::string> lines;
    for (Result<LineReader> reader = LineReader::open(path.string()); reader.ok() && reader->next().value_or(false);)
      lines.emplace_back(reader->line());
    return lines;
  }
  return {};
}

}  // namespace

SourceLines::SourceLines(const Mosaic& mosaic, const std::string& program_path, const std::string& call_place,
                         core::Program& program)
    : mosaic_(&mosaic), program_(&program) {
  constexpr std::int64_t kHighestKept = 100'000;
  Mosaic::Origin first;
  for (const bytecode::Op* op : {&mosaic.kernel(), &mosaic.module().root}) {
    for_each_op(*op, [&](const bytecode::Op& inner) {
      const Mosaic::Origin origin = mosaic.origin_of(inner);
      if (origin.line > 0) numbers_[origin] = 0;
      if (first.line <= 0) first = origin;
    });
  }
  std::map<std::string_view, std::vector<std::string>> texts;
  for (const bool keeps_number : {true, false}) {
    for (auto& [origin, number] : numbers_) {
      if (keeps_number != (origin.file == first.file && origin.line <= kHighestKept)) continue;
      number = keeps_number ? static_cast<int>(origin.line) : count_of(program.lines) + 1;
      program.lines.resize(number);
      program.origins.resize(number);
      if (!texts.contains(origin.file)) texts[origin.file] = lines_of_python(origin.file, program_path);
      if (origin.line <= count_of(texts[origin.file]))
        program.lines.back() = core::printable(texts[origin.file][origin.line - 1]);
      program.origins.back() =
          core::printable(fmt::format("{}:{}", origin.file.substr(origin.file.find_last_of("/\\") + 1), origin.line));
    }
  }
  if (numbers_.empty())
    std::tie(program.lines, program.origins) = std::pair(std::vector{std::string()}, std::vector{call_place});
  first_line_ = numbers_.empty() ? 1 : numbers_.at(first);
}

int SourceLines::line_of(const bytecode::Op& op) const {
  const auto found = numbers_.find(mosaic_->origin_of(op));
  return found == numbers_.end() ? 0 : found->second;
}

int SourceLines::add(int beside, const std::string& doing) {
  program_->origins.push_back(std::string(origin(beside)));
  program_->lines.push_back(fmt::format("(the runtime {})", doing));
  return count_of(program_->lines);
}

}  // namespace podsim::pallas
