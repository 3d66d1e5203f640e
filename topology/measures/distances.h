// Distances in hops.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

// A breadth-first search for hot loops. Its memory serves one source after another, and it stops at the last chip.
class HopSearch {
 public:
  static constexpr int kUnreached = -1;

  explicit HopSearch(const Network& network);

  void run(ChipId source);

  int hops(ChipId chip) const { return hops_[chip]; }
  // The live chips, nearest first.
  std::span<const ChipId> order() const { return order_; }
  int farthest() const { return hops_[order_.back()]; }

 private:
  const Network* network_;
  std::vector<int> hops_;
  std::vector<ChipId> order_;
};

// One breadth-first search for up to 64 sources, each a bit of a word. It visits a chip once for each distance at which
// some source reaches it, which for sources that lie close together is far fewer than 64 times.
class WideSearch {
 public:
  static constexpr int kSources = 64;
  struct Visit {
    ChipId chip;
    std::uint64_t sources;
  };

  explicit WideSearch(const Network& network);

  // A source of -1 leaves its bit unused.
  void run(std::span<const ChipId> sources);
  int farthest() const { return count_of(starts_) - 2; }
  std::span<const Visit> at_distance(int hops) const {
    return {visits_.data() + starts_[hops], visits_.data() + starts_[hops + 1]};
  }

 private:
  struct Marks {
    std::uint64_t unseen;
    std::uint64_t arriving;
  };

  const Network* network_;
  std::vector<Marks> marks_;  // by chip
  std::vector<Visit> visits_;
  std::vector<int> starts_;  // of each distance's visits, and the end
};

// By chip; -1 for a dead one.
std::vector<int> hops_from(const Network& network, ChipId source);

struct Distances {
  int diameter = 0;
  double mean_hops = 0;  // over distinct pairs
};
Distances measure_distances(const Network& network);

}  // namespace podsim::topology
