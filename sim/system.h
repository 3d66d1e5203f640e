// A machine, a slice of it, its faults and its routes: what most studies start from.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "faults/fault.h"
#include "interconnect/loads/router.h"
#include "sim/context.h"
#include "topology/files/wiring_builder.h"
#include "topology/network.h"

namespace podsim::sim {

using topology::Network;

// It never changes, copies share their routes, and any number of threads may use one.
class System {
 public:
  static constexpr const char* kUsualRouting = "static";

  // The network already shows the faults that were there before the job. `routing` is a name in the registry, or
  // "table:FILE".
  static Result<System> make(std::shared_ptr<const Environment> environment, Network network,
                             std::vector<faults::Fault> faults, const std::string& routing, Warnings& warnings);

  static bool is_table(const std::string& routing);

  const std::shared_ptr<const Environment>& environment() const { return environment_; }
  const Machine& machine() const { return environment_->machine; }
  const Network& network() const { return router_.network(); }
  const topology::Slice& slice() const { return network().slice(); }
  const std::vector<faults::Fault>& faults() const { return faults_; }
  const interconnect::Router& router() const { return router_; }

  // The same without faults. It is an error if the slice was wired in parts, of which the faults leave one.
  Result<System> healthy() const;
  // The same routes, spared the faults that strike while the job runs.
  System without_timed_faults() const;
  Result<System> with_routing(const std::string& routing, Warnings& warnings) const;
  // The slice in another state of health, with the same routing.
  Result<System> on(Network network) const;

 private:
  System(std::shared_ptr<const Environment> environment, std::vector<faults::Fault> faults, interconnect::Router router)
      : environment_(std::move(environment)), faults_(std::move(faults)), router_(std::move(router)) {}

  std::shared_ptr<const Environment> environment_;
  std::vector<faults::Fault> faults_;
  interconnect::Router router_;
};

// A study's system: by the names of its parts, or as it was built in memory. Faults and a routing that are named beside
// a built system are added to it.
struct SystemChoice {
  std::string slice;  // a name, or a wiring file
  std::vector<std::string> faults;
  bool any_shape = false;
  std::optional<std::string> routing;
  std::optional<System> built;

  bool has_slice() const { return built || !slice.empty(); }
  bool has_unusual_routing() const { return routing.value_or(System::kUsualRouting) != System::kUsualRouting; }
};

// How much is simulated, and so which faults can be had.
enum class Depth : std::uint8_t { kLoads, kSteps, kPackets, kCores };
Status check_depth(const faults::Fault& fault, Depth depth);
Status check_depth(const std::vector<faults::Fault>& faults, Depth depth);

// Refuses an adaptive routing.
Status check_loads_are_known(const System& system);

// Also notes the faults in the context. Where cores run, a choice without a slice is one chip.
Result<System> open_system(const SystemChoice& choice, Context& context, Depth depth = Depth::kLoads);

// The faults alone, which may leave the slice in parts. It notes them too.
Result<std::vector<faults::Fault>> open_faults(const SystemChoice& choice, const topology::Slice& slice,
                                               Context& context, Depth depth);

// A healthy one with the default routing, from a wiring that is in memory. A link's `line` is its number.
Result<System> system_with_links(const std::vector<topology::ListedLink>& links, Context& context);

// What a result with faults is held against. There is none without faults, or if the context does not ask for one.
std::optional<System> healthy_baseline(const System& system, const Context& context);

}  // namespace podsim::sim
