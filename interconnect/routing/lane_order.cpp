#include "interconnect/routing/lane_order.h"

#include <algorithm>
#include <cmath>

#include "base/job.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {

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
  constexpr int kMostOrderedChannels = 4;  // more add little freedom, and cost time and memory
  std::vector<Lane> lanes;
  for (int layer = 0; layer < std::min(virtual_channels, kMostOrderedChannels); ++layer)
    add_up_then_down(network, layer, lanes);
  return {network, std::move(lanes), "up towards the first chip and down again on each"};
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
