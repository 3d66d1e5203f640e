// Shortest paths on any wiring: for each destination, one next hop from every chip.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "interconnect/routing/routes.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {

class TreeRoutes final : public Routes {
 public:
  // Of the ports that lead closer, takes the one on the earliest axis.
  static std::unique_ptr<TreeRoutes> in_dimension_order(const Network& network);

  explicit TreeRoutes(const Network& network);

  void find_path(ChipId src, ChipId dst, Path& path) const override;
  Flow all_to_all() const override { return all_to_all_; }

 private:
  size_t entry(ChipId chip, ChipId dst) const { return static_cast<size_t>(dst) * network().chip_count() + chip; }
  // Visits the chips from the farthest inwards. `choose` gets a chip, and returns the index of its next hop.
  template <typename Choose>
  void send_inwards(const topology::HopSearch& search, Choose choose);

  std::vector<std::uint16_t> next_arc_;
  Flow all_to_all_;
};

}  // namespace podsim::interconnect
