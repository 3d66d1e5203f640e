// What a simulation will take, by a rough count that does not depend on this computer.
#pragma once

#include <algorithm>
#include "sim/context.h"
#include "sim/network/simulation_options.h"

namespace podsim::sim {

struct Effort {
  double packet_hops = 0;
  double dmas = 0;  // that cores start
  double instructions = 0;
  Seconds simulated;
  double memory = 0;  // in bytes, where that can be much
  std::string_view less_memory = "use fewer bytes or chips";

  // Of simulations that run one after another.
  void add(const Effort& other, double times = 1) {
    packet_hops += other.packet_hops * times;
    simulated = std::max(simulated, other.simulated);
  }
};

// Announces what takes minutes or gigabytes. Refuses what takes hours unless that is allowed, and what does not fit in
// memory. `quicker` names the alternative, if any.
Status check_effort(const Context& context, const SimulationOptions& options, const Effort& effort,
                    std::string_view quicker = "--model kernel");

}  // namespace podsim::sim
