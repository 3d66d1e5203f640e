// All-to-all `spread` on a torus with dead links and chips, for several sources at once.
//
// Seen from any source, the healthy torus is the same, so all sources can walk one breadth-first order of
// displacements, each in a lane of a vector. The lanes are neighbours along the longest axis, so the links that they
// meet at one step lie side by side in memory. A mask switches off the lanes whose link is dead. Where that leaves a
// lane no healthy shortest path to a chip, a scalar search (lost_paths.h) finds the longer ones, so the result is
// exact.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "interconnect/traffic.h"

namespace podsim::interconnect {

// The same for every vector width, which therefore does not change a bit of the result.
inline constexpr int kLanes = 8;
using LaneMask = std::uint8_t;

// The healthy torus as one source sees it. A position is a place in the breadth-first order.
struct LatticeWalk {
  // A link to a position one hop nearer or farther. Its slot is its row's first slot plus the offset.
  struct Edge {
    std::uint16_t position;
    std::uint16_t row;
    std::uint32_t offset;
  };
  // Positions in a row of the order that have the same number of edges.
  struct Run {
    int first;
    int last;
    int edges_each;
  };
  struct Edges {
    std::vector<Edge> edges;
    std::vector<Run> runs;
  };

  std::vector<ChipId> displacements;
  std::vector<int> hops;
  std::vector<std::array<int, topology::kPorts>> neighbours;
  Edges nearer;
  Edges farther;
};

// Holds what depends on the slice alone, so that it can serve many states of health.
class LatticeSpread {
 public:
  explicit LatticeSpread(const topology::Slice& slice);

  Flow all_to_all(const Network& network) const;

 private:
  void order_positions();
  LatticeWalk::Edges edges_to(int hops_farther) const;

  // A row is a ring along the lane axis. Each row and axis has `stride_` slots, for its links twice round and a
  // vector more, so that no index needs a modulo.
  int row_of(ChipId chip) const;
  ChipId chip_in(int row, int place) const;
  int first_slot(int row, int axis) const { return (row * kAxes + axis) * stride_; }
  std::vector<LaneMask> live_lanes(const Network& network) const;

  const topology::Slice* slice_;
  topology::Grid grid_;
  int lane_axis_;
  int ring_;
  int stride_;
  Shape rows_;
  LatticeWalk walk_;
};

}  // namespace podsim::interconnect
