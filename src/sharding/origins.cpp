#include "sharding/origins.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/text.h"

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

}  // namespace

Origin origin_of(const Source& source, int line) {
  const auto found = source.locations.find(line);
  if (found == source.locations.end()) return {};
  const std::string_view text = found->second;
  if (!text.starts_with('{')) return LocationReader(source).read(text);
  const std::string_view file = quoted_after(text, "source_file=\"");
  return {std::string(quoted_after(text, "op_name=\"")),
          file.empty() ? "" : frame_text(file, quoted_after(text, "source_line="))};
}

}  // namespace podsim::sharding
