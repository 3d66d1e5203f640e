// Dimension order on a mesh or plain torus, where each axis is routed on its own.
#pragma once

#include "interconnect/routing/axis_routes.h"

namespace podsim::interconnect {

class GridRoutes final : public AxisRoutes {
 public:
  using AxisRoutes::AxisRoutes;

  Steps steps(ChipId src, ChipId dst) const override;
  void list_ways(ChipId src, ChipId dst, int slack, std::vector<Steps>& ways) const override;
  void for_each_pair_crossing(ChannelId channel, PairVisitor visit) const override;
  int reach_from(ChipId chip, topology::Port port) const override {
    return reach(axis_of(port), coordinates(chip)[axis_of(port)], is_backwards(port));
  }
  Flow all_to_all() const override;
  void for_each_covering_path(PathVisitor visit) const override;

 private:
  // The shorter way round. A tie goes + from an even coordinate and - from an odd one.
  int run(int axis, int from, int to) const;
  // The longest run from a coordinate in one direction; all shorter ones are taken too.
  int reach(int axis, int from, bool backwards) const;
};

}  // namespace podsim::interconnect
