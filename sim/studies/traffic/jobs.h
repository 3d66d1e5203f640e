// What each job of a traffic file loses by sharing the network with the others.
#pragma once

#include "sim/network/network_model.h"
#include "sim/studies/traffic/traffic.h"

namespace podsim::sim {

// With packets, the delivery must have the ends of the rows. Each job is then delivered alone by the model.
Result<std::vector<JobTime>> time_jobs(const System& system, const RoutedTraffic& all, const Delivery& together,
                                       const NetworkModel& model);

}  // namespace podsim::sim
