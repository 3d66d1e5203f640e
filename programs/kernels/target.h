// What a kernel is generated for.
#pragma once

#include <functional>
#include <string>

#include "base/machine.h"
#include "interconnect/collectives/collective.h"
#include "interconnect/collectives/schedule.h"

namespace podsim::kernels {

// A rough count for one launch, on all chips together.
struct Work {
  double instructions = 0;
  double dmas = 0;
  double packet_hops = 0;
};

struct ChosenSchedule {
  interconnect::SchedulePointer schedule;
  std::string algorithm;
  Seconds kernel_time;
  Seconds bandwidth_time;
  double packet_hops = 0;
  Seconds setup;  // XLA's, beyond ours
};

struct Target {
  const Machine* machine;
  const topology::Network* network;
  // As `collective` chooses.
  std::function<Result<ChosenSchedule>(const interconnect::Collective&, const std::string& algorithm, Bytes)>
      choose_schedule;
  // To be asked before anything large is generated.
  std::function<Status(const Work&)> afford;

  int chips() const { return count_of(network->live_chips()); }
};

}  // namespace podsim::kernels
