#include "interconnect/routing/axis_routes.h"

#include <algorithm>

namespace podsim::interconnect {

using topology::Port;

AxisOrder axis_order(const Network& network) {
  const topology::Slice& slice = network.slice();
  std::array<int, kAxes> faults{};
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    if (network.speed(channel) < 1) ++faults[axis_of(slice.port_of(channel))];
  }
  const Coordinates sides = slice.shape.value_or(Shape{}).sides;
  AxisOrder order{0, 1, 2};
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
    return std::pair(faults[a] > 0, sides[a]) > std::pair(faults[b] > 0, sides[b]);
  });
  return order;
}

AxisRoutes::AxisRoutes(const Network& network)
    : Routes(network), grid_(network.slice().regular_grid()), order_(axis_order(network)) {
  const topology::Slice& slice = network.slice();
  hops_.reserve(slice.port_channels.size());
  for (const ChannelId channel : slice.port_channels) {
    hops_.push_back({channel == topology::kNoChannel ? ChipId{} : slice.head(channel), channel});
  }
  for (const ChipId chip : Ids<ChipId>(slice.chips)) coordinates_.push_back(grid_.shape.coordinates(chip));
}

void AxisRoutes::find_path(ChipId src, ChipId dst, Path& path) const {
  path.clear();
  walk(src, steps(src, dst), path);
}

ChipId AxisRoutes::walk(ChipId from, const Steps& steps, Path& path) const {
  for (const int axis : order_) {
    const Port port = topology::port_along(axis, steps[axis] < 0);
    for (int left = std::abs(steps[axis]); left > 0; --left) {
      const Arc& arc = hop(from, port);
      path.push_back(arc.channel);
      from = arc.to;
    }
  }
  return from;
}

void AxisRoutes::visit_live_part(ChipId from, const Steps& steps, Path& path, PathVisitor visit) const {
  path.clear();
  walk(from, steps, path);
  visit({path.begin(), std::find_if(path.begin(), path.end(), [&](ChannelId c) { return network().speed(c) == 0; })});
}

}  // namespace podsim::interconnect
