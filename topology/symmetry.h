// The ways to move all chips of a network that leave it looking the same: each link keeps its ports and its speed.
//
// A torus looks the same from every chip, and one with a dead switch from every cube. Chips that can be moved onto each
// other form an orbit, and so do channels. All-to-all then needs only one source from each orbit.
#pragma once

#include <span>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

class Symmetry {
 public:
  // A network without ports has only the move that changes nothing.
  static Symmetry of(const Network& network);
  static Symmetry none(const Network& network);
  // Only some moves of a torus: the shifts by these displacements, which must form a group.
  static Symmetry of_shifts(const Network& network, std::span<const ChipId> displacements);

  // How many moves there are, which is also the size of every orbit.
  int order() const { return order_; }
  // The first live chip of each orbit.
  const std::vector<ChipId>& representatives() const { return representatives_; }
  ChipId representative_of(ChipId chip) const { return first_of_orbit_[chip]; }

  int channel_orbits() const { return count_of(orbit_of_channel_) / order_; }
  int orbit_of(ChannelId channel) const { return orbit_of_channel_[channel]; }

  // Where each channel goes in the move that takes one chip to another of its orbit.
  std::vector<ChannelId> move_taking(ChipId from, ChipId to) const;

  // From what the representatives put on each channel to what all chips do: the sum over each orbit.
  void fold(std::span<const double> by_channel, std::span<double> by_orbit) const;
  std::vector<double> unfolded(std::span<const double> by_orbit) const;
  std::vector<double> completed(std::span<const double> by_channel) const;

 private:
  Symmetry(const Network& network, std::vector<ChipId> first_of_orbit);

  const Network* network_;
  std::vector<ChipId> first_of_orbit_;
  int order_ = 1;
  std::vector<ChipId> representatives_;
  std::vector<int> orbit_of_channel_;
};

}  // namespace podsim::topology
