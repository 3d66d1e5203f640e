#include "support/peers.h"

#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <numeric>

namespace podsim::testing {
namespace {

// The live channels, sorted by their first chip.
struct Arcs {
  std::vector<std::pair<int, int>> ends;
  std::vector<int> channels;
  std::vector<int> first{0};

  explicit Arcs(const topology::Network& network) {
    for (const ChipId chip : Ids<ChipId>(network.chip_count())) {
      for (const topology::Arc& arc : network.arcs(chip)) {
        ends.emplace_back(chip, arc.to);
        channels.push_back(arc.channel);
      }
      first.push_back(count_of(ends));
    }
  }

  // Boost's fastest kind of graph. Its betweenness counts paths in the type of the edges' index, and a pod has over
  // 2^32.
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                   boost::no_property, unsigned, std::uint64_t>;
  Graph graph() const {
    return {boost::edges_are_sorted, ends.begin(), ends.end(), static_cast<unsigned>(first.size() - 1)};
  }

  std::vector<double> by_channel(const topology::Network& network, const std::vector<double>& by_arc) const {
    std::vector<double> loads(network.channel_count());
    for (size_t arc = 0; arc < channels.size(); ++arc) loads[channels[arc]] = by_arc[arc];
    return loads;
  }
};

}  // namespace

std::vector<double> betweenness_by_boost(const topology::Network& network) {
  const Arcs arcs(network);
  const Arcs::Graph graph = arcs.graph();
  std::vector<double> by_arc(arcs.ends.size());
  boost::brandes_betweenness_centrality(graph, boost::edge_centrality_map(boost::make_iterator_property_map(
                                                   by_arc.begin(), get(boost::edge_index, graph))));
  return arcs.by_channel(network, by_arc);
}

std::vector<double> betweenness_by_scalar_loop(const topology::Network& network) {
  const Arcs arcs(network);
  const int chips = network.chip_count();
  std::vector<int> heads;
  for (const auto& [tail, head] : arcs.ends) heads.push_back(head);
  std::vector<double> by_arc(heads.size());
  std::vector<int> hops(chips);
  std::vector<int> queue(chips);
  std::vector<int> onward_arcs(heads.size());
  std::vector<int> first_onward(chips + 1);
  std::vector<double> paths(chips);
  std::vector<double> credit(chips);
  for (const ChipId source : network.live_chips()) {
    std::fill(hops.begin(), hops.end(), -1);
    hops[source] = 0;
    paths[source] = 1;
    queue[0] = source;
    int found = 1;
    for (int next = 0, onward = 0; next < found; first_onward[++next] = onward) {
      const int chip = queue[next];
      const int farther = hops[chip] + 1;
      for (int arc = arcs.first[chip]; arc < arcs.first[chip + 1]; ++arc) {
        const int head = heads[arc];
        if (hops[head] < 0) {
          hops[head] = farther;
          paths[head] = 0;
          queue[found++] = head;
        }
        if (hops[head] != farther) continue;
        paths[head] += paths[chip];
        onward_arcs[onward++] = arc;
      }
    }
    for (int i = found - 1; i >= 0; --i) {
      const int chip = queue[i];
      double sum = 1 / paths[chip];
      for (int j = first_onward[i]; j < first_onward[i + 1]; ++j) {
        by_arc[onward_arcs[j]] += paths[chip] * credit[heads[onward_arcs[j]]];
        sum += credit[heads[onward_arcs[j]]];
      }
      credit[chip] = sum;
    }
  }
  return arcs.by_channel(network, by_arc);
}

std::vector<std::vector<int>> hops_by_boost(const topology::Network& network) {
  const Arcs::Graph graph = Arcs(network).graph();
  std::vector<std::vector<int>> hops(network.chip_count(), std::vector<int>(network.chip_count(), -1));
  for (const ChipId source : network.live_chips()) {
    hops[source][source] = 0;
    const auto distances = boost::make_iterator_property_map(hops[source].begin(), get(boost::vertex_index, graph));
    boost::breadth_first_search(
        graph, source,
        boost::visitor(boost::make_bfs_visitor(boost::record_distances(distances, boost::on_tree_edge()))));
  }
  return hops;
}

std::function<double()> hop_counter_by_boost(const topology::Network& network, std::vector<ChipId> sources) {
  return [graph = Arcs(network).graph(), sources = std::move(sources),
          hops = std::vector<int>(network.chip_count())]() mutable {
    double sum = 0;
    for (const ChipId source : sources) {
      hops[source] = 0;
      const auto record = boost::record_distances(hops.data(), boost::on_tree_edge());
      boost::breadth_first_search(graph, source, boost::visitor(boost::make_bfs_visitor(record)));
      sum += std::accumulate(hops.begin(), hops.end(), 0);
    }
    return sum;
  };
}

}  // namespace podsim::testing
