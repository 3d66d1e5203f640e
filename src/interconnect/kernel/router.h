// The link-load kernel: traffic in, the load of every link out, under a choice of routing.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/files/files.h"
#include "base/status.h"
#include "interconnect/routing/virtual_channels.h"

namespace podsim::interconnect {

// A routing either fixes one path for each pair, or splits messages.
struct Routing {
  std::string_view name;
  std::string_view meaning;
  std::unique_ptr<Routes> (*make_routes)(const Network&) = nullptr;
  Flow (*split)(const Network&, const Traffic&) = nullptr;
};

std::span<const Routing> routings();

class Router {
 public:
  // A name from routings(), or "table:FILE". Keeps a reference to the network.
  static Result<Router> make(const Network& network, const std::string& routing, Warnings& warnings,
                             const Files& files = {});

  const std::string& name() const { return name_; }
  const Network& network() const { return *network_; }
  bool is_users_table() const { return routing_->make_routes == nullptr && routing_->split == nullptr; }

  Flow carry(const Traffic& traffic);

  // Null if the routing splits messages. Tables are built when they are first needed.
  const Routes* routes();
  // Null also if no table has been needed yet.
  const Routes* routes_in_use() const { return routes_.get(); }
  bool has_fixed_paths() const { return routing_->split == nullptr; }
  // Of routes(), which must exist.
  const DeadlockCheck& deadlock_check();

 private:
  Router(const Network& network, const Routing& routing)
      : network_(&network), routing_(&routing), name_(routing.name) {}

  Flow carry_one_each();

  const Network* network_;
  const Routing* routing_;
  std::string name_;
  std::unique_ptr<Routes> routes_;
  std::optional<Flow> one_each_;
  std::optional<DeadlockCheck> deadlock_check_;
};

}  // namespace podsim::interconnect
