#include "sim/engine/launch_group.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace podsim::sim {
namespace {

using Chips = std::span<const std::unique_ptr<core::Chip>>;

// "chips 4..7 (host 1)"
std::string members_words(Chips chips, const std::vector<int>& members) {
  std::vector<int> hosts;
  for (const int chip : members) hosts.push_back(chips[chip]->place().host);
  return fmt::format("{} ({})", numbered("chip", members), numbered("host", hosts));
}

// The first line in which their disassemblies differ, so that constants are worked out and comments ignored.
std::string first_difference(const core::Chip& one, const core::Chip& other) {
  const std::array texts{disassemble(one.program()), disassemble(other.program())};
  const std::vector<std::string_view> ours = split(texts[0], '\n');
  const std::vector<std::string_view> theirs = split(texts[1], '\n');
  const auto [a, b] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
  const auto shown = [](std::string_view line) { return line.empty() ? "its end" : fmt::format("`{}`", line); };
  if (a == ours.end() || b == theirs.end()) return "";
  return fmt::format("The programs differ: on chip {}, {} has {}; on chip {}, {} has {}.", one.place().id,
                     one.program().name, shown(*a), other.place().id, other.program().name, shown(*b));
}

}  // namespace

bool LaunchGroups::enter(const core::Origin& origin, std::int64_t earlier, std::int64_t id) {
  std::deque<Entry>& leaders = groups_[origin.core].leaders;
  if (leaders.empty() || earlier > leaders.back().earlier) {
    leaders.push_back({origin, earlier, id});
  } else if (Entry& leader = leaders[earlier - leaders.front().earlier]; leader.id == id) {
    ++leader.members;
  } else {
    groups_[origin.core].strays.push_back({origin, earlier, id});
    return false;
  }
  if (leaders.front().members == chips_) leaders.pop_front();
  return true;
}

core::Halt LaunchGroups::differing_ids(const Group& group, Chips chips) {
  constexpr size_t kMostIds = 4;
  const Entry& first = *std::min_element(group.strays.begin(), group.strays.end(),
                                         [](auto& a, auto& b) { return a.origin.cycle < b.origin.cycle; });
  const Entry& leader = group.leaders[first.earlier - group.leaders.front().earlier];
  std::map<int, std::int64_t> id_of;
  for (const std::unique_ptr<core::Chip>& chip : chips) {
    if (chip && chip->cores()[first.origin.core].launches() > first.earlier) id_of[chip->place().id] = leader.id;
  }
  for (const Entry& stray : group.strays) {
    if (stray.earlier == first.earlier) id_of[stray.origin.chip] = stray.id;
  }
  std::map<std::int64_t, std::vector<int>> members;
  for (const auto& [chip, id] : id_of) members[id].push_back(chip);
  std::vector<std::pair<std::int64_t, std::vector<int>>> by_size(members.begin(), members.end());
  std::stable_sort(by_size.begin(), by_size.end(), [](auto& a, auto& b) { return a.second.size() > b.second.size(); });

  core::Halt halt = *chips[first.origin.chip]->cores()[first.origin.core].halt();
  halt.diagnosis.push_back(fmt::format("Launch {} has {} different ids; chip {} was the first to begin it, and leads.",
                                       first.earlier + 1, by_size.size(), leader.origin.chip));
  for (const auto& [id, some] : std::span(by_size).first(std::min(by_size.size(), kMostIds)))
    halt.diagnosis.push_back(fmt::format("Id {}: {}.", id, members_words(chips, some)));
  if (by_size.size() > kMostIds) halt.diagnosis.push_back(fmt::format("And {} more.", by_size.size() - kMostIds));
  const std::string difference = first_difference(*chips[first.origin.chip], *chips[leader.origin.chip]);
  halt.diagnosis.push_back(
      !difference.empty() ? difference
      : first.origin.line == leader.origin.line
          ? "They run the same program; only the ids differ."
          : fmt::format("They run the same program, but are out of step: the leader began this launch on line {}.",
                        leader.origin.line));
  return halt;
}

std::optional<core::Halt> LaunchGroups::extra_launch(const Group& group, CoreId core, Chips chips) {
  std::int64_t fewest = INT64_MAX;
  for (const std::unique_ptr<core::Chip>& chip : chips) {
    if (chip && chip->cores()[core].has_exited()) fewest = std::min(fewest, chip->cores()[core].launches());
  }
  if (group.leaders.empty() || fewest > group.leaders.back().earlier) return std::nullopt;
  std::vector<int> ahead;
  std::vector<int> finished;
  for (const std::unique_ptr<core::Chip>& chip : chips) {
    if (!chip) continue;
    const core::TensorCore& own = chip->cores()[core];
    if (own.launches() > fewest) ahead.push_back(chip->place().id);
    if (own.launches() == fewest && own.has_exited()) finished.push_back(chip->place().id);
  }
  const core::Origin& origin = group.leaders[fewest - group.leaders.front().earlier].origin;
  core::Halt halt = chips[origin.chip]->cores()[core].located(core::launch_mismatch(), origin.cycle);
  halt.pc = origin.pc;
  halt.line = origin.line;
  halt.diagnosis = {fmt::format("Launch {} is an extra one of {}.", fewest + 1, members_words(chips, ahead)),
                    fmt::format("It never comes on {}, which ended after {}.", members_words(chips, finished), fewest)};
  return halt;
}

std::optional<core::Halt> LaunchGroups::find_mismatch(Chips chips) const {
  std::optional<core::Halt> first;
  for (const CoreId core : Ids<CoreId>(count_of(groups_))) {
    const Group& group = groups_[core];
    std::optional<core::Halt> halt =
        group.strays.empty() ? extra_launch(group, core, chips) : differing_ids(group, chips);
    if (halt && (!first || halt->cycle < first->cycle)) first = std::move(halt);
  }
  return first;
}

}  // namespace podsim::sim
