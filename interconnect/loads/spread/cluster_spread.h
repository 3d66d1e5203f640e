// All-to-all `spread` on any wiring, for several sources at once.
//
// Sources that lie close together reach a chip after nearly the same number of hops. So one pass serves
// a cluster of them, each in a lane of a vector, and visits a chip once for each distance that occurs: about three
// times for eight sources. One breadth-first search finds those visits for eight clusters.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "interconnect/loads/spread/lanes.h"
#include "interconnect/traffic.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {

Flow spread_by_clusters(const Network& network, const topology::Symmetry& symmetry);

// The live links, in a form for fixed-length loops.
struct PaddedGraph {
  using Chip = std::uint16_t;
  // Some neighbours of a chip. Spare places name the chip after the last, which holds zeros.
  using Group = std::array<Chip, topology::kPorts>;

  std::vector<Group> groups;               // each chip's first, and then the others
  std::vector<int> more;                   // chip c also has the groups from more[c] to more[c + 1]
  std::vector<std::array<Chip, 2>> links;  // each in the one direction that is summed
  bool is_bipartite = true;
};

struct ClusterSearch {
  // The lanes that reach a chip at some distance.
  struct Visit {
    PaddedGraph::Chip chip;
    LaneMask lanes;
  };

  const PaddedGraph* graph;
  std::vector<Visit> visits;
  std::vector<int> levels;  // where the visits at each distance begin, and where the last end
  // By chip: a byte of lanes for each remainder of the distance by 4, which is enough to tell neighbours apart.
  std::vector<std::uint32_t> distances;
  std::vector<LaneValues> paths;   // by chip
  std::vector<LaneValues> onward;  // by chip: the messages that end there or go on, for each path
  std::vector<LaneValues> staged;  // by visit of one level
  std::vector<LaneValues> loads;   // by link, from its first end, over all clusters
};

// Brandes's two passes over the visits. Compiled for each vector width, and chosen at run time.
void add_loads(ClusterSearch& search);

}  // namespace podsim::interconnect
