// What every command starts from: the machine, and a slice with its faults.
#pragma once

#include <memory>
#include <string>

#include "base/parallel.h"
#include "base/quantities.h"
#include "faults/fault.h"
#include "interconnect/collectives/cost.h"
#include "sim/requests.h"
#include "sim/results/results.h"
#include "topology/network.h"

namespace podsim::sim {

using topology::Network;

Result<Context> resolve(const Settings& settings, const SliceOptions& options);
Result<int> thread_count(const Settings& settings);

// Resolves the settings, and runs work(context) on the threads that they allow.
template <typename Work>
auto in_context(const Settings& settings, const SliceOptions& options, Work work)
    -> decltype(work(std::declval<Context&>())) {
  PODSIM_ASSIGN(Context context, resolve(settings, options));
  PODSIM_ASSIGN(const int threads, thread_count(settings));
  decltype(work(context)) result;
  with_threads(threads, [&] { result = work(context); });
  return result;
}

// The networks stay where they are when a scenario moves, since routes and schedules refer to them.
struct Scenario {
  std::unique_ptr<const Network> network;
  std::unique_ptr<const Network> healthy;  // null if there are no faults, or nobody asks
  std::vector<faults::Fault> faults;
};

// How much is simulated, and so which faults can be had.
enum class Depth : std::uint8_t { kLoads, kSteps, kPackets, kCores };
Status check_depth(const faults::Fault& fault, Depth depth);

// A slice's name or a wiring file, with the context's faults.
Result<Scenario> open_slice(Context& context, const std::string& name, Depth depth = Depth::kLoads);
Result<Scenario> open_one_chip(Context& context);

SliceState state_of(const Network& network);

interconnect::Latencies latencies_of(const Machine& machine);

Result<interconnect::Router> open_router(Context& context, const Network& network, const std::string& routing);
// A user's table fits one state of health only, so the healthy slice beside it takes the default routing.
Result<interconnect::Router> healthy_router(const Scenario& scenario, const interconnect::Router& faulty);

}  // namespace podsim::sim
