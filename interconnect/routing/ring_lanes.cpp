#include "interconnect/routing/ring_lanes.h"

#include <algorithm>
#include <array>

#include "base/random.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {
namespace {

// A run along a ring starts on the first virtual channel, and moves to the second where it passes the ring's dateline.
// Runs are at most about half as long as their ring, so the second is spare on the other half. A line needs no
// dateline.
class RingLanes {
 public:
  struct OfAxis {
    std::vector<Lane> first;
    std::vector<Lane> second;
    std::vector<Lane> spare;
  };

  RingLanes(const AxisRoutes& routes, std::span<const ChipId> shifts)
      : routes_(&routes), network_(&routes.network()), shifts_(shifts), onward_(network_->channel_count()) {
    Path path;
    for (const ChipId chip : network_->live_chips()) {
      for (const topology::Port port : Ids<topology::Port>(topology::kPorts)) {
        Steps steps{};
        steps[axis_of(port)] = (is_backwards(port) ? -1 : 1) * routes.reach_from(chip, port);
        routes.visit_live_part(chip, steps, path, [&](std::span<const ChannelId> run) {
          for (int left = count_of(run); const ChannelId channel : run)
            onward_[channel] = std::max(onward_[channel], --left);
        });
      }
    }
  }

  // Datelines lie at random, so that spare lanes are everywhere. That of the way back is the same link, which leaves
  // every chip a spare lane in one direction.
  OfAxis along(int axis) {
    OfAxis lanes;
    const topology::Slice& slice = network_->slice();
    const topology::Port port = topology::port_along(axis);
    std::vector<bool> is_done(network_->chip_count());
    for (const bool lines_only : {true, false}) {
      for (const ChipId start : Ids<ChipId>(network_->chip_count())) {
        if (is_done[start] || (lines_only && slice.channel_at(start, opposite(port)) != topology::kNoChannel)) continue;
        std::vector<ChannelId> ring = ring_from(start, port);
        if (ring.empty()) continue;
        const ChipId dateline = lines_only ? start : slice.tail(random_.pick(ring));
        for (const ChipId shift : shifts_) {
          ring = ring_from(slice.regular_grid().add(dateline, shift), port);
          for (const ChannelId channel : ring) is_done[slice.tail(channel)] = true;
          add_ring(ring, lanes);
          std::reverse(ring.begin(), ring.end() - (lines_only ? 0 : 1));
          for (ChannelId& channel : ring) channel = reverse(channel);
          add_ring(ring, lanes);
        }
      }
    }
    return lanes;
  }

 private:
  // Once round, or to the end of a line.
  std::vector<ChannelId> ring_from(ChipId start, topology::Port port) const {
    std::vector<ChannelId> ring;
    for (Arc arc = routes_->hop(start, port); arc.channel != topology::kNoChannel; arc = routes_->hop(arc.to, port)) {
      ring.push_back(arc.channel);
      if (arc.to == start) break;
    }
    return ring;
  }

  // The dateline is after the last channel, unless there is one after which no route goes straight on.
  void add_ring(std::vector<ChannelId> ring, OfAxis& lanes) const {
    const auto is_dead = [&](ChannelId channel) { return network_->speed(channel) == 0; };
    auto last = std::find_if(ring.rbegin(), ring.rend(), is_dead);
    if (last == ring.rend())
      last = std::find_if(ring.rbegin(), ring.rend(), [&](ChannelId channel) { return onward_[channel] == 0; });
    if (last != ring.rend()) std::rotate(ring.begin(), last.base(), ring.end());
    for (int place = 0; place < count_of(ring); ++place) {
      if (is_dead(ring[place])) continue;
      lanes.first.push_back({ring[place], 0});
      (place < onward_[ring.back()] ? lanes.second : lanes.spare).push_back({ring[place], 1});
    }
  }

  const AxisRoutes* routes_;
  const Network* network_;
  std::span<const ChipId> shifts_;
  std::vector<int> onward_;  // by channel: the most hops that a route goes straight on after it
  Random random_{1};
};

// The group that these displacements and one more generate.
std::vector<ChipId> joined(const topology::Grid& grid, const std::vector<ChipId>& group, ChipId more) {
  std::vector<ChipId> larger = group;
  for (ChipId times = more; std::ranges::count(group, times) == 0; times = grid.add(times, more)) {
    for (const ChipId member : group) larger.push_back(grid.add(member, times));
  }
  return larger;
}

}  // namespace

std::vector<ChipId> shifts_for_detours(const Network& network, int virtual_channels) {
  // With fewer sources the balance suffers, and little time is saved.
  constexpr int kFewestSources = 256;
  std::vector<ChipId> shifts{ChipId{0}};
  const int most = network.chip_count() / kFewestSources;
  if (!network.slice().is_lattice() || virtual_channels > 2 || most < 2) return shifts;
  // Routes break ties by parity, so only even shifts keep them.
  const topology::Grid& grid = network.slice().regular_grid();
  const auto is_even = [](int number) { return number % 2 == 0; };
  if (!is_even(grid.twist) || !std::ranges::all_of(std::span(grid.shape.sides).first(grid.shape.rank), is_even))
    return shifts;
  std::vector<bool> is_along_a_ring(network.chip_count());
  for (int axis = 0; axis < kAxes; ++axis) {
    Coordinates at{};
    for (at[axis] = 1; grid.wrap(at) != 0; ++at[axis]) is_along_a_ring[grid.wrap(at)] = true;
  }
  const topology::Symmetry symmetry = topology::Symmetry::of(network);
  const ChipId first = symmetry.representatives()[0];
  for (const ChipId chip : network.live_chips()) {
    if (symmetry.representative_of(chip) != first) continue;
    const ChipId shift = grid.displacement(first, chip);
    if (!std::ranges::all_of(grid.shape.coordinates(shift), is_even)) continue;
    std::vector<ChipId> more = joined(grid, shifts, shift);
    if (count_of(more) <= most && std::ranges::none_of(more, [&](ChipId own) { return is_along_a_ring[own]; }))
      shifts = std::move(more);
  }
  return shifts;
}

// A detour steps aside on the later axes before its route starts, or on the first axis after that ends.
LaneOrder order_for_detours(const AxisRoutes& routes, int virtual_channels, std::span<const ChipId> shifts) {
  RingLanes rings(routes, shifts);
  std::array<RingLanes::OfAxis, kAxes> axes;
  for (int place = 0; place < kAxes; ++place) axes[place] = rings.along(routes.order()[place]);

  std::vector<Lane> lanes;
  const auto add = [&](const std::vector<Lane>& more) { lanes.insert(lanes.end(), more.begin(), more.end()); };
  if (virtual_channels > 2) add_up_then_down(routes.network(), 2, lanes);
  add(axes[2].spare);
  add(axes[1].spare);
  for (const RingLanes::OfAxis& axis : axes) {
    add(axis.first);
    add(axis.second);
  }
  add(axes[0].spare);
  if (virtual_channels > 3) add_up_then_down(routes.network(), 3, lanes);
  return {routes.network(), std::move(lanes), "the second after a ring's dateline, and for detours where it is spare"};
}

}  // namespace podsim::interconnect
