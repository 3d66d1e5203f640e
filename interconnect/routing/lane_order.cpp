#include "interconnect/routing/lane_order.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/job.h"
#include "base/random.h"
#include "interconnect/routing/axis_routes.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

// More add little freedom, and cost time and memory.
constexpr int kMostOrderedChannels = 4;

void add_up_then_down(const Network& network, int virtual_channel, std::vector<Lane>& lanes) {
  topology::HopSearch search(network);
  search.run(network.live_chips()[0]);
  std::vector<int> place(network.chip_count());
  for (int index = 0; const ChipId chip : search.order()) place[chip] = index++;
  const auto add_lanes_of = [&](ChipId chip, bool climbs) {
    for (const Arc& arc : network.arcs(chip)) {
      if ((place[arc.to] < place[chip]) == climbs) lanes.push_back({arc.channel, virtual_channel});
    }
  };
  for (auto chip = search.order().rbegin(); chip != search.order().rend(); ++chip) add_lanes_of(*chip, true);
  for (const ChipId chip : search.order()) add_lanes_of(chip, false);
}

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

  explicit RingLanes(const AxisRoutes& routes)
      : routes_(&routes), network_(&routes.network()), onward_(network_->channel_count()) {
    const topology::Slice& slice = network_->slice();
    routes.for_each_covering_path([&](std::span<const ChannelId> path) {
      for (int hop = count_of(path) - 2, straight = 0; hop >= 0; --hop) {
        straight = slice.port_of(path[hop]) == slice.port_of(path[hop + 1]) ? straight + 1 : 0;
        onward_[path[hop]] = std::max(onward_[path[hop]], straight);
      }
    });
  }

  // Datelines lie at random, so that spare lanes are everywhere. That of the way back is the same link, which leaves
  // every chip a spare lane in one direction.
  OfAxis along(int axis) {
    OfAxis lanes;
    std::vector<bool> is_done(network_->chip_count());
    const auto next = [&](ChipId chip, bool backwards) {
      return routes_->hop(chip, topology::port_along(axis, backwards));
    };
    for (const bool lines_only : {true, false}) {
      for (const ChipId start : Ids<ChipId>(network_->chip_count())) {
        if (lines_only && next(start, true).channel != topology::kNoChannel) continue;
        std::vector<ChannelId> ring;
        for (ChipId chip = start; !is_done[chip] && next(chip, false).channel != topology::kNoChannel;
             chip = next(chip, false).to) {
          is_done[chip] = true;
          ring.push_back(next(chip, false).channel);
        }
        if (ring.empty()) continue;
        if (!lines_only) std::rotate(ring.begin(), ring.begin() + random_.below(count_of(ring)), ring.end());
        add_ring(ring, lanes);
        std::reverse(ring.begin(), ring.end() - (lines_only ? 0 : 1));
        for (ChannelId& channel : ring) channel = reverse(channel);
        add_ring(ring, lanes);
      }
    }
    return lanes;
  }

 private:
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
  std::vector<int> onward_;  // by channel: the most hops that a route goes straight on after it
  Random random_{1};
};

}  // namespace

LaneOrder::LaneOrder(const Network& network, std::vector<Lane> lanes, std::string_view rule)
    : lanes_(std::move(lanes)), rule_(rule) {
  for (const Lane& lane : lanes_) virtual_channels_ = std::max(virtual_channels_, lane.virtual_channel + 1);
  const size_t row = virtual_channels_ + 1;
  ranks_.assign(row * network.channel_count(), kBlocked);
  std::vector<int> known(network.channel_count());
  for (int rank = 0; const Lane& lane : lanes_) ranks_[row * lane.channel + known[lane.channel]++] = rank++;
}

void LaneOrder::choose(std::span<const ChannelId> path, std::span<int> chosen) const {
  int held = kNoLane;
  for (size_t hop = 0; hop < path.size(); ++hop) {
    held = next_rank(path[hop], held);
    PODSIM_CHECK(held != kBlocked);
    chosen[hop] = lanes_[held].virtual_channel;
  }
}

LaneOrder up_down_order(const Network& network, int virtual_channels) {
  std::vector<Lane> lanes;
  for (int layer = 0; layer < std::min(virtual_channels, kMostOrderedChannels); ++layer)
    add_up_then_down(network, layer, lanes);
  return {network, std::move(lanes), "up towards the first chip and down again on each"};
}

// A detour steps aside on the later axes before its route starts, or on the first axis after that ends.
LaneOrder order_for_detours(const AxisRoutes& routes, int virtual_channels) {
  RingLanes rings(routes);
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

RisingPaths::RisingPaths(const Network& network, const LaneOrder& order)
    : previous_(order.lanes().size()), cost_(network.chip_count()), arrival_(network.chip_count()) {
  hops_.reserve(order.lanes().size());
  for (const Lane& lane : order.lanes())
    hops_.push_back({network.slice().tail(lane.channel), network.slice().head(lane.channel), lane.channel});
}

void RisingPaths::run(ChipId source, std::span<const double> prices) {
  stop_if_cancelled();
  std::fill(cost_.begin(), cost_.end(), HUGE_VAL);
  cost_[source] = 0;
  arrival_[source] = LaneOrder::kNoLane;
  improvements_.clear();
  for (int rank = 0; rank < count_of(hops_); ++rank) {
    const auto [tail, head, channel] = hops_[rank];
    const double cost = cost_[tail] + prices[channel];
    if (cost >= cost_[head]) continue;
    cost_[head] = cost;
    previous_[rank] = arrival_[tail];
    arrival_[head] = rank;
    improvements_.push_back(rank);
  }
}

void RisingPaths::path_to(ChipId chip, Path& path) const {
  path.clear();
  for (int rank = arrival_[chip]; rank != LaneOrder::kNoLane; rank = previous_[rank])
    path.push_back(hops_[rank].channel);
  std::reverse(path.begin(), path.end());
}

}  // namespace podsim::interconnect
