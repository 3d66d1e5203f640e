#include "topology/measures/distances.h"

#include <algorithm>
#include <boost/graph/breadth_first_search.hpp>
#include <numeric>

#include "base/job.h"
#include "base/parallel.h"
#include "topology/network_graph.h"
#include "topology/symmetry.h"

namespace podsim::topology {

HopSearch::HopSearch(const Network& network)
    : network_(&network), hops_(network.chip_count()), order_(network.live_chips().size()) {}

void HopSearch::run(ChipId source) {
  stop_if_cancelled();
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

std::vector<int> hops_from(const Network& network, ChipId source) {
  std::vector<int> hops(network.chip_count(), HopSearch::kUnreached);
  hops[source] = 0;
  std::vector<boost::default_color_type> colours(network.chip_count(), boost::white_color);
  boost::queue<ChipId> queue;
  const auto count_hops = boost::record_distances(hops.data(), boost::on_tree_edge());
  boost::breadth_first_visit(network, source, queue, boost::make_bfs_visitor(count_hops), colours.data());
  return hops;
}

Distances measure_distances(const Network& network) {
  const std::vector<ChipId>& chips = network.live_chips();
  if (chips.size() == 1) return {};
  const bool all_look_alike = network.slice().is_lattice() && network.is_intact();
  const std::vector<ChipId> starts = all_look_alike ? std::vector{chips[0]} : Symmetry::of(network).representatives();
  const int sources = count_of(starts);
  std::vector<int> farthest(sources);
  const std::vector<double> total = sum_over_shares(sources, 1, [&](Share share, std::span<double> sum) {
    HopSearch search(network);
    for (int source = share.first; source < share.last; ++source) {
      search.run(starts[source]);
      farthest[source] = search.farthest();
      int hops = 0;
      for (const ChipId chip : chips) hops += search.hops(chip);
      sum[0] += hops;
    }
  });
  return {*std::max_element(farthest.begin(), farthest.end()), total[0] / sources / (count_of(chips) - 1)};
}

}  // namespace podsim::topology
