// The time of traffic or of a collective, by the loads of the links or by packets.
//
// Either way the bytes are first routed, and their time is estimated from the loads. That estimate chooses a
// collective's algorithm, and is reported beside a simulated time.
#pragma once

#include <memory>
#include "sim/network/collective_planner.h"
#include "sim/network/effort.h"
#include "sim/network/packet_setup.h"

namespace podsim::sim {

struct RoutedTraffic {
  interconnect::Traffic traffic;
  Bytes message;
  interconnect::Flow flow;
  Seconds estimate;
  interconnect::TrafficRows rows;  // a file's; otherwise empty
  bool wants_ends = false;         // of those rows, or else of the pairs of the traffic
};

RoutedTraffic route(const System& system, interconnect::Traffic traffic, Bytes message);
// With loads that are already known.
RoutedTraffic route(const System& system, interconnect::Traffic traffic, Bytes message, interconnect::Flow flow);

// The demands are in bytes. It works out nothing else.
Result<std::vector<LinkLoad>> link_loads_under(const System& system, std::vector<interconnect::Demand> demands);

class NetworkModel {
 public:
  NetworkModel() = default;
  NetworkModel(const NetworkModel&) = delete;
  NetworkModel& operator=(const NetworkModel&) = delete;
  virtual ~NetworkModel() = default;

  // Keeps a reference to the context.
  static Result<std::unique_ptr<NetworkModel>> make(NetworkModelKind kind, const System& system,
                                                    const SimulationOptions& options, const Context& context);

  virtual Delivery deliver(const RoutedTraffic& routed) const = 0;
  virtual Delivery deliver(const PlannedCollective& planned) const = 0;
  virtual Effort effort_of(const RoutedTraffic& /*routed*/) const { return {}; }
  virtual Effort effort_of(const PlannedCollective& /*planned*/) const { return {}; }
  // As check_effort().
  virtual Status afford(const Effort& /*effort*/) const { return ok(); }
};

constexpr Depth depth_of(NetworkModelKind kind) {
  return kind == NetworkModelKind::kPackets ? Depth::kPackets : Depth::kLoads;
}

// Those that cost time to simulate.
double packet_hops_of(const Machine& machine, const CollectiveRow& row, bool moves_runs);

// A row for each link. Such a file has no other way to tell of a halt or a deadlock than a warning.
void write_link_file(const Network& network, const Delivery& delivery, Context& context, std::ostream& out);

}  // namespace podsim::sim
