// Wirings as files: CSV tables of links or of switches, NetworkX's edge lists, GraphML, and DOT for drawing.
#pragma once

#include <iosfwd>
#include <string>

#include "base/files/files.h"
#include "base/status.h"
#include "topology/network.h"

namespace podsim::topology {

// The format is told from the content. Links without a rate of their own get `default_rate`.
Result<Slice> read_wiring(const std::string& path, Rate default_rate, Warnings& warnings, const Files& files = {});

// These write the live links, with their rates if any differs from `default_rate`.
void write_edges(const Network& network, Rate default_rate, std::ostream& out);
void write_edge_list(const Network& network, Rate default_rate, std::ostream& out);
void write_graphml(const Network& network, Rate default_rate, std::ostream& out);
void write_dot(const Network& network, Rate default_rate, std::ostream& out);

}  // namespace podsim::topology
