// Latency against offered load.
#pragma once

#include "sim/network/network_model.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim::sim {

// "0.1,0.5", "0.1..1:0.1" or "auto"
Result<OfferedLoads> parse_loads(std::string_view text);

// Fills in the curve, and returns the delivery of its last point.
Result<Delivery> measure_load_curve(const TrafficSpec& spec, const System& system, const RoutedTraffic& routed,
                                    const Context& context, LoadCurve& curve);

}  // namespace podsim::sim
