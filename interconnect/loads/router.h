// The link-load model: traffic in, the load of every link out, under a choice of routing.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/parallel.h"
#include "interconnect/policies/policies.h"
#include "interconnect/routing/routes.h"
#include "interconnect/routing/virtual_channels.h"
#include "interconnect/traffic.h"

namespace podsim::interconnect {

// A built-in routing either fixes one path for each pair, or has a policy for packets. Such a policy is oblivious, and
// `split` gives its loads, or it adapts to the queues, and has no `split`.
struct Routing {
  std::string_view name;
  std::string_view meaning;
  std::unique_ptr<Routes> (*make_routes)(const Network&, int virtual_channels) = nullptr;
  Flow (*split)(const Network&, const Traffic&) = nullptr;
  PolicyMaker (*policy)(const Network&, const Traffic& expected) = nullptr;
  bool needs_ports = false;
};

// The first is the default.
std::span<const Routing> routings();

// Routes are worked out when they are first needed. Copies share them, and any number of threads may use one.
class Router {
 public:
  Router(std::shared_ptr<const Network> network, const Routing& routing, int virtual_channels);
  // With a user's own routes, which must be for this network.
  Router(std::shared_ptr<const Network> network, std::string name, std::unique_ptr<Routes> routes);
  // With a user's own policy, which counts as adaptive.
  Router(std::shared_ptr<const Network> network, std::string name, PolicyMaker policy);
  // The same routes for a network that has the same graph.
  Router for_twin(std::shared_ptr<const Network> twin) const;

  const std::string& name() const { return shared_->name; }
  const Network& network() const { return *network_; }
  const std::shared_ptr<const Network>& shared_network() const { return network_; }
  bool has_users_routes() const { return shared_->built_in == nullptr && !has_policy(); }
  bool has_policy() const {
    return shared_->users_policy || (shared_->built_in != nullptr && shared_->built_in->policy != nullptr);
  }
  bool is_adaptive() const {
    return has_policy() && (shared_->built_in == nullptr || shared_->built_in->split == nullptr);
  }
  bool has_fixed_paths() const { return has_users_routes() ? !routes()->splits() : !has_policy(); }

  // An adaptive routing has no loads before packets have run, so those of `spread` stand in.
  Flow carry(const Traffic& traffic) const;
  // It must have one.
  PolicyMaker policy_for(const Traffic& expected) const;
  // Null if the routing has a policy instead.
  const Routes* routes() const;
  // Of routes(), which must exist.
  const DeadlockCheck& deadlock_check() const;

 private:
  struct Shared {
    std::shared_ptr<const Network> network;
    std::string name;
    const Routing* built_in = nullptr;
    int virtual_channels = 0;  // of the machine
    PolicyMaker users_policy;
    Lazy<std::unique_ptr<Routes>> routes;
    Lazy<Flow> all_to_all;
    Lazy<DeadlockCheck> deadlock_check;
  };

  std::shared_ptr<const Network> network_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace podsim::interconnect
