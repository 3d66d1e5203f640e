// Dimension order on any torus, twisted or not, from a table of displacements that chips share.
#pragma once

#include <vector>

#include "interconnect/routing/axis_routes.h"

namespace podsim::interconnect {

// Many displacements have several shortest ways: on 4x4x8_twisted, (2,0,2) leads where (-2,0,-2) does. Balanced, one
// table picks among them to even out the six ports. Otherwise a route goes as far as it can on the earliest axes, +
// from an even coordinate and - from an odd one, which takes a table for each of the eight parities.
class LatticeRoutes final : public AxisRoutes {
 public:
  LatticeRoutes(const Network& network, bool balanced);

  Steps steps(ChipId src, ChipId dst) const override { return table_of(src)[displacement(src, dst)]; }
  void list_ways(ChipId src, ChipId dst, int slack, std::vector<Steps>& ways) const override;
  void for_each_pair_crossing(ChannelId channel, PairVisitor visit) const override;
  int reach_from(ChipId /*chip*/, topology::Port port) const override { return reaches_[port]; }
  Flow all_to_all() const override;
  void for_each_covering_path(PathVisitor visit) const override;

 private:
  using Table = std::vector<Steps>;

  int table_index(ChipId chip) const;
  const Table& table_of(ChipId chip) const { return tables_[table_index(chip)]; }
  ChipId displacement(ChipId src, ChipId dst) const;
  Table table_by_parity(int parities) const;

  std::vector<std::vector<Steps>> ways_;  // to each displacement, shortest first
  std::vector<Table> tables_;
  std::array<int, topology::kPorts> reaches_{};
};

}  // namespace podsim::interconnect
