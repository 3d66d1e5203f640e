// The reasons behind a number: which links limit it, and whether its routes are safe.
#pragma once

#include <optional>

#include "interconnect/loads/router.h"
#include "sim/network/records.h"
#include "sim/system.h"

namespace podsim::sim {

SliceState state_of(const topology::Network& network);

// Refuses loads that overflowed, which takes a wiring with over 1e308 shortest paths between two chips.
Result<LinkUse> link_use(const topology::Network& network, const interconnect::Loads& loads);

// By the link-load model's estimate of the time, or, if there are packets, by what their links did.
Limit limit_of(Seconds kernel_time, Seconds bandwidth_time, const std::optional<PacketRecord>& packets, Seconds time);

// Absent unless detail is asked for, and with a warning if there are too many links to draw.
std::optional<Wiring> wiring_under(Context& context, const interconnect::Router& router,
                                   const interconnect::Traffic& traffic);

// The loads are by channel, on the same slice without its faults.
void add_healthy_loads(const topology::Slice& slice, const interconnect::Loads& loads, Wiring& wiring);

// Absent unless detail is asked for. It has the loads of the healthy system too, if there is one.
std::optional<Wiring> wiring_under_all_to_all(Context& context, const System& system,
                                              const std::optional<System>& healthy);

// Absent if the routing has a policy.
std::optional<RouteCheck> check_routes(const interconnect::Router& router);

}  // namespace podsim::sim
