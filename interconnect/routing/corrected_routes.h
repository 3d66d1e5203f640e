// Routes in which some pairs have a stored path instead of their usual one.
#pragma once

#include <memory>

#include "interconnect/routing/lane_order.h"
#include "interconnect/routing/stored_paths.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {

// The pair that stands for this one: the same, shifted so that its source represents its orbit.
inline Pair representative_pair(const Network& network, const topology::Symmetry& shifts, ChipId src, ChipId dst) {
  const ChipId first = shifts.representative_of(src);
  if (first == src) return {src, dst};
  const topology::Grid& grid = network.slice().regular_grid();
  return {first, grid.add(first, grid.displacement(src, dst))};
}

class CorrectedRoutes final : public Routes {
 public:
  // Paths are stored for representative pairs. The other pairs of their orbits take the same ports.
  CorrectedRoutes(std::unique_ptr<Routes> base, LaneOrder order, topology::Symmetry shifts, StoredPaths paths,
                  Flow all_to_all)
      : Routes(base->network()),
        base_(std::move(base)),
        order_(std::move(order)),
        shifts_(std::move(shifts)),
        paths_(std::move(paths)),
        all_to_all_(std::move(all_to_all)) {}

  void find_path(ChipId src, ChipId dst, Path& path) const override {
    const auto [first, last] = representative_pair(network(), shifts_, src, dst);
    if (!paths_.contains(first, last)) return base_->find_path(src, dst, path);
    const std::span<const ChannelId> stored = paths_.at(first, last);
    path.assign(stored.begin(), stored.end());
    if (first == src) return;
    const topology::Slice& slice = network().slice();
    for (ChannelId& channel : path) src = slice.head(channel = slice.channel_at(src, slice.port_of(channel)));
  }

  Flow all_to_all() const override { return all_to_all_; }
  const LaneOrder* lane_order() const override { return &order_; }

  void for_each_covering_path(PathVisitor visit) const override {
    if (shifts_.order() > 1) return Routes::for_each_covering_path(visit);
    base_->for_each_covering_path(visit);
    paths_.for_each(visit);
  }

 private:
  std::unique_ptr<Routes> base_;
  LaneOrder order_;
  topology::Symmetry shifts_;
  StoredPaths paths_;
  Flow all_to_all_;
};

}  // namespace podsim::interconnect
