// The packet network, as a request asks for it.
#pragma once

#include <memory>
#include <string>

#include "faults/timeline.h"
#include "interconnect/kernel/traffic_file.h"
#include "interconnect/packet/senders.h"
#include "sim/requests.h"
#include "sim/results/results.h"

namespace podsim::sim {

// Whether --model asks for the simulation. Refuses the simulation's options with the kernel.
Result<bool> asks_for_simulation(const std::string& model, const SimulationOptions& options);

// For a second simulation, such as that of the healthy slice.
SimulationOptions untraced(SimulationOptions options);

// What a simulation will take, by a rough count that does not depend on this computer.
struct Effort {
  double packet_hops = 0;
  double dmas = 0;  // that cores start
  double instructions = 0;
  Seconds simulated;
};
// Announces what takes minutes, and refuses what takes hours unless that is allowed. `quicker` names the alternative,
// if any.
Status check_effort(const Context& context, const SimulationOptions& options, const Effort& effort,
                    std::string_view quicker = "--model kernel");

class PacketSetup {
 public:
  // Keeps references to the context and the router.
  static Result<PacketSetup> make(const Context& context, interconnect::Router& router, const SimulationOptions& given,
                                  std::span<const faults::Fault> faults = {});

  const faults::Timeline& timeline() const { return *timeline_; }
  interconnect::Router& router() const { return *router_; }
  interconnect::LaneRoutes& routes() const { return *routes_; }
  const interconnect::PacketOptions& options() const { return options_; }

  struct Outcome {
    Seconds time;  // of the last arrival, or of a halt
    PacketRecord packets;
    std::vector<interconnect::ChannelUse> uses;
  };
  Outcome run(interconnect::DmaSource& source) const;
  // Of a network that has stopped, or was stopped at this time.
  Outcome outcome_of(const interconnect::PacketNetwork& network, Seconds time) const;

 private:
  Status follow_faults(std::span<const faults::Fault> faults, const std::string& policy, int most_virtual_channels);
  Status choose_trace(const topology::Network& network, const SimulationOptions& given);

  const Context* context_ = nullptr;
  interconnect::Router* router_ = nullptr;
  std::string arbitration_;
  std::unique_ptr<faults::Timeline> timeline_;
  std::unique_ptr<interconnect::LaneRoutes> routes_;
  interconnect::PacketOptions options_;
  std::shared_ptr<Trace> trace_;
  std::unique_ptr<interconnect::NetworkTrace> network_trace_;
};

// For --emit links, which has no other way to tell of a halt or a deadlock than a warning.
void write_simulated_links(Context& context, const topology::Network& network, const PacketRecord& packets,
                           const std::vector<interconnect::ChannelUse>& uses, std::ostream& out);

}  // namespace podsim::sim
