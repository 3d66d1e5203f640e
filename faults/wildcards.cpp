#include "faults/wildcards.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include "base/limits.h"
#include "base/text.h"
#include "base/vectors.h"

namespace podsim::faults {
namespace {

// What a star after this text may stand for. Some of it may name no part.
std::vector<std::string> choices_after(std::string_view before, bool is_switch, bool has_coordinates,
                                       const topology::Slice& slice) {
  const bool is_past_colon = before.find(':') != std::string_view::npos;
  if (is_switch ? !is_past_colon : is_past_colon && (before.ends_with('+') || before.ends_with('-')))
    return {"x", "y", "z"};
  if (!is_switch && is_past_colon) return {"+x", "-x", "+y", "-y", "+z", "-z"};
  const Coordinates sides = slice.shape.value_or(Shape{}).sides;
  return numbers_below(has_coordinates ? *std::max_element(sides.begin(), sides.end()) : slice.chips);
}

}  // namespace

std::vector<std::string> numbers_below(int count) {
  std::vector<std::string> names;
  for (int number = 0; number < count; ++number) names.push_back(std::to_string(number));
  return names;
}

Result<Parts> locate_all(const FaultKind& kind, const Machine& machine, const topology::Slice& slice,
                         std::string_view where) {
  constexpr size_t kMostTried = 200'000;
  if (where.find('*') == std::string_view::npos) return kind.locate(machine, slice, where);
  if (kind.effect != Effect::kBreak)
    return bad_input("it strikes one place, so it takes no *; write it as in {}", kind.example);
  const bool is_switch = kind.name == "ocs";
  std::string pattern = replace_all(where, " ", "");
  Parts all;
  if (kind.name == "link" && (pattern == "*" || pattern == "*-*")) {
    for (const topology::LinkId link : Ids<topology::LinkId>(count_of(slice.links))) all.links.push_back(link);
    return all;
  }
  if (is_switch && pattern == "*") pattern += ":*";
  if (is_switch && pattern.ends_with(":*")) pattern += ",*";

  std::vector<std::string> names{""};
  for (size_t place = 0; place < pattern.size(); ++place) {
    const auto is_part_of_name = [&](size_t other) {
      return other < pattern.size() && (absl::ascii_isalnum(pattern[other]) || pattern[other] == '*');
    };
    if (pattern[place] == '*' && (is_part_of_name(place - 1) || is_part_of_name(place + 1)))
      return bad_input("a * stands for a whole number, axis or port; write it as in chip:1,*,* or ocs:z:*");
    const std::vector<std::string> choices = pattern[place] == '*'
                                                 ? choices_after(std::string_view(pattern).substr(0, place), is_switch,
                                                                 pattern.find(',') != std::string::npos, slice)
                                                 : std::vector{pattern.substr(place, 1)};
    if (names.size() * choices.size() > kMostTried || pattern.size() > kMaxNesting)
      return bad_input("it has too many stars; give one for each coordinate, or only one for all parts");
    for (const std::string& start : std::exchange(names, {})) {
      for (const std::string& choice : choices) names.push_back(start + choice);
    }
  }
  Status first_error;
  for (const std::string& name : names) {
    const Result<Parts> own = kind.locate(machine, slice, name);
    first_error.Update(own.status());
    if (!own.ok()) continue;
    all.links.insert(all.links.end(), own->links.begin(), own->links.end());
    all.chips.insert(all.chips.end(), own->chips.begin(), own->chips.end());
  }
  if (all.links.empty() && all.chips.empty()) PODSIM_TRY(first_error);
  keep_each_once(all.links);
  keep_each_once(all.chips);
  return all;
}

}  // namespace podsim::faults
