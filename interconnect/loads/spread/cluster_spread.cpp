#include "interconnect/loads/spread/cluster_spread.h"

#include <algorithm>
#include <utility>

#include "base/parallel.h"
#include "interconnect/loads/spread/both_ways.h"
#include "topology/measures/distances.h"

namespace podsim::interconnect {
namespace {

using Cluster = std::vector<ChipId>;

PaddedGraph padded(const Network& network, const topology::HopSearch& sweep) {
  using Chip = PaddedGraph::Chip;
  PaddedGraph::Group spare{};
  spare.fill(static_cast<Chip>(network.chip_count()));
  PaddedGraph graph{std::vector(network.chip_count(), spare)};
  for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
    graph.more.push_back(count_of(graph.groups));
    size_t count = 0;
    for (const Arc& arc : network.arcs(chip)) {
      if (count > 0 && count % spare.size() == 0) graph.groups.push_back(spare);
      (count < spare.size() ? graph.groups[chip] : graph.groups.back())[count % spare.size()] =
          static_cast<Chip>(arc.to);
      ++count;
      graph.is_bipartite &= sweep.hops(arc.to) != sweep.hops(chip);
    }
  }
  graph.more.push_back(count_of(graph.groups));
  for (const topology::Link& link : network.slice().links)
    graph.links.push_back({static_cast<Chip>(link.ends[0]), static_cast<Chip>(link.ends[1])});
  return graph;
}

// Each grows from the first chip left over, to the nearest that are left over too. In a bipartite wiring it keeps to
// one side, whose distances to any chip are all odd or all even, and so take half as many values.
std::vector<Cluster> clusters_of(const Network& network, const topology::HopSearch& sweep, bool is_bipartite) {
  std::vector<Cluster> clusters;
  std::vector<bool> is_taken(network.chip_count());
  std::vector<ChipId> seen_from(network.chip_count(), ChipId{-1});
  std::vector<ChipId> queue;
  for (const ChipId seed : sweep.order()) {
    if (is_taken[seed]) continue;
    Cluster& cluster = clusters.emplace_back();
    queue.assign(1, seen_from[seed] = seed);
    for (size_t next = 0; next < queue.size() && cluster.size() < kLanes; ++next) {
      const ChipId chip = queue[next];
      if (!is_taken[chip] && (!is_bipartite || (sweep.hops(chip) - sweep.hops(seed)) % 2 == 0)) {
        is_taken[chip] = true;
        cluster.push_back(chip);
      }
      for (const Arc& arc : network.arcs(chip)) {
        if (std::exchange(seen_from[arc.to], seed) != seed) queue.push_back(arc.to);
      }
    }
  }
  return clusters;
}

// Fills the visits, levels and distances. No branch depends on the wiring, since none could be predicted.
void search_from(const Cluster& sources, ClusterSearch& search) {
  const PaddedGraph& graph = *search.graph;
  const size_t chips = graph.more.size() - 1;
  std::vector<std::uint16_t> unseen(chips + 1, kAllLanes);
  std::vector<std::uint16_t> arriving(chips + 1);
  unseen[chips] = 0;
  search.distances.assign(chips, 0);
  search.levels.assign(1, 0);
  ClusterSearch::Visit* const visits = search.visits.data();
  int found = 0;
  for (const ChipId source : sources) {
    arriving[source] = static_cast<std::uint16_t>(1U << found);
    visits[found++].chip = static_cast<PaddedGraph::Chip>(source);
  }
  for (int first = 0, level = 0; first < found; ++level) {
    const int last = search.levels.emplace_back(found);
    for (int i = first; i < last; ++i) {
      const PaddedGraph::Chip chip = visits[i].chip;
      const unsigned lanes = std::exchange(arriving[chip], 0);
      visits[i].lanes = static_cast<LaneMask>(lanes);
      unseen[chip] &= ~lanes;
      search.distances[chip] |= lanes << (level % 4 * kLanes);
    }
    for (; first < last; ++first) {
      const PaddedGraph::Chip chip = visits[first].chip;
      const unsigned lanes = visits[first].lanes;
      const auto reach = [&](const PaddedGraph::Group& group) {
        for (const PaddedGraph::Chip neighbour : group) {
          const unsigned before = arriving[neighbour];
          const unsigned fresh = lanes & unseen[neighbour];
          arriving[neighbour] = static_cast<std::uint16_t>(before | fresh);
          visits[found].chip = neighbour;
          found += before < std::min(fresh, 1U) ? 1 : 0;
        }
      };
      reach(graph.groups[chip]);
      for (int group = graph.more[chip]; group < graph.more[chip + 1]; ++group) reach(graph.groups[group]);
    }
  }
}

}  // namespace

Flow spread_by_clusters(const Network& network) {
  topology::HopSearch sweep(network);
  sweep.run(network.live_chips()[0]);
  const PaddedGraph graph = padded(network, sweep);
  const std::vector<Cluster> clusters = clusters_of(network, sweep, graph.is_bipartite);
  const int links = count_of(graph.links);
  std::vector<int> farthest(clusters.size());
  const std::vector<double> sums =
      sum_over_shares(count_of(clusters), links, [&](Share share, std::span<double> loads) {
        const size_t chips = network.chip_count() + 1;
        ClusterSearch search{.graph = &graph,
                             .visits = std::vector<ClusterSearch::Visit>(kLanes * chips),
                             .paths = std::vector<LaneValues>(chips),
                             .onward = std::vector<LaneValues>(chips),
                             .loads = std::vector<LaneValues>(links)};
        for (int index = share.first; index < share.last; ++index) {
          search_from(clusters[index], search);
          farthest[index] = count_of(search.levels) - 2;
          add_loads(search);
        }
        for (int link = 0; link < links; ++link) {
          for (const double lane : search.loads[link].lanes) loads[link] += lane;
        }
      });
  return flow_both_ways(network, sums, *std::max_element(farthest.begin(), farthest.end()));
}

}  // namespace podsim::interconnect
