#include "programs/sharding/origins.h"

#include <algorithm>

#include "base/units.h"

namespace podsim::sharding {
namespace {

std::string frame_text(std::string_view path, std::string_view line) {
  return fmt::format("{}:{}", path.substr(path.find_last_of("/\\") + 1),
                     line.substr(0, line.find_first_not_of("0123456789")));
}

std::string_view quoted_after(std::string_view text, std::string_view key) {
  const size_t at = text.find(key);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + key.size());
  return text.substr(0, text.find('"'));
}

// A location is "file":line:column, a "name"(location), a callsite(location at location) or a #reference, so its
// strings stand in order from the innermost frame outwards.
class LocationReader {
 public:
  explicit LocationReader(const Source& source) : source_(&source) {}

  Origin read(std::string_view text) && {
    visit(text, 0);
    return std::move(origin_);
  }

 private:
  void visit(std::string_view text, int depth) {
    constexpr int kMostSteps = 2000;
    constexpr int kDeepest = 200;
    while (!is_users_ && ++steps_ < kMostSteps && depth < kDeepest) {
      const size_t at = text.find_first_of("#\"");
      if (at == std::string_view::npos) return;
      const bool is_reference = text[at] == '#';
      const size_t end = std::min(text.find_first_of(is_reference ? " ),]" : "\"", at + 1), text.size());
      if (is_reference) {
        const auto alias = source_->aliases.find(text.substr(at, end - at));
        if (alias != source_->aliases.end()) visit(alias->second, depth + 1);
      } else {
        take(text.substr(at + 1, end - at - 1), text.substr(std::min(end + 1, text.size())));
      }
      text.remove_prefix(std::min(end + 1, text.size()));
    }
  }

  void take(std::string_view string, std::string_view after) {
    if (!after.starts_with(':')) {
      if (origin_.scope.empty() && origin_.source.empty()) origin_.scope = string;
      return;
    }
    is_users_ = string.find("-packages") == std::string_view::npos;
    if (is_users_ || origin_.source.empty()) origin_.source = frame_text(string, after.substr(1));
  }

  const Source* source_;
  Origin origin_;
  bool is_users_ = false;
  int steps_ = 0;
};

// Row N of a table of HLO starts with N.
std::string_view row_named_in(const Source& source, std::string_view table, std::string_view text,
                              std::string_view key) {
  const auto rows = source.tables.find(table);
  const std::vector<std::int64_t> numbers = numbers_in(quoted_after(text, key));
  if (rows == source.tables.end() || numbers.empty() || numbers[0] < 1 || numbers[0] > count_of(rows->second))
    return {};
  return rows->second[numbers[0] - 1];
}

Origin origin_in_metadata(const Source& source, std::string_view text) {
  std::string_view file = quoted_after(text, "source_file=\"");
  std::string_view line = quoted_after(text, "source_line=");
  if (file.empty()) {
    const std::string_view frame = row_named_in(source, "StackFrames", text, "stack_frame_id=");
    const std::string_view place = row_named_in(source, "FileLocations", frame, "file_location_id=");
    file = quoted_after(row_named_in(source, "FileNames", place, "file_name_id="), "\"");
    line = quoted_after(place, " line=");
  }
  return {std::string(quoted_after(text, "op_name=\"")), file.empty() ? "" : frame_text(file, line)};
}

Origin own_origin(const Source& source, int line) {
  const auto found = source.locations.find(line);
  if (found == source.locations.end()) return {};
  return found->second.starts_with('{') ? origin_in_metadata(source, found->second)
                                        : LocationReader(source).read(found->second);
}

}  // namespace

Origin origin_of(const Source& source, int line) {
  constexpr int kMostCalls = 16;
  Origin origin = own_origin(source, line);
  for (int calls = 0; origin.source.empty() && calls < kMostCalls; ++calls) {
    const auto next_function = source.callers.upper_bound(line);
    if (next_function == source.callers.begin()) break;
    line = std::prev(next_function)->second;
    const Origin caller = own_origin(source, line);
    origin.source = caller.source;
    if (!caller.scope.empty()) origin.scope = caller.scope + '/' + origin.scope;
  }
  return origin;
}

std::string python_name_of(const Source& source, const Value& argument) {
  return LocationReader(source).read(argument.location).scope;
}

void note_callers(Program& program) {
  std::map<std::string_view, int> first_lines;
  for (const Function& function : program.functions) {
    if (!function.body.ops.empty())
      program.source->callers[first_lines[function.name] = function.body.ops[0].spelling->line] = 0;
  }
  for (const Function& function : program.functions) {
    for_each_op(function.body, [&](const Op& op) {
      const std::string_view callee = op.kind == OpKind::kCall ? op.spelling->find({"callee"}) : "";
      const auto first = first_lines.find(callee.substr(callee.starts_with('@') ? 1 : 0));
      if (first != first_lines.end() && program.source->callers[first->second] == 0)
        program.source->callers[first->second] = op.spelling->line;
    });
  }
}

}  // namespace podsim::sharding
