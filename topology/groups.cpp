#include "topology/groups.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <utility>

namespace podsim::topology {

int Groups::stride(int digit) const {
  return std::accumulate(radices.begin() + digit + 1, radices.end(), 1, std::multiplies());
}

std::vector<Group> Groups::lines(int digit) const {
  const int length = radices[digit];
  const int step = stride(digit);
  std::vector<Group> all;
  for (const Group& group : members) {
    for (int first = 0; first < size(); ++first) {
      if (first / step % length != 0) continue;
      Group& line = all.emplace_back();
      for (int i = 0; i < length; ++i) line.push_back(group[first + i * step]);
    }
  }
  return all;
}

Groups whole_slice(const Network& network) {
  Groups groups{{network.live_chips()}};
  const std::optional<Shape>& shape = network.slice().shape;
  if (!shape || groups.size() != network.chip_count()) return groups;
  std::copy_if(shape->sides.rbegin(), shape->sides.rend(), std::back_inserter(groups.radices),
               [](int side) { return side > 1; });
  return groups;
}

Groups as_boxes(const Network& network, Groups groups) {
  const std::optional<Shape>& shape = network.slice().shape;
  if (!shape) return groups;
  const auto at = [&](int rank) { return shape->coordinates(groups.members[0][rank]); };
  const auto is_further = [&](int rank, int axis, int by) {
    Coordinates place = at(0);
    place[axis] += by;
    return at(rank) == place;
  };
  std::vector<std::pair<int, int>> digits;  // the axis and the radix, the fastest first
  for (int stride = 1; stride < groups.size(); stride *= digits.back().second) {
    int axis = 0;
    while (axis < kAxes && !is_further(stride, axis, 1)) ++axis;
    int radix = 2;
    while (axis < kAxes && radix * stride < groups.size() && is_further(radix * stride, axis, radix)) ++radix;
    if (axis == kAxes || groups.size() % (radix * stride) != 0) return groups;
    digits.emplace_back(axis, radix);
  }
  for (const Group& group : groups.members) {
    for (int rank = 0; rank < groups.size(); ++rank) {
      Coordinates place = shape->coordinates(group[0]);
      for (int rest = rank; const auto& [axis, radix] : digits)
        place[axis] += std::exchange(rest, rest / radix) % radix;
      if (place != shape->coordinates(group[rank])) return groups;
    }
  }
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) groups.radices.push_back(digit->second);
  return groups;
}

std::string_view closeness_name(Closeness closeness) {
  constexpr std::array kNames{"ring", "line", "scattered"};
  return kNames[static_cast<int>(closeness)];
}

Closeness closeness(const Network& network, const Groups& groups, int digit) {
  Closeness worst = Closeness::kRing;
  for (const Group& line : groups.lines(digit)) {
    int gaps = 0;
    for (size_t i = 0; i < line.size(); ++i) {
      const std::span<const Arc> arcs = network.arcs(line[i]);
      const ChipId next = line[(i + 1) % line.size()];
      const auto links = std::count_if(arcs.begin(), arcs.end(), [&](const Arc& arc) { return arc.to == next; });
      if (links < (line.size() == 2 && i == 1 ? 2 : 1)) ++gaps;
    }
    worst = std::max(worst, static_cast<Closeness>(std::min(gaps, 2)));
  }
  return worst;
}

int unlinked_steps(const Network& network, const Groups& groups) {
  int worst = 0;
  for (const Group& group : groups.members) {
    int steps = 0;
    for (size_t i = 0; i < group.size(); ++i) {
      const ChipId next = group[(i + 1) % group.size()];
      if (next != group[i] && network.channel_between(group[i], next) == kNoChannel) ++steps;
    }
    worst = std::max(worst, steps);
  }
  return worst;
}

}  // namespace podsim::topology
