// Traffic split over many paths, and two ways to improve the split.
//
// The busiest link's load is smoothed into a sum of high powers of all loads. The slopes of that sum are prices, and
// traffic moves from dear paths to cheap ones.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "interconnect/loads/spread/spread.h"
#include "interconnect/routing/prices.h"

namespace podsim::interconnect {

class SplitFlow {
 public:
  SplitFlow() = default;
  SplitFlow(const SplitFlow&) = delete;
  SplitFlow& operator=(const SplitFlow&) = delete;
  virtual ~SplitFlow() = default;

  // One round over all sources, at prices of (load / level)^(2^squarings). Adds the round's prices, scaled so that
  // price x speed sums to about 1, to `price_sums`. Returns the share of what the traffic paid that cheapest paths
  // would have saved.
  virtual double improve(double level, int squarings, std::span<double> price_sums) = 0;
  virtual Loads loads() const = 0;

  // Visits what the messages to each destination put on each channel. Returns false if that is not known.
  using ShareVisitor = absl::FunctionRef<void(ChipId dst, ChannelId channel, double messages)>;
  virtual bool for_each_share(ShareVisitor visit) const = 0;
};

// No price is 0, so that of two idle paths the shorter is cheaper.
inline constexpr double kLeastPrice = 1e-12;

// Keeps the loads of blocks of sources, and moves a share of a block at a time (Frank and Wolfe). For dense traffic.
std::unique_ptr<SplitFlow> split_by_blocks(const Network& network, const Traffic& traffic,
                                           const topology::Symmetry& symmetry);

// Keeps every demand's paths, and moves traffic between two at a time. On a permutation this converges a hundred times
// sooner, but its memory grows with the demands.
std::unique_ptr<SplitFlow> split_by_paths(const Network& network, const Traffic& traffic);

// 1 / speed, and 0 for a dead channel.
inline std::vector<double> slowness_of(const Network& network) {
  std::vector<double> slowness;
  for (const ChannelId channel : Ids<ChannelId>(network.channel_count())) {
    slowness.push_back(network.speed(channel) > 0 ? 1 / network.speed(channel) : 0);
  }
  return slowness;
}

}  // namespace podsim::interconnect
