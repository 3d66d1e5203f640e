#include <fmt/ranges.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphml.hpp>
#include <boost/graph/graphviz.hpp>
#include <ostream>
#include <set>

#include "topology/files/wiring_file.h"

namespace podsim::topology {
namespace {

struct Row {
  int src;
  int dst;
  std::string src_port;
  std::string dst_port;
  std::string bytes_per_s;
  std::string latency_s;  // empty if it is the machine's
};

// What every format says about a network.
struct Listing {
  std::string shape;
  std::string dead;
  bool has_ports = false;
  bool has_rates = false;
  std::vector<Row> rows;

  Listing(const Network& network, Rate default_rate)
      : dead(fmt::format("{}", fmt::join(network.dead_chips(), " "))),
        has_ports(network.slice().has_ports()),
        has_rates(!network.is_uniform() || network.slice().link_rate != default_rate) {
    const Slice& slice = network.slice();
    if (slice.shape) shape = slice.shape->name();
    std::set<std::pair<int, int>> pairs;
    std::vector<int> ports_used(slice.chips);
    for (const LinkId link : Ids<LinkId>(count_of(slice.links))) {
      const ChannelId channel = channel_of(link);
      if (network.speed(channel) == 0) continue;
      // Parallel links need ports to tell them apart, so a slice without any gets numbered ones.
      const auto port = [&](ChannelId from) {
        return slice.has_ports() ? port_name(slice.port_of(from)) : std::to_string(ports_used[slice.tail(from)]++);
      };
      const std::optional<Seconds>& latency = slice.links[link].latency;
      rows.push_back({slice.tail(channel), slice.head(channel), port(channel), port(reverse(channel)),
                      fmt::format("{}", network.speed(channel) * slice.link_rate.value),
                      latency ? fmt::format("{:.12g}", latency->value) : ""});
      has_ports |= !pairs.insert(std::minmax(rows.back().src, rows.back().dst)).second;
    }
  }

  void write_comments(std::ostream& out) const {
    if (!shape.empty()) out << "# shape " << shape << '\n';
    if (!dead.empty()) out << "# dead " << dead << '\n';
  }
};

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, Row>;

Graph graph_of(const Network& network, const Listing& listing) {
  Graph graph(network.chip_count());
  for (const Row& row : listing.rows) boost::add_edge(row.src, row.dst, row, graph);
  return graph;
}

}  // namespace

void write_edges(const Network& network, Rate default_rate, std::ostream& out) {
  const Listing listing(network, default_rate);
  listing.write_comments(out);
  out << "src,dst" << (listing.has_ports ? ",src_port,dst_port" : "") << (listing.has_rates ? ",bytes_per_s" : "")
      << (network.has_own_latencies() ? ",latency_s\n" : "\n");
  for (const Row& row : listing.rows) {
    out << row.src << ',' << row.dst;
    if (listing.has_ports) out << ',' << row.src_port << ',' << row.dst_port;
    if (listing.has_rates) out << ',' << row.bytes_per_s;
    if (network.has_own_latencies()) out << ',' << row.latency_s;
    out << '\n';
  }
}

void write_edge_list(const Network& network, Rate default_rate, std::ostream& out) {
  const Listing listing(network, default_rate);
  listing.write_comments(out);
  for (const Row& row : listing.rows) {
    std::vector<std::string> attributes;
    if (listing.has_ports) {
      attributes.push_back(
          fmt::format("'src': {}, 'src_port': '{}', 'dst_port': '{}'", row.src, row.src_port, row.dst_port));
    }
    if (listing.has_rates) attributes.push_back(fmt::format("'bytes_per_s': {}", row.bytes_per_s));
    if (!row.latency_s.empty()) attributes.push_back(fmt::format("'latency_s': {}", row.latency_s));
    out << fmt::format("{} {} {{{}}}\n", row.src, row.dst, fmt::join(attributes, ", "));
  }
}

void write_graphml(const Network& network, Rate default_rate, std::ostream& out) {
  Listing listing(network, default_rate);
  Graph graph = graph_of(network, listing);
  boost::dynamic_properties properties;
  if (!listing.shape.empty()) properties.property("shape", boost::ref_property_map<Graph*, std::string>(listing.shape));
  if (!listing.dead.empty()) properties.property("dead", boost::ref_property_map<Graph*, std::string>(listing.dead));
  if (listing.has_ports) {
    properties.property("src", boost::get(&Row::src, graph));
    properties.property("src_port", boost::get(&Row::src_port, graph));
    properties.property("dst_port", boost::get(&Row::dst_port, graph));
  }
  if (listing.has_rates) properties.property("bytes_per_s", boost::get(&Row::bytes_per_s, graph));
  if (network.has_own_latencies()) properties.property("latency_s", boost::get(&Row::latency_s, graph));
  boost::write_graphml(out, graph, properties, true);
}

void write_dot(const Network& network, Rate default_rate, std::ostream& out) {
  const Listing listing(network, default_rate);
  const Graph graph = graph_of(network, listing);
  const auto chip = [&](std::ostream& to, size_t vertex) {
    const ChipId id{static_cast<int>(vertex)};
    to << fmt::format(" [label=\"{}\"{}]", network.slice().chip_name(id), network.is_alive(id) ? "" : ", style=dashed");
  };
  const auto link = [&](std::ostream& to, Graph::edge_descriptor edge) {
    if (listing.has_ports) to << fmt::format("[label=\"{}\"]", graph[edge].src_port);
  };
  boost::write_graphviz(out, graph, chip, link);
}

}  // namespace podsim::topology
