// The built-in routings, hop by hop.
#pragma once

#include <absl/container/inlined_vector.h>

#include <functional>
#include <memory>

#include "interconnect/traffic.h"
#include "podsim/routing_policy.h"

namespace podsim::interconnect {

using PolicyMaker = std::function<std::unique_ptr<RoutingPolicy>()>;

// Only `optimal` depends on the traffic that is expected. Its maker keeps a reference to the network.
PolicyMaker spread_policy(const Network& network, const Traffic& expected);
PolicyMaker optimal_policy(const Network& network, const Traffic& expected);
PolicyMaker valiant_policy(const Network& network, const Traffic& expected);
PolicyMaker adaptive_policy(const Network& network, const Traffic& expected);
PolicyMaker ugal_policy(const Network& network, const Traffic& expected);

// The loads of valiant_policy().
Flow valiant(const Network& network, const Traffic& traffic);

// The parts that they share.
using PortWeights = absl::InlinedVector<double, topology::kPorts>;
// Picks a port by the packet's draw, and stretches what is left of that over its whole range again.
int draw_port(RoutedPacket& packet, const PortWeights& weights);
// Likewise. It may be the packet's source or destination.
ChipId draw_chip(RoutedPacket& packet, const Junction& here);
// Each shortest path to the packet's goal is equally likely.
int draw_shortest_port(RoutedPacket& packet, const Junction& here);
void add_shortest_ports(const Junction& here, ChipId goal, Candidates& candidates);

}  // namespace podsim::interconnect
