// The packet network, as a study asks for it.
#pragma once

#include <memory>
#include <string>

#include "faults/timeline.h"
#include "interconnect/loads/traffic_file.h"
#include "interconnect/packets/dma_source.h"
#include "sim/network/records.h"
#include "sim/network/simulation_options.h"
#include "sim/system.h"

namespace podsim::sim {

// What became of some bytes.
struct Delivery {
  Seconds time;                         // of the last arrival, or of a halt
  std::optional<PacketRecord> packets;  // if they were simulated
  std::vector<interconnect::ChannelUse> uses;
  std::vector<Time> ends;  // if they were asked for: when each row had arrived, or kEndOfTime
};

class PacketSetup {
 public:
  static constexpr int kUsualTracedChips = 4;

  // Keeps a reference to the context.
  static Result<PacketSetup> make(const System& system, const SimulationOptions& given, const Context& context);

  const System& system() const { return system_; }
  const faults::Timeline& timeline() const { return *timeline_; }

  interconnect::LaneRoutes& routes() const { return *routes_; }
  const interconnect::PacketOptions& options() const { return options_; }

  Delivery run(interconnect::DmaSource& source) const;
  // Of a network that has stopped, or was stopped at this time.
  Delivery outcome_of(const interconnect::PacketNetwork& network, Seconds time) const;

 private:
  PacketSetup(System system, const Context& context) : system_(std::move(system)), context_(&context) {}
  Status follow_faults(faults::Policy policy, int most_virtual_channels);
  Status choose_trace(const topology::Network& network, const SimulationOptions& given);

  System system_;
  const Context* context_;
  std::unique_ptr<faults::Timeline> timeline_;
  std::unique_ptr<interconnect::LaneRoutes> routes_;
  interconnect::PacketOptions options_;
  std::shared_ptr<Trace> trace_;
  std::unique_ptr<interconnect::NetworkTrace> network_trace_;
};

}  // namespace podsim::sim
