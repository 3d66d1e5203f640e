// The routings and collective algorithms that can be named: the built-in ones, and those that a user has added.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include "base/registry.h"
#include "interconnect/collectives/algorithms.h"
#include "interconnect/collectives/checker.h"
#include "interconnect/loads/router.h"
#include "interconnect/routing/route_file.h"

namespace podsim::sim {

class System;

struct RoutingEntry {
  // It is given the system to route, with the default routing, and is asked again for each state of health.
  using Maker = std::function<interconnect::PathFinder(const System& system)>;
  using PolicyMaker = std::function<std::unique_ptr<RoutingPolicy>(const System& system)>;

  std::string name;
  std::string meaning;
  const interconnect::Routing* built_in = nullptr;
  std::shared_ptr<const Maker> users;
  std::shared_ptr<const PolicyMaker> policy;  // instead
};

struct AlgorithmEntry {
  // The transfers of one group, whose chips are in order of rank.
  using Maker =
      std::function<std::vector<interconnect::ListedTransfer>(const System& system, const topology::Group& chips)>;

  std::string name;
  std::string meaning;
  const interconnect::Algorithm* built_in = nullptr;
  std::map<interconnect::CollectiveKind, Maker> users;
};

struct Registries {
  Registries();

  // A name is letters, digits, '-' and '_'. It may replace one of the user's own, but no built-in one.
  Status add_routing(const std::string& name, RoutingEntry::Maker maker);
  Status add_policy(const std::string& name, RoutingEntry::PolicyMaker maker);
  Status add_algorithm(const std::string& name, interconnect::CollectiveKind kind, AlgorithmEntry::Maker maker);

  Registry<RoutingEntry> routings;
  Registry<AlgorithmEntry> algorithms;
};

}  // namespace podsim::sim
