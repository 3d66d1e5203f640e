// A user's own routes: for each pair one or more paths, which may name their virtual channels.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <vector>

#include "base/status.h"
#include "interconnect/routing/lane_order.h"

namespace podsim::interconnect {

class TableRoutes final : public Routes {
 public:
  static constexpr int kMostVirtualChannels = 256;

  explicit TableRoutes(const Network& network) : Routes(network), all_to_all_{Loads(network.channel_count())} {}

  // A way's share is its weight. Either all ways name their virtual channels, or none.
  void add(ChipId src, ChipId dst, const Way& way);
  // The pair had a path, but that crosses a dead link.
  void add_broken(ChipId src, ChipId dst) {
    pairs_.try_emplace({src, dst});
    is_mended_ = true;
  }
  bool contains(ChipId src, ChipId dst) const { return pairs_.contains({src, dst}); }
  std::int64_t pair_count() const { return static_cast<std::int64_t>(pairs_.size()); }

  // A circle of lanes that wait for each other, if the ways' own virtual channels allow one.
  std::vector<Lane> find_cycle() const;
  void forget_virtual_channels();
  // Once all pairs are there. Gives detours to those that have no way left, on so many virtual channels if that can
  // be done, and returns their number.
  std::int64_t finish(int virtual_channels);

  void find_path(ChipId src, ChipId dst, Path& path) const override;
  void for_each_way(ChipId src, ChipId dst, Path& scratch, WayVisitor visit) const override;
  void for_each_covering_path(PathVisitor visit) const override;
  Flow all_to_all() const override { return all_to_all_; }
  bool splits() const override { return splits_; }
  int given_virtual_channels() const override { return virtual_channels_; }
  bool is_mended() const override { return is_mended_; }

 private:
  static constexpr int kNoWay = -1;
  struct Stored {
    std::int64_t start;
    int hops;
    int next;  // of the same pair
    double weight;
  };
  struct First {
    int way = kNoWay;
  };

  Way way_of(const Stored& stored, double all_weights = 1) const;
  void for_each_stored(WayVisitor visit) const;
  void load_links(ChipId src, ChipId dst);
  LaneOrder order_around(int virtual_channels, bool has_extra) const;
  bool add_detours(const LaneOrder& order, std::vector<std::pair<ChipId, ChipId>>& broken);

  absl::flat_hash_map<std::pair<ChipId, ChipId>, First> pairs_;
  std::vector<Stored> ways_;
  std::vector<ChannelId> channels_;
  std::vector<std::uint8_t> lanes_;  // the virtual channel of each of those, or empty
  Flow all_to_all_;
  int virtual_channels_ = 0;
  bool splits_ = false;
  bool is_mended_ = false;
};

}  // namespace podsim::interconnect
