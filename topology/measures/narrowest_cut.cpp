#include "topology/measures/narrowest_cut.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/stoer_wagner_min_cut.hpp>

namespace podsim::topology {

double narrowest_cut(const Network& network) {
  using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                      boost::property<boost::edge_weight_t, double>>;
  const std::vector<ChipId>& chips = network.live_chips();
  if (chips.size() < 2) return 0;
  const auto vertex_of = [&](ChipId chip) {
    return std::lower_bound(chips.begin(), chips.end(), chip) - chips.begin();
  };
  Graph graph(chips.size());
  for (const ChipId chip : chips) {
    for (const Arc& arc : network.arcs(chip)) {
      if (chip < arc.to) add_edge(vertex_of(chip), vertex_of(arc.to), network.speed(arc.channel), graph);
    }
  }
  return boost::stoer_wagner_min_cut(graph, get(boost::edge_weight, graph));
}

}  // namespace podsim::topology
