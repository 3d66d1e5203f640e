// Fixed routes, as packets follow them. A lane is one virtual channel of one channel.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "interconnect/loads/router.h"

namespace podsim::interconnect {

// A path is an array of lanes that ends with kEndOfPath. Lane l belongs to channel l >> lane_bits().
inline constexpr std::int32_t kEndOfPath = -1;

class LaneRoutes {
 public:
  // With fewer virtual channels than the routes need, the last one takes the rest, and packets may deadlock.
  LaneRoutes(const Router& router, int most_virtual_channels);

  const Network& network() const { return *network_; }
  int virtual_channels() const { return virtual_channels_; }
  int lane_bits() const { return lane_bits_; }

  // The path lasts as long as these routes, or, on a slice too large to keep all paths, as `spare` is left alone.
  const std::int32_t* path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare) {
    const std::int32_t* known = kept_.empty() ? nullptr : kept_[src * network().chip_count() + dst];
    return known != nullptr ? known : find_path(src, dst, spare);
  }
  // Over one link, whatever the routes say.
  const std::int32_t* path_over(ChannelId channel) const { return &single_hops_[2 * static_cast<size_t>(channel)]; }
  int hops(ChipId src, ChipId dst);

 private:
  const std::int32_t* find_path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare);

  const Network* network_;
  const Routes* routes_;
  const DeadlockCheck* rule_;
  int virtual_channels_;
  int lane_bits_;
  std::vector<const std::int32_t*> kept_;         // by pair
  std::vector<std::vector<std::int32_t>> store_;  // blocks that never grow past their first capacity
  std::vector<std::int32_t> single_hops_;
  Path channels_;
};

}  // namespace podsim::interconnect
