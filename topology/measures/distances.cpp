#include "topology/measures/distances.h"

#include <algorithm>
#include <bit>
#include <boost/graph/breadth_first_search.hpp>
#include <utility>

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

WideSearch::WideSearch(const Network& network) : network_(&network), marks_(network.chip_count()) {}

// No branch depends on what has been seen, since none could be predicted.
void WideSearch::run(std::span<const ChipId> sources) {
  stop_if_cancelled();
  std::ranges::fill(marks_, Marks{~std::uint64_t{0}, 0});
  visits_.resize(std::max(visits_.size(), marks_.size()));
  int found = 0;
  for (int bit = 0; bit < count_of(sources); ++bit) {
    if (sources[bit] < 0) continue;
    marks_[sources[bit]].arriving = std::uint64_t{1} << bit;
    visits_[found++].chip = sources[bit];
  }
  starts_.assign(1, 0);
  for (int next = 0; next < found;) {
    const int last = starts_.emplace_back(found);
    visits_.resize(std::max(visits_.size(), last + marks_.size() + 1));
    Visit* const visits = visits_.data();
    Marks* const marks = marks_.data();
    for (Visit& visit : std::span(visits + next, visits + last)) {
      visit.sources = std::exchange(marks[visit.chip].arriving, 0);
      marks[visit.chip].unseen &= ~visit.sources;
    }
    for (; next < last; ++next) {
      const Visit visit = visits[next];
      for (const Arc& arc : network_->arcs(visit.chip)) {
        Marks& own = marks[arc.to];
        const std::uint64_t fresh = visit.sources & own.unseen;
        visits[found].chip = arc.to;
        found += own.arriving < std::min<std::uint64_t>(fresh, 1) ? 1 : 0;
        own.arriving |= fresh;
      }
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
  const auto batches = static_cast<int>(ceil_div(sources, WideSearch::kSources));
  std::vector<int> farthest(batches);
  const std::vector<double> total = sum_over_shares(batches, 1, [&](Share share, std::span<double> sum) {
    WideSearch search(network);
    for (int batch = share.first; batch < share.last; ++batch) {
      const int first = batch * WideSearch::kSources;
      search.run(std::span(starts).subspan(first, std::min(WideSearch::kSources, sources - first)));
      farthest[batch] = search.farthest();
      for (int hops = 1; hops <= search.farthest(); ++hops) {
        int pairs = 0;
        for (const WideSearch::Visit& visit : search.at_distance(hops)) pairs += std::popcount(visit.sources);
        sum[0] += 1.0 * hops * pairs;
      }
    }
  });
  return {*std::max_element(farthest.begin(), farthest.end()), total[0] / sources / (count_of(chips) - 1)};
}

}  // namespace podsim::topology
