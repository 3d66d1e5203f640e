// The two vectorised passes of the lattice method, compiled for each vector width and chosen at run time.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "interconnect/kernel/lattice_spread.h"

namespace podsim::interconnect {

inline constexpr LaneMask kAllLanes = (1U << kLanes) - 1;

struct alignas(64) LaneValues {
  std::array<double, kLanes> lanes;
};

// The sources that are walked together.
struct LatticeBatch {
  LatticeBatch(const LatticeWalk& lattice_walk, std::span<const LaneMask> lanes_alive, int rows)
      : walk(&lattice_walk), live_lanes(lanes_alive), row_slots(rows), values(lattice_walk.hops.size()) {}

  const LatticeWalk* walk;
  std::span<const LaneMask> live_lanes;  // by slot
  LaneMask sources = 0;                  // the lanes in use
  std::vector<int> row_slots;            // where each row of displacements falls, for the first lane

  // By position: the count of shortest paths, until add_loads() replaces it by the messages that end there or go on,
  // for each such path.
  std::vector<LaneValues> values;
  // The positions that some source has no healthy shortest path to.
  std::vector<int> lost;

  // Messages that leave the healthy paths at a position, for each path to it. Sorted by position.
  struct Exit {
    int position;
    int lane;
    double messages;
  };
  std::vector<Exit> exits;
};

void count_paths(LatticeBatch& batch);
void add_loads(LatticeBatch& batch, double* slots);

// "AVX2"
std::string_view vector_instructions();

}  // namespace podsim::interconnect
