// A routing, as packets follow it.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <cstdint>
#include <memory>
#include <vector>

#include "interconnect/loads/router.h"

namespace podsim::interconnect {

// A path is an array of lanes that ends with one of these. Lane l belongs to channel l >> lane_bits().
inline constexpr std::int32_t kEndOfPath = -1;
inline constexpr std::int32_t kAskThePolicy = -2;

class LaneRoutes {
 public:
  // With fewer virtual channels than fixed routes need, the last one takes the rest, and packets may deadlock. A policy
  // gets all that it is given, which must be at least two.
  LaneRoutes(const Router& router, int most_virtual_channels);

  const Router& router() const { return router_; }
  const Network& network() const { return router_.network(); }
  int virtual_channels() const { return virtual_channels_; }
  int lane_bits() const { return lane_bits_; }

  // The path lasts as long as these routes, or, on a slice too large to keep all paths, as `spare` is left alone. Where
  // a pair has several, it is one of them, and with a policy a shortest one.
  const std::int32_t* path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare) {
    const std::int32_t* known = kept_.empty() ? nullptr : kept_[src * network().chip_count() + dst];
    return known != nullptr ? known : find_path(src, dst, spare);
  }
  // Of a table's ways, the one that a draw from 0 up to 1 falls on.
  void draw_path(ChipId src, ChipId dst, double draw, std::vector<std::int32_t>& lanes);
  // Over one link, whatever the routes say.
  const std::int32_t* path_over(ChannelId channel) const { return &single_hops_[2 * static_cast<size_t>(channel)]; }
  // Over one lane, and then on as the policy says.
  const std::int32_t* path_starting(std::int32_t lane) const { return &first_hops_[2 * static_cast<size_t>(lane)]; }
  int hops(ChipId src, ChipId dst);

  // A policy may be made for the traffic. Unless this is called, that is all-to-all.
  void expect(const Traffic& traffic);
  std::unique_ptr<RoutingPolicy> make_policy();
  // As in Junction.
  const std::vector<std::int16_t>& hops_to(ChipId goal);
  const std::vector<double>& shortest_paths_to(ChipId goal);

 private:
  // Each source has its own, so that threads may ask for the fixed paths of different ones.
  struct OfSource {
    std::vector<std::vector<std::int32_t>> store;                // blocks that never grow past their first capacity
    absl::flat_hash_map<ChipId, const std::int32_t*> first_few;  // on a slice too large to keep all paths
    Path channels;
  };

  const std::int32_t* find_path(ChipId src, ChipId dst, std::vector<std::int32_t>& spare);

  Router router_;
  const Routes* routes_;  // null with a policy, like the next
  const DeadlockCheck* rule_;
  int virtual_channels_;
  int lane_bits_;
  std::vector<const std::int32_t*> kept_;  // by pair
  std::vector<OfSource> sources_;
  std::vector<std::int32_t> single_hops_;
  std::vector<std::int32_t> first_hops_;
  PolicyMaker policy_;
  std::vector<std::vector<std::int16_t>> hops_to_;  // by goal, once they are asked for, like the next
  std::vector<std::vector<double>> shortest_paths_to_;
};

}  // namespace podsim::interconnect
