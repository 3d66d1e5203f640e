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
  double planned_dmas = 0;    // that are listed in the chips' plans
  double vmem_registers = 0;  // places in VMEM, of a register's size, that are loaded or stored
};

struct ChosenSchedule {
  interconnect::SchedulePointer schedule;
  std::string algorithm;
  Seconds kernel_time;
  Seconds bandwidth_time;
  double packet_hops = 0;
  Seconds setup;  // XLA's, beyond ours
};

// As `collective` chooses.
using ScheduleChooser =
    std::function<Result<ChosenSchedule>(const interconnect::Collective&, const std::string& algorithm, Bytes)>;

// After a fault, the launches from this one on, counted from 0, are planned for the slice that it leaves.
struct LaterTarget {
  std::int64_t first_launch;
  ScheduleChooser choose_schedule;
};

struct Target {
  const Machine* machine;
  const topology::Network* network;
  ScheduleChooser choose_schedule;
  // To be asked before anything large is generated.
  std::function<Status(const Work&)> afford;
  std::vector<LaterTarget> later;
  bool keeps_layout = false;  // because values are checked, no later plan may cut the data otherwise

  int chips() const { return count_of(network->live_chips()); }
};

}  // namespace podsim::kernels
