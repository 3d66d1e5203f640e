// Lets Boost.Graph's algorithms run on a Network as it is. It is an IncidenceGraph and a VertexListGraph whose vertices
// are the live chips, and whose edges are the live channels. Chip ids index property maps, which may be plain pointers.
#pragma once

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <utility>

#include "topology/network.h"

namespace podsim::topology {

struct ChannelOfArc {
  ChannelId operator()(const Arc& arc) const { return arc.channel; }
};
using ChannelIterator = boost::transform_iterator<ChannelOfArc, const Arc*>;

inline std::pair<ChannelIterator, ChannelIterator> out_edges(ChipId chip, const Network& network) {
  const std::span<const Arc> arcs = network.arcs(chip);
  return {ChannelIterator(arcs.data()), ChannelIterator(arcs.data() + arcs.size())};
}
inline size_t out_degree(ChipId chip, const Network& network) { return network.arcs(chip).size(); }
inline ChipId source(ChannelId channel, const Network& network) { return network.slice().tail(channel); }
inline ChipId target(ChannelId channel, const Network& network) { return network.slice().head(channel); }
inline auto vertices(const Network& network) {
  return std::pair(network.live_chips().begin(), network.live_chips().end());
}
// With the dead chips, since Boost sizes its maps by this.
inline size_t num_vertices(const Network& network) { return network.chip_count(); }
inline boost::typed_identity_property_map<size_t> get(boost::vertex_index_t /*tag*/, const Network& /*network*/) {
  return {};
}

}  // namespace podsim::topology

template <>
struct boost::graph_traits<podsim::topology::Network> {
  // NOLINTNEXTLINE(readability-identifier-naming): Boost's name.
  struct traversal_category : incidence_graph_tag, vertex_list_graph_tag {};
  using directed_category = directed_tag;
  using edge_parallel_category = allow_parallel_edge_tag;
  using vertex_descriptor = podsim::ChipId;
  using edge_descriptor = podsim::topology::ChannelId;
  using vertex_iterator = std::vector<podsim::ChipId>::const_iterator;
  using out_edge_iterator = podsim::topology::ChannelIterator;
  using vertices_size_type = size_t;
  using edges_size_type = size_t;
  using degree_size_type = size_t;

  static podsim::ChipId null_vertex() { return podsim::ChipId{-1}; }
};
