// Groups of chips that run a collective, and how well the links join them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "topology/network.h"

namespace podsim::topology {

// Chips that run a collective together, in order of rank.
using Group = std::vector<ChipId>;

// Groups of one size. A rank's digits in these radices, the last one fastest, are its places along the physical axes
// that the group spans. There are no radices if the chips do not form such a block.
struct Groups {
  std::vector<Group> members;
  std::vector<int> radices;

  int size() const { return count_of(members[0]); }
  // The difference between two ranks that differ by one in this digit.
  int stride(int digit) const;
  // The ranks that differ in this digit alone, as one line of chips for each value of the other digits.
  std::vector<Group> lines(int digit) const;
};

// The live chips, as one group.
Groups whole_slice(const Network& network);

// With radices, if the ranks of each group count through a block of chips one axis after another.
Groups as_boxes(const Network& network, Groups groups);

// From best to worst: neighbours all the way round; neighbours but for the last and first; not neighbours.
enum class Closeness : std::uint8_t { kRing, kLine, kScattered };
std::string_view closeness_name(Closeness closeness);
// The worst of the lines along one digit. A ring of two needs two links.
Closeness closeness(const Network& network, const Groups& groups, int digit);
// How many steps round the worst group, from each member to the next and back to the first, are no links.
int unlinked_steps(const Network& network, const Groups& groups);

}  // namespace podsim::topology
