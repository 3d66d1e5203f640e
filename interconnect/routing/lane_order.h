// Routes that cannot deadlock by construction. A lane is one virtual channel of one channel. All lanes are put in one
// order, and a path may only rise through it, so packets never wait for each other in a circle.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "interconnect/routing/routes.h"

namespace podsim::interconnect {

struct Lane {
  ChannelId channel;
  int virtual_channel;
};

// A lane's rank is its place in the order.
class LaneOrder {
 public:
  static constexpr int kNoLane = -1;  // what a packet holds at its source
  static constexpr int kBlocked = INT32_MAX;

  LaneOrder(const Network& network, std::vector<Lane> lanes, std::string_view rule);

  const std::vector<Lane>& lanes() const { return lanes_; }
  int virtual_channels() const { return virtual_channels_; }
  std::string_view rule() const { return rule_; }

  // The channel's lowest rank above the one that is held, which leaves the most lanes for later hops; or kBlocked.
  int next_rank(ChannelId channel, int held) const {
    const int* rank = &ranks_[static_cast<size_t>(channel) * (virtual_channels_ + 1)];
    while (*rank <= held) ++rank;
    return *rank;
  }
  // Gives each hop of a path that can rise its virtual channel.
  void choose(std::span<const ChannelId> path, std::span<int> chosen) const;

 private:
  std::vector<Lane> lanes_;
  std::string_view rule_;
  int virtual_channels_ = 1;
  std::vector<int> ranks_;  // each channel's, rising, and then kBlocked
};

// On each virtual channel in turn, a path may climb towards a root and then descend (Schroeder et al., 1991). This
// joins all pairs of any connected wiring, even on one.
LaneOrder up_down_order(const Network& network, int virtual_channels);

// The lanes of one of those virtual channels.
void add_up_then_down(const Network& network, int virtual_channel, std::vector<Lane>& lanes);

// The cheapest paths that rise. One pass over the lanes in order finds them for all destinations.
class RisingPaths {
 public:
  RisingPaths(const Network& network, const LaneOrder& order);

  // Prices are by channel, and above zero.
  void run(ChipId source, std::span<const double> prices);

  // Infinite if no path rises to it.
  double cost(ChipId chip) const { return cost_[chip]; }
  void path_to(ChipId chip, Path& path) const;
  // The ranks of the lanes that were the cheapest way to their chips so far, in order.
  std::span<const int> improvements() const { return improvements_; }

 private:
  struct Hop {
    ChipId tail;
    ChipId head;
    ChannelId channel;
  };

  std::vector<Hop> hops_;  // by rank, like the next
  std::vector<int> previous_;
  std::vector<double> cost_;  // by chip, like the next
  std::vector<int> arrival_;
  std::vector<int> improvements_;
};

}  // namespace podsim::interconnect
