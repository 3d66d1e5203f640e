// The two vectorised passes of the lattice method, compiled for each vector width and chosen at run time.
#pragma once

#include <string_view>
#include <vector>

#include "interconnect/loads/spread/lattice_spread.h"

namespace podsim::interconnect {

// The sources that are walked together.
struct LatticeBatch {
  LatticeBatch(const LatticeWalk& lattice_walk, int rows, int slots)
      : walk(&lattice_walk),
        row_slots(rows),
        displacement_slots(rows),
        troubled(lattice_walk.hops.size() / 64 + 1),
        live(lattice_walk.hops.size()),
        loads(static_cast<size_t>(kAxes) * slots),
        values(lattice_walk.hops.size()) {}

  const LatticeWalk* walk;
  LaneMask sources = 0;                 // the lanes in use
  std::vector<int> row_slots;           // where each row of displacements falls, for the first lane
  std::vector<int> displacement_slots;  // the reverse, for each row of chips
  std::vector<std::uint64_t> troubled;  // a bit for each position where a lane meets a dead link
  std::vector<PortMasks> live;          // by position, at those
  std::vector<double> loads;            // of the + ports, by axis and slot, over all batches; junk for dead links

  // Of count_paths(), for add_loads(): the troubled positions in order, where each distance begins among them, and
  // their counts of paths.
  std::vector<int> redone;
  std::vector<int> redone_starts;
  std::vector<LaneValues> redone_paths;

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
void add_loads(LatticeBatch& batch);

// "AVX2"
std::string_view vector_instructions();

}  // namespace podsim::interconnect
