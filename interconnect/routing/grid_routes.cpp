#include "interconnect/routing/grid_routes.h"

#include <algorithm>

namespace podsim::interconnect {

using topology::Port;

int GridRoutes::reach(int axis, int from, bool backwards) const {
  const int side = grid().shape.sides[axis];
  if (!grid().wraps[axis]) return backwards ? from : side - 1 - from;
  const bool takes_tie = backwards == (from % 2 == 1);
  return (side - (takes_tie ? 0 : 1)) / 2;
}

int GridRoutes::run(int axis, int from, int to) const {
  const int side = grid().shape.sides[axis];
  const int ahead = to - from + (to < from ? side : 0);
  return ahead <= reach(axis, from, false) ? ahead : ahead - side;
}

Steps GridRoutes::steps(ChipId src, ChipId dst) const {
  const Coordinates& from = coordinates(src);
  const Coordinates& to = coordinates(dst);
  return {run(0, from[0], to[0]), run(1, from[1], to[1]), run(2, from[2], to[2])};
}

void GridRoutes::list_ways(ChipId src, ChipId dst, int slack, std::vector<Steps>& ways) const {
  ways.assign(1, steps(src, dst));
  const int longest = length_of(ways[0]) + slack;
  for (int axis = 0; axis < kAxes; ++axis) {
    if (!grid().wraps[axis] || ways[0][axis] == 0) continue;
    for (size_t way = 0, known = ways.size(); way < known; ++way) {
      Steps other = ways[way];
      other[axis] += other[axis] > 0 ? -grid().shape.sides[axis] : grid().shape.sides[axis];
      if (length_of(other) <= longest) ways.push_back(other);
    }
  }
}

// On the channel's axis, a run must span it. On earlier axes the route has arrived, so the source is free; on later
// ones it has not started, so the destination is.
void GridRoutes::for_each_pair_crossing(ChannelId channel, PairVisitor visit) const {
  const Shape& shape = grid().shape;
  const Port port = network().slice().port_of(channel);
  const int axis = axis_of(port);
  const int side = shape.sides[axis];
  const int sign = is_backwards(port) ? -1 : 1;
  const Coordinates at = coordinates(network().slice().tail(channel));
  Coordinates unit{};
  unit[axis] = 1;
  const int stride = shape.chip_at(unit);
  std::vector<std::pair<int, int>> runs;  // along the channel's line: how far both ends are from its tail, in ids
  for (int from = 0; from < side; ++from) {
    const int before = (sign * (at[axis] - from) + side) % side;
    for (int length = before + 1; length <= reach(axis, from, sign < 0); ++length)
      runs.emplace_back((from - at[axis]) * stride, ((from + sign * length + side) % side - at[axis]) * stride);
  }
  Shape others = shape;
  others.sides[axis] = 1;
  for (const ChipId other : Ids<ChipId>(others.chips())) {
    const Coordinates elsewhere = others.coordinates(other);
    Coordinates src = at;
    Coordinates dst = at;
    bool earlier = true;
    for (const int a : order()) {
      earlier = earlier && a != axis;
      if (a != axis) (earlier ? src : dst)[a] = elsewhere[a];
    }
    const std::pair<int, int> ids(shape.chip_at(src), shape.chip_at(dst));
    for (const auto& [from, to] : runs) visit(ChipId{ids.first + from}, ChipId{ids.second + to});
  }
}

// Every line along an axis carries the all-to-all of that line, once for each line.
Flow GridRoutes::all_to_all() const {
  const topology::Slice& slice = network().slice();
  Flow flow{Loads(slice.channel_count())};
  std::array<std::vector<double>, topology::kPorts> line_loads;
  Steps longest{};
  for (const Port port : Ids<Port>(topology::kPorts)) {
    const int axis = axis_of(port);
    const int side = grid().shape.sides[axis];
    const int lines = slice.chips / side;
    line_loads[port].resize(side);
    for (int from = 0; from < side; ++from) {
      const int runs = reach(axis, from, is_backwards(port));
      longest[axis] = std::max(longest[axis], runs);
      for (int hop = 0; hop < runs; ++hop) {
        line_loads[port][(from + (is_backwards(port) ? side - hop : hop)) % side] += 1.0 * (runs - hop) * lines;
      }
    }
  }
  for (const ChannelId channel : Ids<ChannelId>(slice.channel_count())) {
    const Port port = slice.port_of(channel);
    flow.loads[channel] = line_loads[port][coordinates(slice.tail(channel))[axis_of(port)]];
  }
  flow.longest_route = length_of(longest);
  return flow;
}

// From each chip: the longest run on each port, and each run followed by one hop on a later axis.
void GridRoutes::for_each_covering_path(PathVisitor visit) const {
  Path path;
  for (const ChipId chip : network().live_chips()) {
    for (const Port port : Ids<Port>(topology::kPorts)) {
      const int axis = axis_of(port);
      const int sign = is_backwards(port) ? -1 : 1;
      const int runs = reach_from(chip, port);
      Steps straight{};
      straight[axis] = sign * runs;
      visit_live_part(chip, straight, path, visit);
      for (auto later = std::find(order().begin(), order().end(), axis) + 1; later != order().end(); ++later) {
        for (const int turn : {1, -1}) {
          Steps steps{};
          steps[*later] = turn;
          if (reach(*later, coordinates(chip)[*later], turn < 0) == 0) continue;
          for (int length = 1; length <= runs; ++length) {
            steps[axis] = sign * length;
            visit_live_part(chip, steps, path, visit);
          }
        }
      }
    }
  }
}

}  // namespace podsim::interconnect
