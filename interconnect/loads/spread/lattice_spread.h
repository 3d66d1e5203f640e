// All-to-all `spread` on a torus with dead links and chips, for several sources at once.
//
// Seen from any source, the healthy torus is the same, so all sources can walk one breadth-first order of
// displacements, each in a lane of a vector. The lanes are neighbours along the longest axis, so the links that they
// meet at one step lie side by side in memory. Each distance is first computed as if nothing were dead, without a
// branch; then the few positions where some lane meets a dead link are computed again, with masks. Where that leaves a
// lane no healthy shortest path to a chip, a scalar search (lost_paths.h) finds the longer ones, so the result is
// exact.
//
// Reversing every path turns all-to-all into itself, so both directions of a link carry the same, and only the + one
// is summed. Nothing then depends on the displacements that are reached by - ports alone.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "interconnect/loads/spread/lanes.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

using PortMasks = std::array<LaneMask, 8>;

// The healthy torus as one source sees it. A position is a place in the breadth-first order.
struct LatticeWalk {
  // Positions in a row of the order that have the same numbers of edges, and of those whose load is summed.
  struct Run {
    int first;
    int last;
    int edges;
    int summed;
  };
  struct Pass {
    std::vector<Run> runs;
    std::vector<int> level_ends;  // in the runs, for each distance in turn
    // For each position, the first lane of each neighbour's values. If any are summed, those come first, and are
    // followed by the position's row and by their links' offsets from that row's first slot.
    std::vector<std::uint32_t> words;
    std::vector<PortMasks> ports;  // by position: all lanes for the ports that its edges take
  };

  std::vector<ChipId> displacements;
  std::vector<int> hops;
  std::vector<int> level_starts;                              // the first position at each distance, and the end
  std::vector<std::array<int, topology::kPorts>> neighbours;  // without a link, the position itself
  Pass outwards;                                              // over the edges to nearer positions
  Pass inwards;                                               // from the farthest, over the edges to farther ones
};

struct LatticeBatch;

// Holds what depends on the slice alone, so that it can serve many states of health.
class LatticeSpread {
 public:
  explicit LatticeSpread(const topology::Slice& slice);

  Flow all_to_all(const Network& network) const;

 private:
  // A row is a ring along the lanes' axis. A chip's slot is its row's first slot plus its place.
  struct Spot {
    int row;
    int place;
  };
  // Some lane meets a dead link when the first lane is at this chip.
  struct Trouble {
    Spot spot;
    PortMasks live;
  };

  void order_positions();
  void plan_step(LatticeWalk::Pass& pass, int position, bool sums_loads) const;
  void plan_passes();

  ChipId chip_at(Spot spot) const;
  std::vector<Trouble> troubles_of(const Network& network) const;
  void place(ChipId source, const std::vector<Trouble>& troubles, LatticeBatch& batch) const;

  const topology::Slice* slice_;
  topology::Grid grid_;
  int lane_axis_;
  int ring_;
  int stride_;  // slots of a row: twice round and a vector more, so that no index needs a modulo
  Shape rows_;
  std::vector<Spot> spots_;                       // by chip
  std::vector<int> positions_;                    // by a displacement's slot
  std::vector<std::array<ChipId, kAxes>> ahead_;  // by chip: its neighbours on the + ports
  LatticeWalk walk_;
};

}  // namespace podsim::interconnect
