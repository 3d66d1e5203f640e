#include "topology/measures/distances.h"

#include <algorithm>
#include <numeric>

#include "base/parallel.h"

namespace podsim::topology {

HopSearch::HopSearch(const Network& network)
    : network_(&network), hops_(network.chip_count()), order_(network.live_chips().size()) {}

void HopSearch::run(ChipId source) {
  std::fill(hops_.begin(), hops_.end(), kUnreached);
  hops_[source] = 0;
  order_[0] = source;
  for (size_t next = 0, found = 1; found < order_.size(); ++next) {
    const ChipId chip = order_[next];
    for (const Arc& arc : network_->arcs(chip)) {
      if (hops_[arc.to] != kUnreached) continue;
      hops_[arc.to] = hops_[chip] + 1;
      order_[found++] = arc.to;
    }
  }
}

Distances measure_distances(const Network& network) {
  const std::vector<ChipId>& chips = network.live_chips();
  if (chips.size() == 1) return {};
  const int sources = network.slice().is_lattice() && network.is_intact() ? 1 : count_of(chips);
  std::vector<int> farthest(sources);
  const std::vector<double> total = sum_over_shares(sources, 1, [&](Share share, std::span<double> sum) {
    HopSearch search(network);
    for (int source = share.first; source < share.last; ++source) {
      search.run(chips[source]);
      farthest[source] = search.farthest();
      int hops = 0;
      for (const ChipId chip : chips) hops += search.hops(chip);
      sum[0] += hops;
    }
  });
  return {*std::max_element(farthest.begin(), farthest.end()), total[0] / sources / (count_of(chips) - 1)};
}

}  // namespace podsim::topology
