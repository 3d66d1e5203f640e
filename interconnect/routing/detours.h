// The search for a cheaper path for one pair.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "interconnect/routing/axis_routes.h"
#include "interconnect/routing/lane_order.h"
#include "interconnect/routing/prices.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {

// Each kind of detour can balance better than the one before, and takes longer to search. All rise through the order of
// lanes.
enum class Detour : std::uint8_t {
  kWildHops,  // at most one hop on each axis, in reverse order, and then dimension order; as on the hardware
  kTwoLegs,   // also a hop after the end; or dimension order to some chip, and again from there
  kAnyPath,
};

class DetourSearch {
 public:
  // Without `axes`, only kAnyPath can be searched. Prices are by orbit of channels, and a dead one's must be infinite.
  DetourSearch(const Network& network, const AxisRoutes* axes, const LaneOrder& order,
               const topology::Symmetry& symmetry, std::span<const double> prices);

  // Whether there is a detour that costs less than `limit`; if so, path() is the cheapest found.
  bool find(ChipId src, ChipId dst, Detour kind, double limit);
  const Path& path() const { return best_; }

  // Roughly, the hops looked at so far.
  std::int64_t work() const { return work_; }

 private:
  // With a closing hop, which is along the first axis, after the rest.
  void try_wild_hops(ChipId src, ChipId dst, int closing_hop);
  void try_two_legs(ChipId src, ChipId dst);
  void try_any_path(ChipId src, ChipId dst);

  // A candidate so far. It is abandoned when it costs as much as the best.
  struct Walk {
    ChipId at;
    double cost = 0;
    int hops = 0;
    int rank = LaneOrder::kNoLane;
  };
  bool extend(Walk& walk, int axis, int steps);
  bool extend(Walk& walk, const Steps& steps);
  void offer(ChipId src, const Walk& walk);

  const Network* network_;
  const AxisRoutes* axes_;
  const topology::Symmetry* symmetry_;
  std::span<const double> prices_;
  const LaneOrder* order_;
  RisingPaths cheapest_;
  Random random_{1};
  std::vector<Steps> ways_;
  Path candidate_;
  Path best_;
  double best_cost_ = 0;
  std::vector<std::int64_t> last_visit_;
  std::int64_t work_ = 0;
};

}  // namespace podsim::interconnect
