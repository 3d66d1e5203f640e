// `spread` routing: each message is split evenly over all of its shortest paths. For all-to-all, the loads are the
// edge betweenness of the graph.
#pragma once

#include <span>
#include <vector>

#include "interconnect/traffic.h"
#include "topology/symmetry.h"

namespace podsim::interconnect {

// Takes the fastest method that fits: symmetry, the lattice method, clusters of sources, or a search from each.
Flow spread(const Network& network, const Traffic& traffic);

// The traffic of one chip.
struct Source {
  ChipId chip;
  std::span<const Demand> demands;  // empty in all-to-all
};
std::vector<Source> sources_of(const Network& network, const Traffic& traffic);
// Those that stand for all. Only all-to-all may come with a symmetry.
std::vector<Source> sources_of(const Network& network, const Traffic& traffic, const topology::Symmetry& symmetry);

// Brandes's two passes from one source, with memory that serves one source after another.
class ShortestPathFlow {
 public:
  explicit ShortestPathFlow(const Network& network);

  // Adds the source's traffic to the loads, and returns the most hops that any of it goes.
  int add(const Source& source, double to_everyone, std::span<double> loads);
  // From the last source to one of its destinations.
  int hops(ChipId chip) const { return chips_[chip].hops; }

 private:
  struct Chip {
    double paths = 0;
    double onward = 0;  // messages that end at or pass this chip, for each of its paths
    int hops = -1;
  };
  struct Hop {
    ChipId from;
    Arc arc;
  };

  const Network* network_;
  std::vector<Chip> chips_;
  std::vector<ChipId> order_;
  std::vector<Hop> forward_hops_;
};

}  // namespace podsim::interconnect
