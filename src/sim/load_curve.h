// Latency against offered load.
#pragma once

#include "sim/packet_setup.h"

namespace podsim::sim {

// The result has the kernel's loads for this traffic, and gains the curve. Returns the last point's outcome.
Result<PacketSetup::Outcome> measure_load_curve(const TrafficRequest& request, const Context& context,
                                                const PacketSetup& setup, const interconnect::Traffic& traffic,
                                                Bytes message, TrafficResult& result);

}  // namespace podsim::sim
