#include "interconnect/collectives/bound.h"

#include <algorithm>
#include <cmath>

#include "interconnect/routing/load_bound.h"
#include "topology/measures/narrowest_cut.h"

namespace podsim::interconnect {

double bus_bandwidth_bound(const topology::Network& network, const Collective& collective) {
  constexpr int kMostChipsToCut = 512;
  const int ranks = collective.ranks();
  if (ranks == 1) return 0;
  double least_chip = HUGE_VAL;
  for (const topology::Group& group : collective.groups.members) {
    for (const ChipId chip : group) least_chip = std::min(least_chip, network.capacity(chip));
  }
  const bool is_whole_slice = ranks == count_of(network.live_chips());
  if (collective.op == CollectiveKind::kAllToAll && is_whole_slice) return (ranks - 1) / all_to_all_floor(network);
  if (collective.op != CollectiveKind::kAllReduce && collective.op != CollectiveKind::kBroadcast) return least_chip;

  // A whole buffer crosses every cut that parts the members; in all-reduce, each way.
  const bool seeks_cut = is_whole_slice && !network.is_regular() && ranks <= kMostChipsToCut;
  const double cut = seeks_cut ? topology::narrowest_cut(network) : least_chip;
  if (collective.op == CollectiveKind::kBroadcast) return cut;

  // Each byte of a sum crosses 2 (n - 1) links, but some chips may do less than their share of that.
  double all_links = 0;
  for (const ChipId chip : network.live_chips()) all_links += network.capacity(chip);
  return std::min(all_links / (ranks * count_of(collective.groups.members)),
                  cut * operation(collective.op).bus_factor(ranks));
}

}  // namespace podsim::interconnect
